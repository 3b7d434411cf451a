//! The rows of one maze, a character at a time.
//!
//! A row ends at a gap or at the end of its line, and never continues on the next. So a row of the
//! wrong length is refused where it stands, instead of shifting every later cell.

use super::cursor::{Cursor, LOOKAHEAD, Token};
use super::error::{InputError, InputFault};
use super::size::after_size;
use crate::maze::{Maze, MazeError, are_cells};
use crate::text::escape;
use std::io::Read;

fn cell(c: char) -> Result<u8, InputFault> {
    match c {
        '.' | 'X' | '1'..='9' => Ok(c as u8),
        'x' => Ok(b'X'),
        '0' => Err(InputFault::Zero),
        _ => Err(InputFault::BadCell { found: escape(c.to_string().as_bytes()) }),
    }
}

/// The length of the line at the head of `bytes`, if it is `cols` bytes and a clean line end.
pub(super) fn clean_line(bytes: &[u8], cols: usize) -> Option<usize> {
    match bytes.get(cols..)? {
        [b'\n', ..] => Some(cols + 1),
        [b'\r', b'\n', ..] => Some(cols + 2),
        _ => None,
    }
}

impl<R: Read> Cursor<R> {
    pub(super) fn rows(&mut self, rows: usize, cols: usize) -> Result<Maze, InputError> {
        // Room for the cells is claimed as they arrive: a size line alone must not cost memory.
        let mut cells = Vec::new();
        // Where `2 2` stands among rows with no gaps, it is a row of monsters or the next size line.
        let (mut compact, mut doubt) = (false, None);
        for found in 0..rows {
            let first = self.skip_blank()?;
            let place = self.place();
            let missing = || place.refuse(InputFault::MissingRows { found, rows });
            if first == Token::End {
                return Err(missing());
            }
            if found == 0 && matches!(first, Token::Char('X' | 'x' | '1'..='9')) {
                return Err(place.refuse(InputFault::Maze(MazeError::StartNotFloor)));
            }
            let last = found + 1 == rows;
            if !last && self.clean_row(cols, &mut cells) {
                compact = true;
                continue;
            }
            let like_size = matches!(first, Token::Char('1'..='9'))
                && after_size(self.ahead(LOOKAHEAD)?).is_some_and(|rest| rest.is_empty());
            match self.row(cols, last, &mut cells) {
                Err(_) if like_size => return Err(missing()),
                Err(error) => return Err(error),
                Ok(_) if like_size && compact => doubt = doubt.or_else(|| Some(missing())),
                Ok(gaps) => compact |= !gaps,
            }
        }
        if let Some(missing) = doubt
            && !matches!(self.skip_blank()?, Token::End | Token::Char('0'..='9'))
        {
            return Err(missing);
        }
        Ok(Maze::new(rows, cols, cells).expect("each rule was checked where it applies"))
    }

    /// A shortcut for a buffered row that is alone on its line and needs no mending.
    pub(super) fn clean_row(&mut self, cols: usize, cells: &mut Vec<u8>) -> bool {
        let bytes = self.buffered();
        let Some(length) = clean_line(bytes, cols).filter(|_| are_cells(&bytes[..cols])) else {
            return false;
        };
        cells.extend_from_slice(&bytes[..cols]);
        self.take_lines(length, 1);
        true
    }

    /// Reads one row, and says whether it had gaps between its cells.
    fn row(&mut self, cols: usize, last: bool, cells: &mut Vec<u8>) -> Result<bool, InputError> {
        let (mut found, mut gaps) = (0, false);
        let mut place = self.place();
        while found < cols {
            place = self.place();
            match self.next()? {
                Token::Char(c) => {
                    cells.push(cell(c).map_err(|fault| place.refuse(fault))?);
                    found += 1;
                }
                Token::Gap => gaps = true,
                Token::LineEnd | Token::End => {
                    return Err(place.refuse(InputFault::RowLength { found, cols }));
                }
            }
        }
        let glued = matches!(self.peek()?, Token::Char(_));
        let more = matches!(self.skip(|token| token == Token::Gap)?, Token::Char(_));
        if glued || (more && !self.may_follow(cols, last)?) {
            return Err(self.long_row(cols)?);
        }
        if last && cells.last() == Some(&b'X') {
            return Err(place.refuse(InputFault::Maze(MazeError::TrapOnTarget)));
        }
        Ok(gaps)
    }

    /// Whether the rest of the line could be what comes next: another row, or the next maze.
    fn may_follow(&mut self, cols: usize, last: bool) -> Result<bool, InputError> {
        let rest = self.ahead(LOOKAHEAD)?;
        let too_short =
            || rest.iter().filter(|byte| byte.is_ascii_graphic() && **byte != b',').take(cols).count() < cols;
        Ok(rest.len() == LOOKAHEAD || if last { after_size(rest).is_some() } else { !too_short() })
    }

    /// Counts the cells that are too many, unless the first of them is no cell at all.
    fn long_row(&mut self, cols: usize) -> Result<InputError, InputError> {
        let (place, mut found) = (self.place(), cols);
        while found <= *Maze::SIDES.end() {
            match self.next()? {
                Token::Char(c) => match cell(c) {
                    Ok(_) => found += 1,
                    Err(fault) if found == cols => return Ok(place.refuse(fault)),
                    Err(_) => break,
                },
                Token::Gap => {}
                Token::LineEnd | Token::End => break,
            }
        }
        Ok(place.refuse(InputFault::RowLength { found, cols }))
    }
}
