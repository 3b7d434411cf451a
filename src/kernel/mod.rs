//! Decides every verdict. `proofs/` translates these very files into Lean, and proves that they never
//! panic and that they accept exactly the right transcripts.
//!
//! The kernel is closed: it imports nothing, not even from this crate. It keeps to the subset of Rust
//! that the translator reads, and defines each item before its first use. Read it in this order:
//!
//! 1. `maze`: which cells make a maze, and which steps are legal.
//! 2. `certificate`: labels show that no route beats a time.
//! 3. `optimum`: a route that takes that time shows it to be the fastest.
//! 4. `tokens`: the numbers and positions in a line.
//! 5. `replay`: a transcript must spell a legal route that takes the fastest time.
//!
//! After any change here, run `proofs/check`.

mod certificate;
mod maze;
mod optimum;
mod replay;
mod tokens;

pub use certificate::{BadLabels, UNREACHED, lower_bound};
pub use maze::{LONGEST_SIDE, Maze, MazeError, Pos, are_cells};
pub use optimum::{Unconfirmed, confirm};
pub use replay::{END_OF_OUTPUT, Hero, LONGEST_LINE, Replay, may_follow_last_case};
