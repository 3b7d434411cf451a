//! The shrinker, following a made-up failure.

#![no_main]

use ignatius::property::targets::SHRINKER;

ignatius::fuzz_mazes!(SHRINKER.mutator, |text| SHRINKER.run(text));
