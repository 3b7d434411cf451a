//! The crate's claims about itself, each written once for tests and fuzz targets alike.
//!
//! A function here that is named as a claim panics where the claim fails. To test a solver of your
//! own, see [`Batch`](crate::Batch) instead.
//!
//! ```
//! use arbitrary::Unstructured;
//! use ignatius::property::{self, SmallMaze};
//!
//! let SmallMaze(maze) = Unstructured::new(b"any bytes at all").arbitrary()?;
//! property::methods_agree(&maze);
//! property::only_fastest_routes_are_accepted(&maze);
//! property::solver_matches_exhaustive(&[maze]);
//! # Ok::<(), arbitrary::Error>(())
//! ```

mod corruption;
mod forms;
mod judge;
mod mazes;
mod parser;
mod reads;
mod reference;
mod shrinker;
mod solver;

pub use corruption::Corruption;
pub use forms::every_form_reads_the_same;
pub use judge::{
    certificate_never_claims_too_much, judge_matches_its_twin, judge_survives,
    only_fastest_routes_are_accepted,
};
pub use mazes::{OddMaze, SmallMaze, Walled};
pub use parser::parser_is_faithful;
pub use reference::{is_right, spell};
pub use shrinker::shrinking_is_sound;
pub use solver::{
    easing_never_slows, every_search_is_certified, methods_agree, solver_matches_exhaustive,
    transposing_keeps_the_time, work_is_linear, writer_matches_its_twin,
};
