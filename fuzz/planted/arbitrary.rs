//! The checks of the target that `TARGET` names, on mazes from `Arbitrary` alone. `run` builds it.

#![no_main]

use ignatius::Batch;
use ignatius::property::targets::{self, Target};
use std::sync::LazyLock;

static TARGET: LazyLock<Target> = LazyLock::new(|| match &*std::env::var("TARGET").expect("TARGET is set") {
    "solver" => targets::SOLVER,
    "searches" => targets::SEARCHES,
    "corruptions" => targets::CORRUPTIONS,
    "forms" => targets::FORMS,
    "shrinker" => targets::SHRINKER,
    "slowest" => targets::SLOWEST,
    other => panic!("`{other}` is not a target of mazes"),
});

libfuzzer_sys::fuzz_target!(|input: (u64, Batch)| (TARGET.check)(input.1.mazes(), input.0));
