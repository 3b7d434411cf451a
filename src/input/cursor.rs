//! A place in a stream of text, with a bounded view ahead.
//!
//! It never waits for bytes past the end of the current line, so a typist is answered at once, and
//! what it shows does not depend on how the reads were split.

use super::error::{InputError, InputFault};
use crate::text::{Decoded, decode};
use std::io::{self, Read};

/// How far along a line the parser can see.
pub(super) const LOOKAHEAD: usize = 1024;
const MOST_BUFFERED: usize = 128 * 1024;

/// One character, as the input's grammar sees it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// White space or a comma.
    Gap,
    LineEnd,
    End,
    Char(char),
}

pub(super) fn is_gap(c: char) -> bool {
    // Joining files leaves their byte order marks in the middle.
    c.is_whitespace() || matches!(c, ',' | '\u{feff}')
}

/// A line and a column, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn refuse(self, fault: InputFault) -> InputError {
        InputError { line: self.line, column: self.column, fault }
    }
}

/// All that moves as the cursor advances. It can be put back while nothing more has been read.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub place: Place,
    offset: usize,
    after_cr: bool,
}

pub(super) struct Cursor<R> {
    source: Decoded<R>,
    buffer: Vec<u8>,
    filled: usize,
    ended: bool,
    /// While false, running out of buffered bytes is an error instead of a read.
    pub may_read: bool,
    pub mark: Mark,
}

impl<R: Read> Cursor<R> {
    pub fn new(source: R) -> Self {
        let mark = Mark { place: Place { line: 1, column: 1 }, offset: 0, after_cr: false };
        Self {
            source: decode(source),
            buffer: vec![0; 4 * LOOKAHEAD],
            filled: 0,
            ended: false,
            may_read: true,
            mark,
        }
    }

    pub fn place(&self) -> Place {
        self.mark.place
    }

    /// What has been read and not yet taken.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.mark.offset..self.filled]
    }

    /// Takes whole lines of the buffer: `bytes` in all, ending in a line feed.
    pub fn take_lines(&mut self, bytes: usize, lines: usize) {
        let place = Place { line: self.place().line + lines as u64, column: 1 };
        self.mark = Mark { place, offset: self.mark.offset + bytes, after_cr: false };
    }

    /// The rest of the line, or its next `most` bytes.
    pub fn ahead(&mut self, most: usize) -> Result<&[u8], InputError> {
        loop {
            let view = &self.buffered()[..most.min(self.buffered().len())];
            let line_end = view.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            if line_end.is_some() || view.len() == most || self.ended {
                return Ok(&self.buffered()[..line_end.unwrap_or(view.len())]);
            }
            self.read().map_err(|error| self.place().refuse(InputFault::Io(error)))?;
        }
    }

    pub fn peek(&mut self) -> Result<Token, InputError> {
        Ok(self.token()?.0)
    }

    pub fn next(&mut self) -> Result<Token, InputError> {
        let (token, bytes) = self.token()?;
        let first = self.buffered().first().copied();
        let Mark { place, offset, after_cr } = &mut self.mark;
        match token {
            Token::End => {}
            Token::LineEnd if *after_cr && first == Some(b'\n') => {}
            Token::LineEnd => *place = Place { line: place.line + 1, column: 1 },
            Token::Gap | Token::Char(_) => place.column += 1,
        }
        *offset += bytes;
        *after_cr = first == Some(b'\r');
        Ok(token)
    }

    /// Takes tokens while they are `wanted`, and shows the first that is not.
    pub fn skip(&mut self, wanted: impl Fn(Token) -> bool) -> Result<Token, InputError> {
        loop {
            match self.peek()? {
                token if token != Token::End && wanted(token) => self.next()?,
                token => return Ok(token),
            };
        }
    }

    /// The next token and its length in bytes.
    #[inline]
    fn token(&mut self) -> Result<(Token, usize), InputError> {
        let c = match self.buffered().first() {
            Some(&byte) if byte.is_ascii() => char::from(byte),
            _ => match self.ahead(4)?.utf8_chunks().next().map(|chunk| chunk.valid().chars().next()) {
                Some(Some(c)) => c,
                Some(None) => return Ok((Token::Char(char::REPLACEMENT_CHARACTER), 1)),
                None if self.buffered().is_empty() => return Ok((Token::End, 0)),
                None => '\n',
            },
        };
        let token = match c {
            '\n' | '\r' => Token::LineEnd,
            _ if is_gap(c) => Token::Gap,
            _ => Token::Char(c),
        };
        Ok((token, c.len_utf8()))
    }

    fn read(&mut self) -> io::Result<()> {
        if !self.may_read {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        // The buffer grows only while reads fill it, so a small input stays cheap.
        if self.filled == self.buffer.len() {
            self.buffer.resize(MOST_BUFFERED.min(self.filled * 8), 0);
        }
        self.buffer.copy_within(self.mark.offset..self.filled, 0);
        self.filled -= self.mark.offset;
        self.mark.offset = 0;
        match self.source.read(&mut self.buffer[self.filled..])? {
            0 => self.ended = true,
            bytes => self.filled += bytes,
        }
        Ok(())
    }
}
