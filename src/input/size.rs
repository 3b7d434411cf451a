//! The size line, and the title lines that may stand above the first one.

use super::cursor::{Cursor, Place, SIGHT, Token, is_gap};
use super::error::{InputError, InputFault};
use crate::maze::Maze;
use crate::text::escape;
use std::io::Read;
use std::ops::RangeInclusive;

/// More title lines than this are some other kind of file.
const MOST_TITLES: usize = 1000;
/// How much of a word is kept, for a message to quote.
const LONGEST_WORD: usize = 40;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// If `line` opens with two numbers, the word after them, which is empty where there is none.
pub(super) fn after_size(line: &[u8]) -> Option<String> {
    let line = String::from_utf8_lossy(line);
    let mut words = words(&line);
    (is_number(words.next()?) && is_number(words.next()?))
        .then(|| words.next().unwrap_or_default().to_owned())
}

/// A whole input on one line is no title, even where a mistyped cell is a letter.
fn is_title(line: &[u8]) -> bool {
    String::from_utf8_lossy(line).chars().any(|c| c.is_alphabetic() && !matches!(c, 'x' | 'X'))
        && !after_size(line).is_some_and(|row| row.starts_with('.'))
}

/// The side that a number names, if it is one of `sides`.
pub(super) fn side(number: &str, sides: RangeInclusive<usize>) -> Result<usize, InputFault> {
    let refusal = || InputFault::Side { found: number.to_owned(), least: *sides.start(), most: *sides.end() };
    number.parse().ok().filter(|side| sides.contains(side)).ok_or_else(refusal)
}

impl<R: Read> Cursor<R> {
    /// Skips white space and line ends, and shows what follows.
    pub(super) fn skip_blank(&mut self) -> Result<Token, InputError> {
        self.skip(|token| matches!(token, Token::Gap | Token::LineEnd))
    }

    pub(super) fn skip_titles(&mut self) -> Result<(), InputError> {
        if self.skip_blank()? == Token::End {
            return Ok(());
        }
        let first = self.place();
        for _ in 0..=MOST_TITLES {
            if !is_title(self.ahead(SIGHT)?) {
                return Ok(());
            }
            self.skip(|token| token != Token::LineEnd)?;
            if self.skip_blank()? == Token::End {
                break;
            }
        }
        Err(first.refuse(InputFault::NoMaze))
    }

    /// Reads the rows and the columns.
    pub(super) fn size(&mut self, first_case: bool) -> Result<(usize, usize), InputError> {
        let (rows_place, rows) = self.word()?;
        let (cols_place, cols) = self.word()?;
        let three_numbers = matches!(self.peek()?, Token::Char('0'..='9')) && is_number(&cols);
        if first_case && is_number(&rows) && (cols.is_empty() || three_numbers) {
            return Err(rows_place.refuse(InputFault::CaseCount { found: rows }));
        }
        if !is_number(&rows) || !is_number(&cols) {
            let found = escape(format!("{rows} {cols}").trim_end().as_bytes());
            let fault =
                if first_case { InputFault::NoSize { found } } else { InputFault::NoNextSize { found } };
            return Err(rows_place.refuse(fault));
        }
        Ok((
            side(&rows, Maze::SIDES).map_err(|fault| rows_place.refuse(fault))?,
            side(&cols, Maze::SIDES).map_err(|fault| cols_place.refuse(fault))?,
        ))
    }

    /// Takes a word and the gap after it. An overlong word is cut short, and refused if a number.
    fn word(&mut self) -> Result<(Place, String), InputError> {
        let (place, mut word) = (self.place(), String::new());
        while let Token::Char(c) = self.peek()? {
            if word.len() >= LONGEST_WORD {
                if is_number(&word) {
                    side(&format!("{word}..."), Maze::SIDES).map_err(|fault| place.refuse(fault))?;
                }
                break;
            }
            word.push(c);
            self.next()?;
        }
        self.skip(|token| token == Token::Gap)?;
        Ok((place, word))
    }
}
