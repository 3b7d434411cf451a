//! Every fast search against the certificate, at any size.

#![no_main]

use ignatius::property::targets::SEARCHES;

ignatius::fuzz_mazes!(SEARCHES.mutator, |text| SEARCHES.run(text));
