//! An input that any right program must handle.

use crate::check::check;
use crate::input::{InputError, parse};
use crate::judge::Rejection;
use crate::maze::Maze;
use std::fmt;
use std::str::FromStr;

/// One or more official mazes. `Display` is the input's clean text, and `Debug` can be pasted too.
///
/// It implements `arbitrary::Arbitrary` and `quickcheck::Arbitrary` under those features.
///
/// ```
/// fn mine(_input: &str) -> String {
///     "God please help our poor hero.\nFINISH\n".to_owned()
/// }
///
/// let batch: ignatius::Batch = "2 2\n..\n..\n".parse()?;
/// assert!(batch.check(mine).is_err());
/// # Ok::<(), ignatius::types::ParseError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Batch(Vec<Maze>);

impl Batch {
    /// `None` if there is no maze, or one is not [official](Maze::is_official).
    pub fn new(mazes: Vec<Maze>) -> Option<Self> {
        (!mazes.is_empty() && mazes.iter().all(Maze::is_official)).then_some(Self(mazes))
    }

    /// Reads an input in any form that [`parse`] takes.
    pub(crate) fn read(text: &[u8]) -> Result<Self, ParseError> {
        let mazes = parse(text)?;
        if let Some((maze, case)) = mazes.iter().zip(1..).find(|(maze, _)| !maze.is_official()) {
            return Err(ParseError::NotOfficial { case, rows: maze.rows(), cols: maze.cols() });
        }
        Self::new(mazes).ok_or(ParseError::NoMaze)
    }

    /// The cases, in order.
    pub fn mazes(&self) -> &[Maze] {
        &self.0
    }

    /// Runs `solver` on this input, and checks that the time is optimal, the path is legal and the
    /// output is well formed.
    pub fn check(&self, solver: impl FnOnce(&str) -> String) -> Result<(), Rejection> {
        check(&self.0, solver(&self.to_string()))
    }
}

/// Why a text is not a [`Maze`] or a [`Batch`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum ParseError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("there is no maze")]
    NoMaze,
    #[error("expected one maze, but there are {found}")]
    SeveralMazes { found: usize },
    #[error("case {case} is {rows}×{cols}, but an official side is from 2 to 100")]
    NotOfficial { case: usize, rows: usize, cols: usize },
}

/// Reads one or more official mazes, in any form that [`parse`] takes.
impl FromStr for Batch {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text.as_bytes())
    }
}

/// Reads exactly one maze with its size line, in any form that [`parse`] takes.
impl FromStr for Maze {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut mazes = parse(text)?;
        match mazes.len() {
            ..=1 => mazes.pop().ok_or(ParseError::NoMaze),
            found => Err(ParseError::SeveralMazes { found }),
        }
    }
}

impl fmt::Display for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|maze| write!(f, "{maze}"))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
