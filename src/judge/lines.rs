//! A transcript's lines, in bounded memory, without the white space at their ends.

use crate::kernel::LONGEST_LINE;
use std::io::{self, BufRead, Read};

pub(super) struct Lines<R> {
    source: R,
    line: Vec<u8>,
    /// The number of the line last taken, counted from 1. The end of the output counts as a line.
    pub number: u64,
}

impl<R: BufRead> Lines<R> {
    /// The lines of `source`, which follow `before` others.
    pub fn new(source: R, before: u64) -> Self {
        Self { source, line: Vec::new(), number: before }
    }

    /// Takes a line, and says whether there was one. A cut line ends in `...`, and its rest is
    /// left unread, because it may never end.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.number += 1;
        self.line.clear();
        let length = self.source.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut self.line)?;
        if length == LONGEST_LINE && !self.line.ends_with(b"\n") && !self.rest_is_blank()? {
            self.line.extend(b"...");
        }
        self.line.truncate(self.line.trim_ascii_end().len());
        Ok(length != 0)
    }

    /// The line last taken by [`advance`](Self::advance).
    pub fn line(&self) -> &[u8] {
        &self.line
    }

    /// Takes lines while they are blank, and says whether that reached the end of the output.
    pub fn only_blanks_remain(&mut self) -> io::Result<bool> {
        while self.advance()? {
            if !self.line.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn rest_is_blank(&mut self) -> io::Result<bool> {
        for byte in self.source.by_ref().bytes() {
            match byte? {
                b'\n' => break,
                byte if byte.is_ascii_whitespace() => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}
