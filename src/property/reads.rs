//! The same bytes, arriving in different pieces.

use crate::generate::dice::Dice;
use std::io::{self, Read};

pub(super) struct Pieces<'a> {
    bytes: &'a [u8],
    /// The longest read.
    most: usize,
    dice: Dice,
}

/// A byte at a time, which keeps every shortcut for buffered text shut, and in short and long
/// pieces, which move the buffer's end about.
pub(super) fn splits(bytes: &[u8]) -> [Pieces<'_>; 3] {
    [1, 40, 5000].map(|most| Pieces::new(bytes, most))
}

impl<'a> Pieces<'a> {
    pub fn new(bytes: &'a [u8], most: usize) -> Self {
        Self { bytes, most, dice: Dice::new(bytes.len() as u64) }
    }
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.dice.below(16) == 0 {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let length = buffer.len().min(1 + self.dice.below(self.most));
        self.bytes.read(&mut buffer[..length])
    }
}
