//! Every search against the certificate, on large and odd shapes.

#![no_main]

use ignatius::property::{self, OddMaze};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|mazes: [OddMaze; 2]| property::every_search_is_certified(&mazes.map(|maze| maze.0)));
