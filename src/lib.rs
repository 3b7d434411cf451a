//! Fuzzes and verifies solvers of HDU 1026. It also solves the problem, and judges any transcript.
//!
//! A hero crosses a maze of traps and monsters in the fewest seconds, and the route is printed
//! second by second. Every fastest route is right, so outputs cannot be compared as text.
//!
//! ```
//! let mazes = ignatius::parse("2 3\n.1X\n.9.\n")?;
//! let routes = [ignatius::solve(&mazes[0])];
//! assert_eq!(routes[0].as_ref().unwrap().seconds(), 12);
//!
//! let output = ignatius::Transcript::new(&routes).to_string();
//! ignatius::check(&mazes, &output)?;
//! assert!(ignatius::check(&mazes, output.replace("(1,0)", "(0,1)")).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! To test a solver of your own, start with [`Audit`]. [`Batch`] is the input of a quickcheck
//! property, and [`harness`] takes solvers of other shapes and replays saved failures.
//!
//! The fast solver is never trusted. A small kernel that shares no logic with it decides every verdict.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | the `ignatius` command |
//! | `process` | what the command needs to build and audit other programs, on Unix |
//! | `arbitrary` | `fuzz_solver!`, and that crate's `Arbitrary` for [`Maze`] and [`Batch`] |
//! | `quickcheck` | that crate's `Arbitrary` for [`Maze`] and [`Batch`] |
//! | `serde` | `Serialize` for [`judge::Fault`] and [`Pos`] |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod audit;
mod batch;
mod check;
#[doc(hidden)]
pub mod draw;
pub mod generate;
pub mod harness;
pub mod input;
pub mod judge;
#[doc(hidden)]
pub mod kernel;
mod maze;
mod method;
#[doc(hidden)]
pub mod oracle;
#[cfg(all(feature = "process", unix))]
#[doc(hidden)]
pub mod process;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod property;
mod route;
mod solve;
mod text;
mod transcript;

pub use audit::Audit;
pub use batch::Batch;
pub use check::check;
pub use input::parse;
pub use judge::Rejection;
pub use maze::{Maze, Pos};
pub use route::Route;
pub use solve::solve;
pub use transcript::Transcript;

/// The lesser types that the functions here take and give.
pub mod types {
    pub use crate::batch::ParseError;
    pub use crate::maze::{Cell, MazeError};
    pub use crate::route::Event;
    pub use crate::solve::Solver;
}

#[doc(hidden)]
pub use {
    generate::shrink,
    method::Method,
    solve::{Labelled, Search},
    types::{Cell, Event, MazeError, Solver},
};
