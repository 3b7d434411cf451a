//! The size line, and the title lines that may stand above the first one.

use super::cursor::{Cursor, LOOKAHEAD, Place, Token, is_gap};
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
            if !is_title(self.ahead(LOOKAHEAD)?) {
                return Ok(());
            }
            self.skip_title()?;
            if self.skip_blank()? == Token::End {
                break;
            }
        }
        Err(first.refuse(InputFault::NoMaze))
    }

    /// Takes one title line. Skipping a line such as `Case 1: 2 2 .. .9` would lose a case, so it is
    /// refused if it has two numbers, and one of the two words after a number opens like a row.
    fn skip_title(&mut self) -> Result<(), InputError> {
        let (mut numbers, mut words_since_number) = (0, 0);
        while let Token::Char(_) = self.peek()? {
            let (place, word) = self.word()?;
            let is_like_a_row = word.starts_with(['.', 'X', 'x']) && word.contains('.');
            if is_like_a_row && numbers >= 2 && words_since_number < 2 {
                return Err(place.refuse(InputFault::RowInTitle));
            }
            let in_word = word.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
            numbers += in_word;
            words_since_number = if in_word > 0 { 0 } else { words_since_number + 1 };
        }
        Ok(())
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
