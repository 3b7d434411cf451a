//! Walks right and down over floor, and never turns back.
//!
//! Each second moves the hero at most one diagonal, so no cell is reached before its row plus its
//! column. A walk that gets to the target this way meets that bound, and those sums are its
//! certificate. Where it is blocked it gives up, which on most mazes is within a few steps.

use crate::maze::Maze;
use crate::route::{Route, Step};

/// The route, if there is such a walk. With `LABEL`, it also writes the certificate.
#[inline(always)]
pub(super) fn search<const LABEL: bool>(
    maze: &Maze,
    trail: &mut Vec<Step>,
    labels: &mut Vec<u32>,
    work: &mut u64,
) -> Option<Route> {
    let (cells, cols) = (maze.cells(), maze.cols());
    let (mut at, mut col) = (0, 0);
    trail.clear();
    while at + 1 < cells.len() {
        *work += 1;
        if col + 1 < cols && cells[at + 1] == b'.' {
            (at, col) = (at + 1, col + 1);
            trail.push(Step::new(Step::RIGHT, 1));
        } else if cells.get(at + cols) == Some(&b'.') {
            at += cols;
            trail.push(Step::new(Step::DOWN, 1));
        } else {
            return None;
        }
    }
    if LABEL {
        labels.clear();
        labels.reserve(cells.len());
        (0..maze.rows() as u32).for_each(|row| labels.extend(row..row + cols as u32));
    }
    Some(Route::new(trail.len() as u32, trail.clone()))
}
