//! The mazes that make the usual searches work hardest. `tests/records` climbs for them.

use super::build::{FULL, family, lightened, seconds, turns};
use crate::Maze;
use crate::generate::Family;

/// The official sample, by HDU Online Judge.
pub const SAMPLE: &str = include_str!("../mazes/sample.in");
const LONGEST: &str = include_str!("../mazes/longest.in");

/// The records for how much a search holds at once.
const WIDEST: [&str; 4] = [
    include_str!("../mazes/heap.in"),
    include_str!("../mazes/lazy-heap.in"),
    include_str!("../mazes/queue.in"),
    include_str!("../mazes/queue-without-flag.in"),
];

/// The records for how often a search pushes a cell.
const BUSIEST: [&str; 5] = [
    include_str!("../mazes/small-labels-first.in"),
    include_str!("../mazes/small-labels-first-any-order.in"),
    include_str!("../mazes/large-labels-last.in"),
    include_str!("../mazes/pushes.in"),
    include_str!("../mazes/returns-first.in"),
];

pub fn parsed(text: &str) -> Vec<Maze> {
    crate::parse(text).expect("the crate's own inputs are legal")
}

pub fn longest() -> Maze {
    parsed(LONGEST).remove(0)
}

pub fn widest() -> Vec<Maze> {
    WIDEST.into_iter().flat_map(parsed).collect()
}

/// Each record is also transposed, for other orders of the directions, and reversed.
pub fn all() -> Vec<Maze> {
    WIDEST
        .into_iter()
        .chain(BUSIEST)
        .flat_map(parsed)
        .flat_map(|maze| turns(&maze))
        .chain([longest()])
        .collect()
}

/// A corridor that takes exactly this long, if one is known. Its side is at least `least_side`.
pub fn timed(wanted: u32, least_side: usize) -> Option<Maze> {
    // A diagonal corridor of nines takes under seven seconds for each cell of the maze.
    let sides = (wanted as usize / 7).isqrt().max(least_side)..=FULL;
    let corridors =
        sides.map(|side| family(Family::Diagonal, side, side, 0)).chain(std::iter::once_with(longest));
    let corridor = { corridors }.find(|corridor| seconds(corridor) >= wanted)?;
    Some(lightened(&corridor, wanted)).filter(|maze| seconds(maze) == wanted)
}
