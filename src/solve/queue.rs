//! Best-first search with a bucket for each second, in linear time.
//!
//! A cell is fixed when it is first reached, as in the heap search. No step costs more than ten
//! seconds, so sixteen buckets in a ring hold the whole queue.

use super::grid::{Grid, TRAP};
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::Route;

#[derive(Default)]
pub(super) struct Queue {
    grid: Grid,
    buckets: [Vec<u32>; 16],
}

impl Queue {
    pub fn search(&mut self, maze: &Maze, mut labels: Option<&mut Vec<u32>>) -> Option<Route> {
        let Self { grid, buckets } = self;
        grid.load(maze);
        if let Some(labels) = &mut labels {
            labels.clear();
            labels.resize(maze.cells().len(), UNREACHED);
        }
        buckets.iter_mut().for_each(Vec::clear);
        let start = grid.start();
        grid.cells[start] = TRAP;
        buckets[0].push(start as u32);
        let mut found = None;
        for now in 0.. {
            if buckets.iter().all(Vec::is_empty) {
                break;
            }
            while let Some(at) = buckets[now as usize % 16].pop() {
                let at = at as usize;
                if let Some(labels) = &mut labels {
                    labels[at - at / grid.stride - maze.cols()] = now;
                }
                if at == grid.target() {
                    found = Some(now);
                }
                for (way, offset) in (0..).zip(grid.offsets()) {
                    let to = at.wrapping_add(offset);
                    let cost = grid.cells[to];
                    if cost < TRAP {
                        grid.cells[to] = Grid::entered(way, cost);
                        buckets[(now + u32::from(cost)) as usize % 16].push(to as u32);
                    }
                }
            }
        }
        found.map(|seconds| grid.route(seconds))
    }
}
