//! Improves times, first in first out, until nothing improves.
//!
//! Each time held is that of a real route, so none is too low. When no step improves any of them
//! they pass the certificate's rule, so none is too high.

use super::certificate::UNREACHED;
use super::{OverBudget, Walk, steps};
use crate::maze::{Maze, Pos};
use std::collections::VecDeque;

/// The cells that [`times`] may take from its queue.
///
/// Each round of the queue holds a cell at most once and settles one more cell of every fastest
/// route, so a maze needs at most cells² turns. Every official maze therefore fits.
pub const BUDGET: u64 = 100_000_000;

/// The fastest time to each cell, row after row, with [`UNREACHED`] where there is no route.
pub fn times(maze: &Maze) -> Result<Vec<u32>, OverBudget> {
    let mut times = vec![UNREACHED; maze.cells().len()];
    let mut queued = vec![false; times.len()];
    let mut queue = VecDeque::from([Pos::START]);
    times[0] = 0;
    for _ in 0..=BUDGET {
        let Some(at) = queue.pop_front() else {
            return Ok(times);
        };
        queued[maze.index(at)] = false;
        for (to, cost) in steps(maze, at) {
            let (index, seconds) = (maze.index(to), times[maze.index(at)] + cost);
            if seconds < times[index] {
                times[index] = seconds;
                if !std::mem::replace(&mut queued[index], true) {
                    queue.push_back(to);
                }
            }
        }
    }
    Err(OverBudget { budget: BUDGET })
}

/// A fastest route, or `None` where there is no route.
///
/// ```
/// use ignatius::{Maze, oracle::relax};
///
/// assert_eq!(relax::fastest(&Maze::new(2, 2, ".XX.").unwrap()), Ok(None));
/// ```
pub fn fastest(maze: &Maze) -> Result<Option<Walk>, OverBudget> {
    let times = times(maze)?;
    let seconds = times[maze.index(maze.target())];
    if seconds == UNREACHED {
        return Ok(None);
    }
    // A cell costs the same from every side, so it is best entered from its earliest neighbour.
    let earliest = |&at: &Pos| {
        let around = steps(maze, at).map(|(to, _)| to);
        around.min_by_key(|&to| times[maze.index(to)]).filter(|_| at != Pos::START)
    };
    let mut cells: Vec<Pos> = std::iter::successors(Some(maze.target()), earliest).collect();
    cells.reverse();
    Ok(Some(Walk { seconds, cells }))
}
