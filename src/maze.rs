//! The maze and its invariant.
//!
//! A [`Maze`] that exists obeys the statement. Both the solver and the trusted side read it, so it
//! holds no neighbour logic, no costs and none of the transcript's wording.

use std::fmt;
use std::ops::{Index, RangeInclusive};

/// A place in a maze, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pos {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub col: usize,
}

impl Pos {
    /// Where the hero starts.
    pub const START: Self = Self { row: 0, col: 0 };
}

impl From<(usize, usize)> for Pos {
    fn from((row, col): (usize, usize)) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

/// What stands at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `.`
    Floor,
    /// `X`, never entered.
    Trap,
    /// `1` to `9`: a fight of that many seconds.
    Monster(u8),
}

/// Why some cells are not a maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A side is outside [`Maze::SIDES`].
    #[error("a side must be from 1 to 10000")]
    Side,
    /// The number of cells is not rows × columns.
    #[error("the number of cells is not rows × columns")]
    CellCount,
    /// A byte is none of `.`, `X` and `1` to `9`.
    #[error("a cell must be `.`, `X` or a digit from 1 to 9")]
    Cell,
    /// The first cell is a trap or a monster.
    #[error("the start (top left) must be floor, `.`")]
    StartNotFloor,
    /// The last cell is a trap.
    #[error("the target (bottom right) must not be a trap")]
    TrapOnTarget,
}

/// One case of the problem. `Display` and `Debug` both print it as input.
///
/// ```
/// use ignatius::{Cell, Maze};
///
/// let maze = Maze::new(2, 3, "..X..4")?;
/// assert_eq!(maze.get(maze.target()), Some(Cell::Monster(4)));
/// assert_eq!(maze.to_string(), "2 3\n..X\n..4\n");
/// # Ok::<(), ignatius::MazeError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
}

impl Maze {
    /// The sides that a maze may have.
    pub const SIDES: RangeInclusive<usize> = 1..=10_000;
    /// The sides that the official problem allows.
    pub const OFFICIAL_SIDES: RangeInclusive<usize> = 2..=100;

    /// Makes a maze from its cells' characters, row after row, with nothing between them.
    pub fn new(rows: usize, cols: usize, cells: impl Into<Vec<u8>>) -> Result<Self, MazeError> {
        let cells = cells.into();
        if !Self::SIDES.contains(&rows) || !Self::SIDES.contains(&cols) {
            Err(MazeError::Side)
        } else if cells.len() != rows * cols {
            Err(MazeError::CellCount)
        } else if !are_cells(&cells) {
            Err(MazeError::Cell)
        } else if cells[0] != b'.' {
            Err(MazeError::StartNotFloor)
        } else if cells.last() == Some(&b'X') {
            Err(MazeError::TrapOnTarget)
        } else {
            Ok(Self { rows, cols, cells })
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
    pub fn target(&self) -> Pos {
        Pos { row: self.rows - 1, col: self.cols - 1 }
    }

    /// The cell at `at`, or `None` off the maze.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<Cell> {
        (at.row < self.rows && at.col < self.cols).then(|| match self.cells[self.index(at)] {
            b'.' => Cell::Floor,
            b'X' => Cell::Trap,
            digit => Cell::Monster(digit - b'0'),
        })
    }

    /// Where `at`, which must be on the maze, stands in [`cells`](Self::cells).
    #[inline]
    pub(crate) fn index(&self, at: Pos) -> usize {
        at.row * self.cols + at.col
    }

    /// Whether both sides are within [`OFFICIAL_SIDES`](Self::OFFICIAL_SIDES).
    pub fn is_official(&self) -> bool {
        Self::OFFICIAL_SIDES.contains(&self.rows) && Self::OFFICIAL_SIDES.contains(&self.cols)
    }

    /// The same maze with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let column = |col| self.cells[col..].iter().step_by(self.cols).copied();
        Self { rows: self.cols, cols: self.rows, cells: (0..self.cols).flat_map(column).collect() }
    }
}

/// Whether every byte is a cell's character. It has no early exit, so that it vectorises.
pub(crate) fn are_cells(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, byte| all & matches!(byte, b'.' | b'X' | b'1'..=b'9'))
}

/// The cell at a position. Like a slice, it panics off the maze, where [`Maze::get`] gives `None`.
///
/// ```
/// use ignatius::{Cell, Maze, Pos};
///
/// let maze = Maze::new(2, 3, "..X..4")?;
/// assert_eq!(maze[Pos::from((0, 2))], Cell::Trap);
/// # Ok::<(), ignatius::MazeError>(())
/// ```
impl Index<Pos> for Maze {
    type Output = Cell;

    #[track_caller]
    fn index(&self, at: Pos) -> &Cell {
        use Cell::Monster as M;
        const MONSTERS: [Cell; 9] = [M(1), M(2), M(3), M(4), M(5), M(6), M(7), M(8), M(9)];
        match self.get(at) {
            Some(Cell::Floor) => &Cell::Floor,
            Some(Cell::Trap) => &Cell::Trap,
            Some(Cell::Monster(seconds)) => &MONSTERS[usize::from(seconds) - 1],
            None => panic!("{at} is off the maze, whose last cell is {}", self.target()),
        }
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)?;
        self.cells
            .chunks(self.cols)
            .try_for_each(|row| writeln!(f, "{}", str::from_utf8(row).expect("cells are ASCII")))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
