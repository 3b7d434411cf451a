//! Proves a lower bound without searching.
//!
//! Label cells so that the start has 0 and no legal step raises the label by more than its cost.
//! Summing along any route shows that it takes at least the target's label. The labels may come from
//! anywhere. The functions are inlined so that they use whichever vectors their caller chose.

use super::maze::{Maze, fight};

/// The label of a cell that no route reaches. A fastest route takes at most 10 × (cells − 1)
/// seconds, which is less than this, so a lower bound this high shows that there is none.
pub const UNREACHED: u32 = u32::MAX;

/// Why labels prove nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BadLabels {
    /// There is not one label for each cell.
    Count,
    /// The start's label is not 0.
    Start,
    /// A step within a row, or between it and the next, raises the label by more than its cost.
    Leap {
        /// The upper row of the step.
        row: usize,
    },
}

/// Checks the steps, both ways, between each cell and the neighbour that it is paired with. Whatever
/// is left over in a longer slice is ignored.
#[inline(always)]
fn pairs_hold(cells: &[u8], labels: &[u32], neighbours: &[u8], their_labels: &[u32]) -> bool {
    let mut hold = true;
    for ((&a, &at_a), (&b, &at_b)) in cells.iter().zip(labels).zip(neighbours.iter().zip(their_labels)) {
        let into_a = at_a.saturating_sub(at_b) <= 1 + u32::from(fight(a));
        let into_b = at_b.saturating_sub(at_a) <= 1 + u32::from(fight(b));
        hold &= (a == b'X') | (b == b'X') | (into_a & into_b);
    }
    hold
}

/// The time that no route beats, or `None` if the labels show that there is no route.
///
/// There is one label a cell, row after row. Those on traps are ignored.
#[inline(always)]
pub fn lower_bound(maze: &Maze, labels: &[u32]) -> Result<Option<u32>, BadLabels> {
    let cells = maze.cells();
    if labels.len() != cells.len() {
        return Err(BadLabels::Count);
    }
    if labels[0] != 0 {
        return Err(BadLabels::Start);
    }
    for row in 0..maze.rows() {
        let (start, end) = (row * maze.cols(), (row + 1) * maze.cols());
        let (row_cells, row_labels) = (&cells[start..end], &labels[start..end]);
        let across = pairs_hold(row_cells, row_labels, &row_cells[1..], &row_labels[1..]);
        let down = pairs_hold(row_cells, row_labels, &cells[end..], &labels[end..]);
        if !(across && down) {
            return Err(BadLabels::Leap { row });
        }
    }
    let at_target = labels[labels.len() - 1];
    if at_target == UNREACHED { Ok(None) } else { Ok(Some(at_target)) }
}
