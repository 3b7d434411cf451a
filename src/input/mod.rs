//! Reads mazes as people save and type them.
//!
//! Any line ends, byte order marks, UTF-16, blank lines, gaps between cells, a lower-case `x` and
//! title lines all read as the clean file does. [`validate`] alone insists on the official bytes.

mod clean;
mod cursor;
mod error;
mod official;
mod rows;
mod size;

pub use error::{InputError, InputFault};
pub use official::validate;

use crate::maze::Maze;
use cursor::{Cursor, Token};
use std::io::Read;

/// Reads every maze in `text`. A blank text holds none.
///
/// ```
/// let mazes = ignatius::parse("Sample Input\r\n2 2\r\n. x\r\n. 3")?;
/// assert_eq!(mazes[0].to_string(), "2 2\n.X\n.3\n");
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Maze>, InputError> {
    Mazes::new(text.as_ref()).collect()
}

/// The mazes of a stream, one at a time. It buffers for itself, and ends after its first error.
///
/// ```
/// let mut mazes = ignatius::input::Mazes::new(&b"1 2\n..\n1 2\n.?\n"[..]);
/// assert!(mazes.next().unwrap().is_ok());
/// assert_eq!(mazes.next().unwrap().unwrap_err().line, 4);
/// assert!(mazes.next().is_none());
/// ```
pub struct Mazes<R> {
    cursor: Cursor<R>,
    first_case: bool,
    failed: bool,
}

impl<R: Read> Mazes<R> {
    /// Reads from `source`, no further than each maze needs.
    pub fn new(source: R) -> Self {
        Self { cursor: Cursor::new(source), first_case: true, failed: false }
    }

    /// The next maze if all of it has been read already. It never waits, and leaves a fault for
    /// [`next`](Iterator::next) to report.
    #[doc(hidden)]
    pub fn next_buffered(&mut self) -> Option<Maze> {
        let mark = self.cursor.mark;
        self.cursor.may_read = false;
        let maze = self.case().ok().flatten();
        self.cursor.may_read = true;
        if maze.is_none() {
            self.cursor.mark = mark;
        }
        maze
    }

    fn case(&mut self) -> Result<Option<Maze>, InputError> {
        if self.first_case {
            self.cursor.skip_titles()?;
        }
        if self.failed || self.cursor.skip_blank()? == Token::End {
            return Ok(None);
        }
        let maze = match self.cursor.clean_case() {
            Some(maze) => maze,
            None => {
                let (rows, cols) = self.cursor.size(self.first_case)?;
                self.cursor.rows(rows, cols)?
            }
        };
        self.first_case = false;
        Ok(Some(maze))
    }
}

impl<R: Read> Iterator for Mazes<R> {
    type Item = Result<Maze, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let case = self.case();
        if case.is_err() {
            (self.failed, self.first_case) = (true, false);
        }
        case.transpose()
    }
}
