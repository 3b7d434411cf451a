//! The grammar of one line. The wording is spelled here afresh, not taken from the writer or the
//! kernel.

use super::fault::Fault;
use crate::maze::Pos;
use std::ops::Range;

/// The header, before and after its number.
pub(super) const HEADER: [&str; 2] =
    ["It takes ", " seconds to reach the target position, let me show you the way."];
pub(super) const GIVE_UP: &str = "God please help our poor hero.";
pub(super) const FINISH: &str = "FINISH";

/// A fault, and the bytes of the line that it is about.
pub(super) type FaultSpan = (Fault, Range<usize>);

/// A value, and the bytes of the line that spell it.
pub(super) type Spanned<T> = (T, Range<usize>);

/// What a line says that the hero does.
pub(super) enum Event {
    Move { from: Spanned<Pos>, to: Spanned<Pos> },
    Fight { at: Spanned<Pos> },
}

/// A case's first line: the seconds claimed, or `None` for giving up.
pub(super) fn header(line: &[u8]) -> Result<Option<u64>, FaultSpan> {
    let mut scan = Scanner { line, at: 0 };
    let claimed = match line.first() {
        Some(b'G') => scan.literal(GIVE_UP, "exactly `God please help our poor hero.`").map(|()| None)?,
        Some(b'I') => {
            scan.literal(HEADER[0], "`It takes ` and the number of seconds")?;
            let (seconds, _) = scan.number("the number of seconds, with no sign or leading zero")?;
            scan.literal(
                HEADER[1],
                "exactly ` seconds to reach the target position, let me show you the way.`",
            )?;
            Some(seconds)
        }
        _ => {
            return Err((
                Fault::Syntax { expected: "a case to open with `It takes` or `God please`" },
                0..line.len(),
            ));
        }
    };
    scan.end().map(|()| claimed)
}

/// A line between the header and `FINISH`: its number, and what is done in that second.
pub(super) fn second(line: &[u8]) -> Result<(Spanned<u64>, Event), FaultSpan> {
    let mut scan = Scanner { line, at: 0 };
    let second = scan.number("`FINISH`, or the number of a second with no sign or leading zero")?;
    scan.literal("s:", "`s:` after the number of the second")?;
    let event = if scan.rest().starts_with(b"(") {
        let from = scan.position()?;
        scan.literal("->", "`->` between the two positions")?;
        Event::Move { from, to: scan.position()? }
    } else {
        scan.literal("FIGHT AT ", "a position or `FIGHT AT ` right after `s:`")?;
        Event::Fight { at: scan.position()? }
    };
    scan.end().map(|()| (second, event))
}

struct Scanner<'a> {
    line: &'a [u8],
    at: usize,
}

impl Scanner<'_> {
    fn rest(&self) -> &[u8] {
        &self.line[self.at..]
    }

    /// FaultSpans the next character, or the place where it is missing.
    fn refuse(&self, expected: &'static str) -> FaultSpan {
        let next = self.rest().utf8_chunks().next();
        let length = next
            .map_or(0, |chunk| chunk.valid().chars().next().map_or(chunk.invalid().len(), char::len_utf8));
        (Fault::Syntax { expected }, self.at..self.at + length)
    }

    fn literal(&mut self, text: &str, expected: &'static str) -> Result<(), FaultSpan> {
        if self.rest().starts_with(text.as_bytes()) {
            self.at += text.len();
            return Ok(());
        }
        self.at += self.rest().iter().zip(text.as_bytes()).take_while(|(a, b)| a == b).count();
        Err(self.refuse(expected))
    }

    fn number<T: TryFrom<u64>>(&mut self, expected: &'static str) -> Result<Spanned<T>, FaultSpan> {
        let digits = &self.rest()[..self.rest().iter().take_while(|byte| byte.is_ascii_digit()).count()];
        if matches!(digits, [] | [b'0', _, ..]) {
            return Err(self.refuse(expected));
        }
        let span = self.at..self.at + digits.len();
        let value =
            digits.iter().try_fold(0_u64, |n, digit| n.checked_mul(10)?.checked_add(u64::from(digit - b'0')));
        self.at = span.end;
        match value.map(T::try_from) {
            Some(Ok(value)) => Ok((value, span)),
            _ => Err((Fault::Syntax { expected: "a far smaller number" }, span)),
        }
    }

    fn position(&mut self) -> Result<Spanned<Pos>, FaultSpan> {
        let start = self.at;
        self.literal("(", "`(` to open a position")?;
        let (row, _) = self.number("a row number, with no space, sign or leading zero")?;
        self.literal(",", "`,` between the row and the column")?;
        let (col, _) = self.number("a column number, with no space, sign or leading zero")?;
        self.literal(")", "`)` to close the position")?;
        Ok((Pos { row, col }, start..self.at))
    }

    fn end(&self) -> Result<(), FaultSpan> {
        match self.rest() {
            [] => Ok(()),
            _ => Err((Fault::Syntax { expected: "the end of the line" }, self.at..self.line.len())),
        }
    }
}
