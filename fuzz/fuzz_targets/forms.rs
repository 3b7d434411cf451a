//! Mazes written in every accepted form, and read back.

#![no_main]

use ignatius::property::targets::FORMS;

ignatius::fuzz_mazes!(FORMS.mutator, |text| FORMS.run(text));
