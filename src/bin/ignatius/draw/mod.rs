//! Draws a maze with its routes, for `audit`.

mod scene;
mod terminal;

pub use scene::Scene;
pub use terminal::terminal;

use anstyle::{AnsiColor, Style};
use ignatius::{Maze, Pos};
use std::fmt::Display;
use std::ops::Range;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();

/// Styled text. `anstream` strips the style where it is not wanted.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The part of a maze that is drawn.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Window {
    /// At most `rows` by `cols` cells, with `focus` as near to the middle as the edges allow.
    fn around(focus: Pos, maze: &Maze, rows: usize, cols: usize) -> Self {
        let span = |middle: usize, most: usize, side: usize| {
            let length = most.min(side);
            let start = middle.saturating_sub(length / 2).min(side - length);
            start..start + length
        };
        Self { rows: span(focus.row, rows, maze.rows()), cols: span(focus.col, cols, maze.cols()) }
    }

    fn holds(&self, at: Pos) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }

    /// What to tell the reader, if some of the maze is left out.
    fn cropping(&self, maze: &Maze) -> Option<String> {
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
