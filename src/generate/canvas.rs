//! A grid of cells that is being drawn on. It need not be a legal maze until it is finished.

use super::cells::mended;
use crate::maze::Maze;
use std::ops::Range;

#[derive(Clone)]
pub(super) struct Canvas {
    /// Row after row.
    pub cells: Vec<u8>,
    pub rows: usize,
    pub cols: usize,
}

/// A rectangle of a canvas.
#[derive(Clone)]
pub(super) struct Block {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Canvas {
    pub fn of(maze: &Maze) -> Self {
        Self { cells: maze.cells().to_vec(), rows: maze.rows(), cols: maze.cols() }
    }

    /// A canvas with `cell(row, col)` at each place.
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> u8) -> Self {
        let mut canvas = Self { cells: vec![0; rows * cols], rows, cols };
        canvas.paint(|row, col| Some(cell(row, col)));
        canvas
    }

    pub fn at(&self, row: usize, col: usize) -> u8 {
        self.cells[row * self.cols + col]
    }

    pub fn whole(&self) -> Block {
        Block { rows: 0..self.rows, cols: 0..self.cols }
    }

    /// Replaces each cell for which `new(row, col)` gives another.
    pub fn paint(&mut self, mut new: impl FnMut(usize, usize) -> Option<u8>) {
        self.fill(&self.whole(), |row, col, old| new(row, col).unwrap_or(old));
    }

    /// Replaces each cell of `block` with `new(row, col, old)`, counting from the block's corner.
    pub fn fill(&mut self, block: &Block, mut new: impl FnMut(usize, usize, u8) -> u8) {
        for (down, row) in block.rows.clone().enumerate() {
            let cells = &mut self.cells[row * self.cols..][block.cols.clone()];
            for (across, cell) in cells.iter_mut().enumerate() {
                *cell = new(down, across, *cell);
            }
        }
    }

    /// The maze, with its start and its target mended.
    pub fn finish(self) -> Maze {
        mended(self.rows, self.cols, self.cells).expect("only legal sides and cells are drawn")
    }
}
