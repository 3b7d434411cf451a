//! Mazes written in every accepted form, and read back.

#![no_main]

use ignatius::{Batch, property};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (u64, Batch)| property::every_form_reads_the_same(input.1.mazes(), input.0));
