//! Proves a lower bound without searching.
//!
//! Label cells so that the start has 0 and no legal step raises the label by more than its cost.
//! Summing along any route shows that it takes at least the target's label. Must not import the
//! solver: the labels may come from anywhere.

use crate::maze::Maze;

/// The label of a cell that no route reaches. A fastest route takes at most 10 × (cells − 1)
/// seconds, which is less than this, so a lower bound this high shows that there is none.
pub const UNREACHED: u32 = u32::MAX;

/// Why labels prove nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLabels {
    /// There is not one label for each cell.
    #[error("there is not one label for each cell")]
    Count,
    /// The start's label is not 0.
    #[error("the start's label is not 0")]
    Start,
    /// The labels claim too much.
    #[error("a step in row {row}, or between it and the next, raises the label by more than its cost")]
    Leap {
        /// The upper row of the step.
        row: usize,
    },
}

/// The time that no route beats, or `None` if the labels show that there is no route.
///
/// There is one label a cell, row after row. Those on traps are ignored.
///
/// ```
/// use ignatius::{Maze, oracle::certificate::lower_bound};
///
/// let maze = Maze::new(1, 3, ".4.").unwrap();
/// assert_eq!(lower_bound(&maze, &[0, 5, 6]), Ok(Some(6)));
/// assert!(lower_bound(&maze, &[0, 5, 7]).is_err());
/// ```
#[inline(always)] // So that it is vectorised for whichever instruction set its caller chose.
pub fn lower_bound(maze: &Maze, labels: &[u32]) -> Result<Option<u32>, BadLabels> {
    let (cells, cols) = (maze.cells(), maze.cols());
    if labels.len() != cells.len() {
        return Err(BadLabels::Count);
    }
    if labels[0] != 0 {
        return Err(BadLabels::Start);
    }
    for row in 0..maze.rows() {
        let (cells, labels) = (&cells[row * cols..], &labels[row * cols..]);
        let across = pairs_hold(cells, labels, 1, cols - 1);
        let down = row == maze.rows() - 1 || pairs_hold(cells, labels, cols, cols);
        if !(across && down) {
            return Err(BadLabels::Leap { row });
        }
    }
    Ok(labels.last().copied().filter(|&label| label != UNREACHED))
}

/// Checks the steps, both ways, between each of the first `count` cells and the one `apart` later.
#[inline(always)]
fn pairs_hold(cells: &[u8], labels: &[u32], apart: usize, count: usize) -> bool {
    let near = cells[..count].iter().zip(labels);
    let far = cells[apart..].iter().zip(&labels[apart..]);
    let mut hold = true;
    for ((&a, &at_a), (&b, &at_b)) in near.zip(far) {
        let blocked = (a == b'X') | (b == b'X');
        hold &= blocked | (at_b.saturating_sub(at_a) <= cost(b)) & (at_a.saturating_sub(at_b) <= cost(a));
    }
    hold
}

/// The seconds to step into a cell and fight there. `.` sorts below `0`, so it adds no fight.
#[inline(always)]
fn cost(cell: u8) -> u32 {
    1 + u32::from(cell.saturating_sub(b'0'))
}
