//! Puts a Rust solver of your own under an audit, a property, a fuzzer or a regression test.
//!
//! Each of those takes a function from the text of an input to the text of its output. For a solver
//! of another shape, [`by_route`], [`by_seconds`] and [`by_io`] make one.
//!
//! ```
//! use ignatius::{Batch, Maze, harness::by_seconds};
//!
//! /// Forgets the traps and the monsters.
//! fn mine(maze: &Maze) -> Option<usize> {
//!     Some(maze.rows() + maze.cols() - 2)
//! }
//!
//! assert!("2 2\n.9\n..\n".parse::<Batch>()?.check(by_seconds(mine)).is_ok());
//! assert!("2 2\n..\n.9\n".parse::<Batch>()?.check(by_seconds(mine)).is_err());
//! # Ok::<(), ignatius::types::ParseError>(())
//! ```

mod adapt;
mod explain;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod fuzz;
mod replay;
pub(crate) mod spell;

pub use adapt::{IoResult, by_io, by_route, by_seconds};
pub use explain::Failed;
pub use replay::replay;
