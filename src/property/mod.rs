//! The crate's claims about itself, each written once for tests and fuzz targets alike.
//!
//! A function here that is named as a claim panics where the claim fails. To test a solver of your
//! own, see [`Batch`](crate::Batch) instead.

mod corruption;
mod forms;
mod judge;
mod mazes;
mod parser;
mod reads;
mod reference;
mod shrinker;
mod solver;
pub mod targets;

pub use crate::harness::spell::spell;
pub use corruption::Corruption;
pub use forms::every_form_reads_the_same;
pub use judge::{
    certificate_never_claims_too_much, judge_matches_its_twin, judge_survives,
    only_fastest_routes_are_accepted,
};
pub use mazes::{OddMaze, SmallMaze};
pub use parser::parser_is_faithful;
pub use reference::is_right;
pub use shrinker::shrinking_is_sound;
pub use solver::{
    easing_never_slows, every_search_is_certified, methods_agree, solver_matches_exhaustive,
    transposing_keeps_the_time, work_is_linear, writer_matches_its_twin,
};

/// Mixes `bytes` into `seed`, in the same way on every platform.
fn hash(seed: u64, bytes: &[u8]) -> u64 {
    let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let hash = words.iter().fold(seed, |hash, &word| mix(hash, u64::from_le_bytes(word)));
    rest.iter().fold(hash, |hash, &byte| mix(hash, byte.into()))
}
