//! The characters of a maze, as everything that makes or edits one spells them.

use crate::maze::{Maze, MazeError};

pub(crate) const FLOOR: u8 = b'.';
pub(crate) const TRAP: u8 = b'X';

/// Every cell, from the plainest.
pub(crate) const CELLS: &[u8; 11] = b".X123456789";

/// The open cell whose fight takes `seconds`, which is at most 9. Floor has no fight.
pub(crate) fn open(seconds: usize) -> u8 {
    if seconds == 0 { FLOOR } else { CELLS[1 + seconds] }
}

/// A cell chosen by `below`: floor four times in sixteen, a trap three times, and each monster once.
pub(crate) fn any(below: impl FnOnce(usize) -> usize) -> u8 {
    match below(16) {
        ..4 => FLOOR,
        4..7 => TRAP,
        choice => open(choice - 6),
    }
}

/// The maze of these cells, with floor laid on the start and over a trap on the target.
pub(crate) fn mended(rows: usize, cols: usize, mut cells: Vec<u8>) -> Result<Maze, MazeError> {
    if let Some(target @ &mut TRAP) = cells.last_mut() {
        *target = FLOOR;
    }
    if let Some(start) = cells.first_mut() {
        *start = FLOOR;
    }
    Maze::new(rows, cols, cells)
}
