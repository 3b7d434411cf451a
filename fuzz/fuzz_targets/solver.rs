//! Every method against the exhaustive checker.

#![no_main]

use ignatius::property::{self, SmallMaze};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (SmallMaze, u64)| {
    let (SmallMaze(maze), seed) = input;
    property::methods_agree(&maze);
    property::certificate_never_claims_too_much(&maze, seed);
    property::solver_matches_exhaustive(&[maze]);
});
