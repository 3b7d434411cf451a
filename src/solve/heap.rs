//! Best-first search with a priority queue and parent links.
//!
//! A cell costs the same from every side, so the first neighbour to leave the queue is its best
//! way in. Each cell is therefore fixed when it is first reached, and queued once.

use super::grid::{Grid, TRAP};
use crate::maze::Maze;
use crate::route::Route;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) fn fastest(maze: &Maze) -> Option<Route> {
    let mut grid = Grid::default();
    grid.load(maze);
    let (start, target) = (grid.start(), grid.target());
    grid.cells[start] = TRAP;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((seconds, at))) = queue.pop() {
        if at == target {
            return Some(grid.route(seconds));
        }
        for (way, offset) in (0..).zip(grid.offsets()) {
            let to = at.wrapping_add(offset);
            let cost = grid.cells[to];
            if cost < TRAP {
                grid.cells[to] = Grid::entered(way, cost);
                queue.push(Reverse((seconds + u32::from(cost), to)));
            }
        }
    }
    None
}
