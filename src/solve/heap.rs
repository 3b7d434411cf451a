//! Best-first search with a priority queue and parent links.
//!
//! A cell costs the same from every side, so the first neighbour to leave the queue is its best
//! way in. Each cell is therefore fixed when it is first reached, and queued once.

use super::grid::{COST, Grid, fixed};
use crate::maze::Maze;
use crate::route::{Route, Step};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub(crate) fn fastest(maze: &Maze) -> Option<Route> {
    let mut grid = Grid::default();
    grid.load(maze);
    let (start, target) = (grid.start(), grid.target());
    grid.cells[start] = 0;
    let mut queue = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((seconds, at))) = queue.pop() {
        if at == target {
            return Some(grid.route(maze, seconds));
        }
        for way in Step::WAYS {
            let to = at.wrapping_add(Step::offset(way, grid.stride));
            let cost = grid.cells[to] & COST;
            if cost != 0 {
                grid.cells[to] = fixed(way);
                queue.push(Reverse((seconds + u32::from(cost), to)));
            }
        }
    }
    None
}
