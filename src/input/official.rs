//! The strict check of an input's bytes and bounds.

use super::cursor::Place;
use super::error::{InputError, InputFault};
use super::size::side;
use crate::maze::{Maze, MazeError, are_cells};
use std::io::{BufReader, Bytes, Read};

/// Checks that `input` is official to the byte, and counts its cases.
///
/// That is one case or more, sides from 2 to 100 with one space between them and no leading zero,
/// an upper-case `X`, a line feed after every line, and nothing else.
///
/// ```
/// use ignatius::input::validate;
///
/// assert_eq!(validate(&b"2 2\n..\n.9\n"[..]).unwrap(), 1);
/// assert_eq!(validate(&b"2 2\n..\r\n.9\n"[..]).unwrap_err().line, 2);
/// ```
pub fn validate(input: impl Read) -> Result<u64, InputError> {
    let mut strict =
        Strict { bytes: BufReader::new(input).bytes(), byte: None, place: Place { line: 1, column: 0 } };
    strict.advance()?;
    let mut cases = 0;
    while cases == 0 || strict.byte.is_some() {
        strict.case()?;
        cases += 1;
    }
    Ok(cases)
}

struct Strict<R> {
    bytes: Bytes<BufReader<R>>,
    /// The byte at `place`, or `None` at the end.
    byte: Option<u8>,
    place: Place,
}

impl<R: Read> Strict<R> {
    fn case(&mut self) -> Result<(), InputError> {
        let rows = self.side()?;
        self.expect("one space", |byte| byte == b' ')?;
        let cols = self.side()?;
        self.expect("a line feed", |byte| byte == b'\n')?;
        for row in 0..rows {
            for col in 0..cols {
                let broken = match self.byte {
                    None if col == 0 => Some(InputFault::MissingRows { found: row, rows }),
                    Some(b'\n') if col != 0 => Some(InputFault::RowLength { found: col, cols }),
                    Some(b'X' | b'1'..=b'9') if (row, col) == (0, 0) => {
                        Some(InputFault::Maze(MazeError::StartNotFloor))
                    }
                    Some(b'X') if (row + 1, col + 1) == (rows, cols) => {
                        Some(InputFault::Maze(MazeError::TrapOnTarget))
                    }
                    _ => None,
                };
                if let Some(fault) = broken {
                    return Err(self.place.refuse(fault));
                }
                self.expect("a cell (`.`, `X` or a digit from 1 to 9)", |byte| are_cells(&[byte]))?;
            }
            self.expect("a line feed to end the row", |byte| byte == b'\n')?;
        }
        Ok(())
    }

    fn side(&mut self) -> Result<usize, InputError> {
        let place = self.place;
        let first =
            self.expect("a side from 2 to 100, with no leading zero,", |byte| matches!(byte, b'1'..=b'9'))?;
        let mut number = String::from(char::from(first));
        while let Some(digit @ b'0'..=b'9') = self.byte.filter(|_| number.len() < 40) {
            number.push(char::from(digit));
            self.advance()?;
        }
        side(&number, Maze::OFFICIAL_SIDES).map_err(|fault| place.refuse(fault))
    }

    fn expect(&mut self, expected: &'static str, fits: impl Fn(u8) -> bool) -> Result<u8, InputError> {
        let found = match self.byte {
            Some(byte) if fits(byte) => return self.advance().map(|()| byte),
            Some(b' ') => "a space".to_owned(),
            Some(b'\r') => "a carriage return (a Windows line end)".to_owned(),
            Some(byte @ (0xef | 0xfe | 0xff)) => format!("`{}` (a byte order mark?)", byte.escape_ascii()),
            Some(byte) => format!("`{}`", byte.escape_ascii()),
            None => "the end of the input".to_owned(),
        };
        Err(self.place.refuse(InputFault::Unofficial { expected, found }))
    }

    fn advance(&mut self) -> Result<(), InputError> {
        match self.byte {
            Some(b'\n') => self.place = Place { line: self.place.line + 1, column: 1 },
            _ => self.place.column += 1,
        }
        self.byte =
            self.bytes.next().transpose().map_err(|error| self.place.refuse(InputFault::Io(error)))?;
        Ok(())
    }
}
