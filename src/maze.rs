//! Conveniences for the kernel's [`Maze`] and [`Pos`]. No verdict rests on them.
//!
//! Both the solver and the oracles read a maze through this file, so it holds no neighbour logic, no
//! costs and none of the transcript's wording.

use crate::kernel::LONGEST_SIDE;
pub(crate) use crate::kernel::are_cells;
pub use crate::kernel::{Maze, MazeError, Pos};
use std::fmt;
use std::ops::{Index, RangeInclusive};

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

#[cfg(feature = "serde")]
impl serde::Serialize for Pos {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Pos", 2)?;
        fields.serialize_field("row", &self.row)?;
        fields.serialize_field("col", &self.col)?;
        fields.end()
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

impl fmt::Display for MazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side => write!(f, "a side must be from 1 to {LONGEST_SIDE}"),
            Self::CellCount => f.write_str("the number of cells is not rows × columns"),
            Self::Cell => f.write_str("a cell must be `.`, `X` or a digit from 1 to 9"),
            Self::StartNotFloor => f.write_str("the start (top left) must be floor, `.`"),
            Self::TrapOnTarget => f.write_str("the target (bottom right) must not be a trap"),
        }
    }
}

impl std::error::Error for MazeError {}

impl Maze {
    /// The sides that a maze may have.
    pub const SIDES: RangeInclusive<usize> = 1..=LONGEST_SIDE;
    /// The sides that the official problem allows.
    pub const OFFICIAL_SIDES: RangeInclusive<usize> = 2..=100;

    /// Makes a maze from its cells' characters, row after row, with nothing between them.
    ///
    /// ```
    /// use ignatius::{Cell, Maze};
    ///
    /// let maze = Maze::new(2, 3, "..X..4")?;
    /// assert_eq!(maze.get(maze.target()), Some(Cell::Monster(4)));
    /// assert_eq!(maze.to_string(), "2 3\n..X\n..4\n");
    /// # Ok::<(), ignatius::MazeError>(())
    /// ```
    pub fn new(rows: usize, cols: usize, cells: impl Into<Vec<u8>>) -> Result<Self, MazeError> {
        Self::validate(rows, cols, cells.into())
    }

    /// The cell at `at`, or `None` off the maze.
    #[inline]
    pub fn get(&self, at: Pos) -> Option<Cell> {
        (at.row < self.rows() && at.col < self.cols()).then(|| match self.cells()[self.index(at)] {
            b'.' => Cell::Floor,
            b'X' => Cell::Trap,
            digit => Cell::Monster(digit - b'0'),
        })
    }

    /// Where `at`, which must be on the maze, stands in [`cells`](Self::cells).
    #[inline]
    pub(crate) fn index(&self, at: Pos) -> usize {
        at.row * self.cols() + at.col
    }

    /// Whether both sides are within [`OFFICIAL_SIDES`](Self::OFFICIAL_SIDES).
    pub fn is_official(&self) -> bool {
        Self::OFFICIAL_SIDES.contains(&self.rows()) && Self::OFFICIAL_SIDES.contains(&self.cols())
    }

    /// The same maze with rows and columns swapped.
    pub fn transposed(&self) -> Self {
        let column = |col| self.cells()[col..].iter().step_by(self.cols()).copied();
        let cells: Vec<u8> = (0..self.cols()).flat_map(column).collect();
        Self::new(self.cols(), self.rows(), cells).expect("transposing keeps the start and the target")
    }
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
        writeln!(f, "{} {}", self.rows(), self.cols())?;
        self.cells()
            .chunks(self.cols())
            .try_for_each(|row| writeln!(f, "{}", str::from_utf8(row).expect("cells are ASCII")))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
