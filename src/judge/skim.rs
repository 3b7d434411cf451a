//! A shortcut over the lines that are right, tidy and already buffered.
//!
//! Most of a right line is known before it is read: its number, and the position of the hero. So
//! those are compared as bytes, and only a step's destination is parsed. The rules stay the
//! [`Hero`]'s. At the first line that is anything else it stops, with nothing of that line done,
//! and so the plain parser alone reaches and words every rejection.

use super::hero::Hero;
use crate::maze::Pos;

/// More than any line that is skimmed, and the widest comparison at its end.
const SIGHT: usize = 64;

/// Plays lines from the head of `text`, and gives how many, and their length.
pub(super) fn skim(hero: &mut Hero, text: &[u8]) -> (u64, usize) {
    let (before, mut rest) = (hero.seconds(), text);
    let mut second = Decimal::of(before + 1);
    let (row, col) = (Decimal::of(hero.at().row as u64), Decimal::of(hero.at().col as u64));
    let mut here = Text::of(b"(").then(row.text()).then(Text::of(b",")).then(col.text()).then(Text::of(b")"));
    while hero.seconds() < Decimal::LIMIT
        && let Some(line) = rest.first_chunk::<SIGHT>()
        && let Some(length) = play(hero, line, second, &mut here)
    {
        rest = &rest[length..];
        second = second.next();
    }
    (hero.seconds() - before, text.len() - rest.len())
}

/// Plays one line and gives its length. `here` spells the hero's position, before and after.
#[inline(always)]
fn play(hero: &mut Hero, line: &[u8; SIGHT], second: Decimal, here: &mut Text) -> Option<usize> {
    let act = second.text().strip(line)?.strip_prefix(b"s:")?;
    let rest = if let Some(place) = act.strip_prefix(b"FIGHT AT ") {
        let rest = line_end(here.strip(place)?)?;
        hero.fight(hero.at()).ok()?;
        rest
    } else {
        let place = here.strip(act)?.strip_prefix(b"->")?;
        let (row, rest) = coordinate(place.strip_prefix(b"(")?, b',')?;
        let (col, rest) = coordinate(rest, b')')?;
        *here = Text::head(place, place.len() - rest.len())?;
        let rest = line_end(rest)?;
        hero.step(hero.at(), Pos { row, col }).ok()?;
        rest
    };
    Some(SIGHT - rest.len())
}

#[inline(always)]
fn line_end(text: &[u8]) -> Option<&[u8]> {
    text.strip_prefix(b"\n").or_else(|| text.strip_prefix(b"\r\n"))
}

/// A number of up to four digits with no leading zero, and what follows the `close` after it.
#[inline(always)]
fn coordinate(text: &[u8], close: u8) -> Option<(usize, &[u8])> {
    let (bytes, mut value) = (text.first_chunk::<5>()?, 0);
    for digits in 1..5 {
        value = value * 10 + char::from(bytes[digits - 1]).to_digit(10)? as usize;
        if bytes[digits] == close {
            return Some((value, &text[digits + 1..]));
        } else if value == 0 {
            break;
        }
    }
    None
}

/// Fewer than 16 bytes of text in one number, the first byte lowest, with zeros above the last.
#[derive(Clone, Copy)]
struct Text {
    bytes: u128,
    len: usize,
}

impl Text {
    fn of(&[byte]: &[u8; 1]) -> Self {
        Self { bytes: byte.into(), len: 1 }
    }

    #[inline(always)]
    fn head(text: &[u8], len: usize) -> Option<Self> {
        const KEEP: [u8; 32] = *b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";
        let word = |bytes: &[u8]| bytes.first_chunk().map(|&bytes| u128::from_le_bytes(bytes));
        Some(Self { bytes: word(text)? & word(&KEEP[16 - len % 16..])?, len: len % 16 })
    }

    fn then(self, next: Self) -> Self {
        Self { bytes: self.bytes + (next.bytes << (8 * self.len)), len: self.len + next.len }
    }

