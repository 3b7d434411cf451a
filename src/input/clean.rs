//! A shortcut for a whole case that is buffered and needs no mending.
//!
//! It reads a subset of what the full parser reads, to the same maze, and never reports a fault.

use super::cursor::Cursor;
use super::rows::clean_line;
use crate::maze::Maze;
use std::io::Read;

/// A number of one to four digits, and what follows it.
fn side(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let digits = bytes.iter().take(4).take_while(|byte| byte.is_ascii_digit()).count();
    let side = bytes[..digits].iter().fold(0, |side, digit| side * 10 + usize::from(digit - b'0'));
    (side != 0).then_some((side, &bytes[digits..]))
}

impl<R: Read> Cursor<R> {
    pub(super) fn clean_case(&mut self) -> Option<Maze> {
        let bytes = self.buffered();
        let (rows, rest) = side(bytes)?;
        let (cols, rest) = side(rest.strip_prefix(b" ")?)?;
        let mut rest = &rest[clean_line(rest, 0)?..];
        if rest.len() < rows * cols {
            return None;
        }
        let mut cells = Vec::with_capacity(rows * cols);
        for _ in 0..rows {
            let length = clean_line(rest, cols)?;
            cells.extend_from_slice(&rest[..cols]);
            rest = &rest[length..];
        }
        let maze = Maze::new(rows, cols, cells).ok()?;
        self.take_lines(bytes.len() - rest.len(), 1 + rows);
        Some(maze)
    }
}

/// A shortcut that is never taken reads the same mazes, so only these tests can miss it.
#[cfg(test)]
mod tests {
    use super::*;

    fn buffering(text: &str) -> Cursor<&[u8]> {
        let mut cursor = Cursor::new(text.as_bytes());
        cursor.ahead(4).unwrap();
        cursor
    }

    #[test]
    fn a_clean_case_takes_the_shortcut() {
        for (rows, cols, end) in [(3, 1, "\r\n"), (12, 3, "\n"), (2, 1023, "\n"), (1, 10, "\r\n")] {
            let maze = Maze::new(rows, cols, vec![b'.'; rows * cols]).unwrap();
            assert_eq!(buffering(&maze.to_string().replace('\n', end)).clean_case(), Some(maze));
        }
    }

    #[test]
    fn so_does_a_clean_row() {
        let mut cells = Vec::new();
        assert!(buffering(".X19\n").clean_row(4, &mut cells));
        assert_eq!(cells, b".X19");
    }
}
