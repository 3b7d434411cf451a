//! Solves HDU 1026, judges any transcript, and audits anyone's solver.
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
//! The fast solver is never trusted. A verdict rests on [`oracle`] and [`judge`], which share no
//! logic with it.
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` (default) | the `ignatius` command |
//! | `process` | building and auditing other programs, on Unix |
//! | `arbitrary`, `quickcheck` | those crates' `Arbitrary` for [`Maze`] and [`Batch`] |
//! | `serde` | `Serialize` for [`judge::Fault`] and [`Pos`] |

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod audit;
mod batch;
mod check;
#[doc(hidden)]
pub mod draw;
pub mod generate;
pub mod input;
pub mod judge;
#[doc(hidden)]
pub mod kernel;
mod maze;
mod method;
pub mod oracle;
#[cfg(feature = "process")]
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
#[doc(hidden)]
pub use generate::shrink;
pub use input::parse;
pub use judge::Rejection;
pub use maze::{Cell, Maze, MazeError, Pos};
pub use method::Method;
pub use route::{Event, Route};
pub use solve::{Labelled, Search, Solver, solve};
pub use transcript::Transcript;
