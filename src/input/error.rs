//! What can be wrong with an input, and where.

use crate::maze::MazeError;
use std::io;

/// An input that cannot be read, with the place.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct InputError {
    /// The line, counted from 1.
    pub line: u64,
    /// The character in that line, counted from 1.
    pub column: u64,
    /// The cause.
    pub fault: InputFault,
}

/// Why an input is refused. Text quoted from the input is escaped to printable ASCII.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum InputFault {
    #[error("there is no maze here, no size line such as `5 6`: is this an output rather than an input?")]
    NoMaze,
    #[error("expected a size line of two numbers, such as `5 6`, but found `{found}`")]
    NoSize { found: String },
    #[error(
        "expected a size line of two numbers but found `{found}`: the size line is missing, \
         or the maze above has more rows than it declares"
    )]
    NoNextSize { found: String },
    #[error("`{found}` looks like a count of cases: remove it, and begin with a size line such as `5 6`")]
    CaseCount { found: String },
    #[error("this line opens like a title but goes on to a maze's row: put the title on a line of its own")]
    RowInTitle,
    #[error("a side must be from {least} to {most}, but this one is {found}")]
    Side { found: String, least: usize, most: usize },
    #[error("this row has {found} cells, but the size line gives each row {cols}")]
    RowLength { found: usize, cols: usize },
    #[error("rows are missing: the size line declares {rows}, but the maze ends after {found}")]
    MissingRows { found: usize, rows: usize },
    #[error("`0` is not a cell: write `.` for floor and `X` for a trap; `1` to `9` are monsters")]
    Zero,
    #[error("`{found}` is not a cell: expected `.`, `X` or a digit from 1 to 9")]
    BadCell { found: String },
    #[error(transparent)]
    Maze(MazeError),
    #[error("an official input has {expected} here, but this has {found}")]
    Unofficial { expected: &'static str, found: String },
    #[error(transparent)]
    Io(io::Error),
}
