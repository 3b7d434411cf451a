//! Tries every simple path.
//!
//! Nothing is pruned and nothing is remembered between paths. The one fact relied on is that a
//! fastest route never revisits a cell. The path is kept on the heap, so that a long corridor
//! cannot overflow the stack.

use super::{OverBudget, Walk, steps};
use crate::maze::{Maze, Pos};

/// The steps that [`fastest`] may take. Open floor has the most paths, and fits up to 5×6.
pub const BUDGET: u64 = 10_000_000;

/// A fastest route, or `None` where there is no route.
///
/// ```
/// use ignatius::{Maze, oracle::exhaustive};
///
/// let walk = exhaustive::fastest(&Maze::new(2, 2, ".92.").unwrap())?;
/// assert_eq!(walk.unwrap().seconds, 4);
/// # Ok::<(), ignatius::oracle::OverBudget>(())
/// ```
pub fn fastest(maze: &Maze) -> Result<Option<Walk>, OverBudget> {
    if maze.target() == Pos::START {
        return Ok(Some(Walk { seconds: 0, cells: vec![Pos::START] }));
    }
    let mut best: Option<Walk> = None;
    let mut work = 0;
    let mut on_path = vec![false; maze.cells().len()];
    on_path[0] = true;
    // Each cell of the path so far, when its fight ends, and the steps from it still to try.
    let mut path = vec![(Pos::START, 0, steps(maze, Pos::START))];
    while let Some((at, seconds, untried)) = path.last_mut() {
        let Some((to, cost)) = untried.find(|&(to, _)| !on_path[maze.index(to)]) else {
            on_path[maze.index(*at)] = false;
            path.pop();
            continue;
        };
        let seconds = *seconds + cost;
        work += 1;
        if to != maze.target() {
            on_path[maze.index(to)] = true;
            path.push((to, seconds, steps(maze, to)));
        } else if best.as_ref().is_none_or(|best| seconds < best.seconds) {
            best = Some(Walk { seconds, cells: path.iter().map(|&(at, ..)| at).chain([to]).collect() });
        }
        if work > BUDGET {
            return Err(OverBudget { budget: BUDGET });
        }
    }
    Ok(best)
}
