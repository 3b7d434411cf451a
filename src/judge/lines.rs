//! A transcript's lines, in bounded memory, without the white space at their ends.

use crate::text::{Decoded, decode};
use std::io::{self, BufRead, BufReader, Read};

/// How much of a line is kept. Every right line is far shorter, so a cut line is never right.
const LONGEST: usize = 160;

pub(super) struct Lines<R> {
    source: BufReader<Decoded<R>>,
    line: Vec<u8>,
    /// The number of the line last taken, counted from 1. The end of the output counts as a line.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source: BufReader::with_capacity(1 << 16, decode(source)), line: Vec::new(), number: 0 }
    }

    /// Takes a line, and says whether there was one. A cut line ends in `...`, and its rest is
    /// left unread, because it may never end.
    pub fn advance(&mut self) -> io::Result<bool> {
        self.number += 1;
        self.line.clear();
        let length = self.source.by_ref().take(LONGEST as u64).read_until(b'\n', &mut self.line)?;
        if length == LONGEST && !self.line.ends_with(b"\n") && !self.rest_is_blank()? {
            self.line.extend(b"...");
        }
        self.line.truncate(self.line.trim_ascii_end().len());
        Ok(length != 0)
    }

    /// What has been read from the source and not yet taken.
    pub fn buffered(&self) -> &[u8] {
        self.source.buffer()
    }

    /// Takes whole lines of what is buffered.
    pub fn skip(&mut self, lines: u64, bytes: usize) {
        self.number += lines;
        self.source.consume(bytes);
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

#[cfg(test)]
mod tests {
    use super::Lines;

    #[test]
    fn the_lines_after_this_one_are_offered_for_skimming() {
        let mut lines = Lines::new(&b"first\nsecond\nthird\n"[..]);
        lines.advance().unwrap();
        assert_eq!(lines.buffered(), b"second\nthird\n");
    }
}
