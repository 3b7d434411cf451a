//! Slow searches that give tests and fuzzers a second opinion.
//!
//! All of it is short and plain, and imports only the maze. It must not share search, neighbour
//! or cost code with the solver: the repetition is what makes agreement mean something.

pub mod certificate;
pub mod exhaustive;
pub mod relax;

use crate::maze::{Cell, Maze, Pos};

/// A route as an oracle gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// The whole time, fights included.
    pub seconds: u32,
    /// Every cell on the way, from the start to the target.
    pub cells: Vec<Pos>,
}

/// A slow search stopped at its limit, with no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this maze needs more than the search's budget of {budget} steps")]
pub struct OverBudget {
    /// The steps that were allowed.
    pub budget: u64,
}

/// The legal steps from `at`: where each leads, and its seconds with the fight there.
fn steps(maze: &Maze, at: Pos) -> impl Iterator<Item = (Pos, u32)> {
    let Pos { row, col } = at;
    let around = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    around.into_iter().filter_map(|(row, col)| {
        let to = Pos { row, col };
        match maze.get(to)? {
            Cell::Floor => Some((to, 1)),
            Cell::Monster(fight) => Some((to, 1 + u32::from(fight))),
            Cell::Trap => None,
        }
    })
}
