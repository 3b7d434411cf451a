//! The kernel's certificate check, which proves a lower bound from labels without searching.
//!
//! ```
//! use ignatius::{Maze, oracle::certificate::lower_bound};
//!
//! let maze = Maze::new(1, 3, ".4.").unwrap();
//! assert_eq!(lower_bound(&maze, &[0, 5, 6]), Ok(Some(6)));
//! assert!(lower_bound(&maze, &[0, 5, 7]).is_err());
//! ```

pub use crate::kernel::{BadLabels, UNREACHED, lower_bound};
