//! Crops a large maze to the part that matters.

use crate::maze::{Maze, Pos};
use std::ops::Range;

/// The part of a maze that is drawn.
pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    /// At most `rows` by `cols` cells, with `focus` as near to the middle as the edges allow.
    pub fn around(focus: Pos, maze: &Maze, rows: usize, cols: usize) -> Self {
        let span = |middle: usize, most: usize, side: usize| {
            let length = most.min(side);
            let start = middle.saturating_sub(length / 2).min(side - length);
            start..start + length
        };
        Self { rows: span(focus.row, rows, maze.rows()), cols: span(focus.col, cols, maze.cols()) }
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }

    /// What to tell the reader, if some of the maze is left out.
    pub fn crop_notice(&self, maze: &Maze) -> Option<String> {
        let Self { rows, cols } = self;
        (rows.len() * cols.len() < maze.cells().len()).then(|| {
            format!(
                "Cropped to rows {} to {} and columns {} to {}.",
                rows.start,
                rows.end - 1,
                cols.start,
                cols.end - 1
            )
        })
    }
}
