//! Walks right and down over floor, and never turns back.
//!
//! Each second moves the hero at most one diagonal, so no cell is reached before its row plus its
//! column. A walk that gets to the target this way meets that bound, and those sums are its
//! certificate. Where it is blocked it gives up, which on most mazes is within a few steps.

use crate::maze::Maze;
use crate::route::{Route, Step};

/// The route if there is such a walk, and the steps tried.
#[inline(always)]
pub(super) fn search(maze: &Maze, trail: &mut Vec<Step>) -> Option<Route> {
    let (cells, cols) = (maze.cells(), maze.cols());
    let (mut at, mut col) = (0, 0);
    trail.clear();
    while at + 1 < cells.len() {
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
    Some(Route::new(trail.len() as u32, trail.clone()))
}

#[inline(always)]
pub(super) fn label(maze: &Maze, labels: &mut Vec<u32>) {
    labels.clear();
    labels.reserve(maze.cells().len());
    for row in 0..maze.rows() as u32 {
        labels.extend(row..row + maze.cols() as u32);
    }
}
