//! The maze as a search works on it: one byte a cell, with traps all round.
//!
//! A byte below [`TRAP`] is an open cell's cost. Entering a cell sets that bit and records the way
//! in, which is the parent link. One trap between rows closes the ends of both.

use crate::maze::Maze;
use crate::route::{Route, Step};

pub(super) const TRAP: u8 = 0x80;

/// The seconds to step into a cell and fight there, or [`TRAP`].
#[inline(always)]
pub(super) fn cost(cell: u8) -> u8 {
    if cell == b'X' { TRAP } else { cell.max(b'0') - (b'0' - 1) }
}

#[derive(Default)]
pub(super) struct Grid {
    pub cells: Vec<u8>,
    pub stride: usize,
}

impl Grid {
    #[inline(always)]
    pub fn load(&mut self, maze: &Maze) {
        self.stride = maze.cols() + 1;
        self.cells.clear();
        self.cells.resize((maze.rows() + 2) * self.stride, TRAP);
        let rows = self.cells[self.stride..].chunks_exact_mut(self.stride);
        for (row, source) in rows.zip(maze.cells().chunks_exact(maze.cols())) {
            row.iter_mut().zip(source).for_each(|(byte, &cell)| *byte = cost(cell));
        }
    }

    pub fn start(&self) -> usize {
        self.stride
    }

    pub fn target(&self) -> usize {
        self.cells.len() - self.stride - 2
    }

    /// What each way of a [`Step`] adds to an index, wrapping.
    pub fn offsets(&self) -> [usize; 4] {
        [self.stride, 1, self.stride.wrapping_neg(), usize::MAX]
    }

    /// The byte of a cell that costs `cost` and was entered by `way`.
    #[inline(always)]
    pub fn entered(way: u8, cost: u8) -> u8 {
        TRAP + (way << 4) + cost
    }

    /// Follows the parent links back from the target.
    pub fn route(&self, seconds: u32) -> Route {
        let (mut at, offsets, mut steps) = (self.target(), self.offsets(), Vec::new());
        while at != self.start() {
            let step = Step::new(self.cells[at] >> 4 & 3, self.cells[at] & 15);
            steps.push(step);
            at = at.wrapping_sub(offsets[step.way()]);
        }
        steps.reverse();
        Route::new(seconds, steps)
    }
}
