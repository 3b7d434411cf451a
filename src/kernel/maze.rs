//! A valid maze, and the rule for a step.

/// The most rows, and the most columns, that a maze may have.
pub const LONGEST_SIDE: usize = 10_000;

/// A place in a maze, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pos {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Pos {
    /// Where the hero starts.
    pub const START: Pos = Pos { row: 0, col: 0 };
}

/// Why some cells are not a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MazeError {
    /// A side is outside [`Maze::SIDES`].
    Side,
    /// The number of cells is not rows × columns.
    CellCount,
    /// A byte is none of `.`, `X` and `1` to `9`.
    Cell,
    /// The first cell is a trap or a monster.
    StartNotFloor,
    /// The last cell is a trap.
    TrapOnTarget,
}

/// One case of the problem. `Display` and `Debug` both print it as input.
///
/// Its fields are private and never change, so a maze that exists obeys the statement.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
}

/// Whether every byte is a cell's character. It has no early exit, so that it vectorises.
#[inline]
pub fn are_cells(bytes: &[u8]) -> bool {
    let mut all = true;
    for &byte in bytes {
        all &= (byte == b'.') | (byte == b'X') | (byte.is_ascii_digit() & (byte != b'0'));
    }
    all
}

/// The seconds of fighting in a cell that is not a trap. `.` sorts below `0`, so floor has none.
#[inline(always)]
pub fn fight(cell: u8) -> u8 {
    cell.saturating_sub(b'0')
}

impl Maze {
    /// The only way to make a maze.
    pub(crate) fn validate(rows: usize, cols: usize, cells: Vec<u8>) -> Result<Maze, MazeError> {
        if rows == 0 || cols == 0 || rows > LONGEST_SIDE || cols > LONGEST_SIDE {
            Err(MazeError::Side)
        } else if cells.len() != rows * cols {
            Err(MazeError::CellCount)
        } else if !are_cells(&cells) {
            Err(MazeError::Cell)
        } else if cells[0] != b'.' {
            Err(MazeError::StartNotFloor)
        } else if cells[cells.len() - 1] == b'X' {
            Err(MazeError::TrapOnTarget)
        } else {
            Ok(Maze { rows, cols, cells })
        }
    }

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The cells' characters, row after row.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The bottom right corner.
    #[inline]
    pub fn target(&self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The seconds of fighting that follow a step, or `None` if the step is illegal.
    #[inline(always)]
    pub(super) fn step(&self, from: Pos, to: Pos) -> Option<u8> {
        let across = from.row == to.row && from.col.abs_diff(to.col) == 1;
        let up_or_down = from.col == to.col && from.row.abs_diff(to.row) == 1;
        if !(across || up_or_down) || to.row >= self.rows || to.col >= self.cols {
            return None;
        }
        let cell = self.cells[to.row * self.cols + to.col];
        if cell == b'X' { None } else { Some(fight(cell)) }
    }
}
