//! The maze as a best-first search works on it: one byte a cell, with traps all round.
//!
//! The low half of a byte is the cell's cost while it is open, and 0 for a trap or a cell already
//! reached. The high half records the way in, which is the parent link. One trap between rows
//! closes the ends of both.

use crate::maze::Maze;
use crate::route::{Route, Step};
use std::hint::select_unpredictable;

pub(super) const COST: u8 = 0x0f;
/// Set with the way in, so that a fixed cell differs from a trap.
const FIXED: u8 = 0x40;

/// The seconds to step into a cell and fight there, or 0 for a trap.
#[inline(always)]
pub(super) fn cost(cell: u8) -> u8 {
    select_unpredictable(cell == b'X', 0, cell.max(b'0') - (b'0' - 1))
}

/// Writes the costs of `cells`, a vector at a time: the last one overlaps the one before.
#[inline(always)]
pub(super) fn write_costs(costs: &mut [u8], cells: &[u8]) {
    #[inline(always)]
    fn by<const N: usize>(costs: &mut [u8], cells: &[u8]) {
        for start in (0..cells.len()).step_by(N) {
            let start = start.min(cells.len() - N);
            let mut chunk = [0; N];
            chunk.copy_from_slice(&cells[start..start + N]);
            for cell in &mut chunk {
                *cell = cost(*cell);
            }
            costs[start..start + N].copy_from_slice(&chunk);
        }
    }
    match cells.len() {
        32.. => by::<32>(costs, cells),
        4.. => by::<4>(costs, cells),
        _ => by::<1>(costs, cells),
    }
}

/// The byte of a cell that was entered by `way`.
#[inline(always)]
pub(super) fn fixed(way: u8) -> u8 {
    FIXED + (way << 4)
}

#[derive(Default)]
pub(super) struct Grid {
    pub cells: Vec<u8>,
    pub stride: usize,
    /// Room for a route, which is written from the end.
    trail: Vec<Step>,
}

impl Grid {
    #[inline(always)]
    pub fn load(&mut self, maze: &Maze) {
        let cols = maze.cols();
        self.stride = cols + 1;
        super::zero(&mut self.cells, (maze.rows() + 2) * self.stride);
        for row in 0..maze.rows() {
            write_costs(&mut self.cells[(row + 1) * self.stride..], &maze.cells()[row * cols..][..cols]);
        }
    }

    pub fn start(&self) -> usize {
        self.stride
    }

    pub fn target(&self) -> usize {
        self.cells.len() - self.stride - 2
    }

    /// Turns one label for each place in the grid into one for each cell of the maze.
    #[inline(always)]
    pub fn drop_border(&self, maze: &Maze, labels: &mut Vec<u32>) {
        for row in 0..maze.rows() {
            let from = (row + 1) * self.stride;
            labels.copy_within(from..from + maze.cols(), row * maze.cols());
        }
        labels.truncate(maze.cells().len());
    }

    /// Follows the parent links back from the target.
    #[inline(never)]
    pub fn route(&mut self, maze: &Maze, seconds: u32) -> Route {
        // The grid has lost its costs, so `source` keeps the same place in the maze.
        let (mut at, mut source) = (self.target(), maze.cells().len() - 1);
        let (grid, stride, cells, cols) = (&self.cells[..], self.stride, maze.cells(), maze.cols());
        let mut first = cells.len().min(seconds as usize);
        super::zero(&mut self.trail, first);
        let trail = &mut self.trail[..];
        while source != 0 {
            let way = grid[at] >> 4 & 3;
            first -= 1;
            trail[first] = Step::new(way, cells[source].max(b'0') - (b'0' - 1));
            at = at.wrapping_sub(Step::offset(way, stride));
            source = source.wrapping_sub(Step::offset(way, cols));
        }
        Route::new(seconds, trail[first..].to_vec())
    }
}
