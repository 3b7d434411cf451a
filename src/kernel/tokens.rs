//! The pieces of a line. Each function reads one from the front of `text`, and gives what follows it.

use super::maze::Pos;

/// Whether a byte is white space that may end a line.
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\t' || byte == b'\r' || byte == b'\x0c'
}

/// Any number of blanks.
#[inline(always)]
pub fn skip_blanks(text: &[u8]) -> &[u8] {
    let mut rest = text;
    for &byte in text {
        if !is_blank(byte) {
            break;
        }
        rest = &rest[1..];
    }
    rest
}

/// Any number of blanks, and a line feed.
#[inline(always)]
pub fn line_end(text: &[u8]) -> Option<&[u8]> {
    // Nearly every line has no blank, and is quicker to read without the loop.
    if let Some(rest) = text.strip_prefix(b"\n") {
        return Some(rest);
    }
    skip_blanks(text).strip_prefix(b"\n")
}

/// One decimal digit.
#[inline(always)]
fn digit(text: &[u8]) -> Option<(usize, &[u8])> {
    let (&byte, rest) = text.split_first()?;
    let value = usize::from(byte).wrapping_sub(usize::from(b'0'));
    if value < 10 { Some((value, rest)) } else { None }
}

/// A number with no leading zero. It stops after nine digits, which hold any fastest time.
#[inline(always)]
pub fn number(text: &[u8]) -> Option<(usize, &[u8])> {
    let (mut value, mut rest) = digit(text)?;
    if value == 0 {
        return Some((value, rest));
    }
    for _ in 0..8_usize {
        let Some((next, after)) = digit(rest) else { break };
        value = value * 10 + next;
        rest = after;
    }
    Some((value, rest))
}

/// A position such as `(3,14)`.
#[inline(always)]
pub fn position(text: &[u8]) -> Option<(Pos, &[u8])> {
    let text = text.strip_prefix(b"(")?;
    let (row, text) = number(text)?;
    let text = text.strip_prefix(b",")?;
    let (col, text) = number(text)?;
    let text = text.strip_prefix(b")")?;
    Some((Pos { row, col }, text))
}