    /// What follows, if `text` starts with this.
    #[inline(always)]
    fn strip(self, text: &[u8]) -> Option<&[u8]> {
        let head = Self::head(text, self.len)?;
        (head.bytes == self.bytes).then(|| &text[head.len..])
    }
}

/// A number as decimal digits, one to a byte, the last digit lowest.
#[derive(Clone, Copy)]
struct Decimal {
    digits: u64,
    len: usize,
}

impl Decimal {
    /// Eight digits hold this, and the two numbers after it.
    const LIMIT: u64 = 99_999_997;

    /// The last eight digits of `number`.
    fn of(mut number: u64) -> Self {
        let (mut digits, mut len) = (0, 0);
        while len == 0 || (number != 0 && len < 8) {
            digits += (number % 10) << (8 * len);
            (number, len) = (number / 10, len + 1);
        }
        Self { digits, len }
    }

    /// Adding 246 to each digit makes a 9 overflow its byte, so the processor does the carrying.
    /// The digits that carried are left at 0, and the others give their 246 back.
    #[inline(always)]
    fn next(self) -> Self {
        const BIAS: u64 = u64::from_le_bytes([246; 8]);
        let sum = self.digits + BIAS + 1;
        let carried = sum.trailing_zeros() as usize / 8;
        let digits = sum - (BIAS << (8 * carried));
        if carried == self.len { Self { digits, len: carried + 1 } } else { Self { digits, ..self } }
    }

    #[inline(always)]
    fn text(self) -> Text {
        let ascii = self.digits + u64::from_le_bytes([b'0'; 8]);
        Text { bytes: (ascii.swap_bytes() >> (64 - 8 * self.len)).into(), len: self.len }
    }
}

/// A shortcut that is never taken gives right verdicts too, so only these tests can miss it.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Maze;

    #[test]
    fn tidy_lines_are_skimmed_and_the_first_other_is_left() {
        let maze = Maze::new(1, 1200, format!(".{}", "1".repeat(1199))).unwrap();
        for end in ["\n", "\r\n"] {
            let lines = |col| {
                format!(
                    "{}s:(0,{})->(0,{col}){end}{}s:FIGHT AT (0,{col}){end}",
                    2 * col - 1,
                    col - 1,
                    2 * col
                )
            };
            let tidy: String = (1..1199).map(lines).collect();
            let text = format!("{tidy}2397s:(0,1198)->(0,1199){:64}", "");
            assert_eq!(skim(&mut Hero::new(&maze, &mut Vec::new()), text.as_bytes()), (2396, tidy.len()));
        }
    }

    #[test]
    fn a_decimal_counts_across_each_power_of_ten() {
        for number in (0..8).flat_map(|power| [1, 2, 9].map(|first| first * 10_u64.pow(power))) {
            for decimal in [Decimal::of(number), Decimal::of(number - 1).next()] {
                assert_eq!(
                    decimal.text().strip(format!("{number}{:16}", "").as_bytes()),
                    Some(&[b' '; 16][..])
                );
            }
        }
    }

    #[test]
    fn skimming_stops_before_a_ninth_digit() {
        let mut cells = vec![b'9'; 1001 * 10_000];
        cells[0] = b'.';
        let (maze, mut scratch) = (Maze::new(1001, 10_000, cells).unwrap(), Vec::new());
        let mut hero = Hero::new(&maze, &mut scratch);
        for (row, col) in (1..=10_000_000).map(|step| (step / 10_000, step % 10_000)) {
            hero.finish_fight();
            hero.step(hero.at(), Pos { row, col: if row % 2 == 0 { col } else { 9999 - col } }).unwrap();
        }
        let text: String =
            (99_999_992..100_000_010).map(|second| format!("{second}s:FIGHT AT (1000,0)\n")).collect();
        assert_eq!(skim(&mut hero, text.as_bytes()).0, 6);
        hero.finish_fight();
        assert_eq!(hero.seconds(), 100_000_000);
        assert_eq!(skim(&mut hero, text.as_bytes()), (0, 0));
    }
}
