//! The shrinker, following a made-up failure.

#![no_main]

use ignatius::{Batch, property};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (u64, Batch)| property::shrinking_is_sound(&input.1, input.0));
