//! Writes routes as the official transcript, in bounded memory.
//!
//! No number is formatted while it runs: a line is five or six eight-byte stores of pieces cut from
//! one table of digits. The judge spells the wording for itself.

use crate::maze::Pos;
use crate::route::{Route, Step};
use std::fmt;
use std::io::{self, Read};

/// Enough for a header, or a step with the longest fight, and for the last store's overhang.
const ROOM: usize = 384;

/// `0000` to `9999`.
static DIGITS: [[u8; 4]; 10_000] = {
    let mut table = [[0; 4]; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n] = [
            b'0' + (n / 1000) as u8,
            b'0' + (n / 100 % 10) as u8,
            b'0' + (n / 10 % 10) as u8,
            b'0' + (n % 10) as u8,
        ];
        n += 1;
    }
    table
};

/// Up to eight bytes of text in a register, the first lowest.
#[derive(Clone, Copy)]
struct Piece {
    bytes: u64,
    len: usize,
}

impl Piece {
    #[inline]
    fn of<const N: usize>(text: &[u8; N]) -> Self {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(text);
        Self { bytes: u64::from_le_bytes(bytes), len: N }
    }

    /// A number below 10,000.
    #[inline]
    fn number(n: usize) -> Self {
        let zeros = usize::from(n < 10) + usize::from(n < 100) + usize::from(n < 1000);
        Self { bytes: Self::of(&DIGITS[n]).bytes >> (8 * zeros), len: 4 - zeros }
    }

    #[inline]
    fn then(self, next: Self) -> Self {
        Self { bytes: self.bytes + (next.bytes << (8 * self.len)), len: self.len + next.len }
    }
}

/// Appends to a buffer that has [`ROOM`].
struct Writer<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl Writer<'_> {
    #[inline]
    fn text(&mut self, text: &[u8]) {
        self.buffer[self.len..self.len + text.len()].copy_from_slice(text);
        self.len += text.len();
    }

    #[inline]
    fn piece(&mut self, piece: Piece) {
        self.buffer[self.len..self.len + 8].copy_from_slice(&piece.bytes.to_le_bytes());
        self.len += piece.len;
    }

    /// Any number of seconds, and up to four bytes after it.
    #[inline(always)]
    fn seconds(&mut self, n: u32, after: Piece) {
        let (high, low) = (n as usize / 10_000, n as usize % 10_000);
        if high == 0 {
            return self.piece(Piece::number(low).then(after));
        }
        match high {
            ..10_000 => self.piece(Piece::number(high)),
            _ => self.piece(Piece::number(high / 10_000).then(Piece::of(&DIGITS[high % 10_000]))),
        }
        self.piece(Piece::of(&DIGITS[low]).then(after));
    }
}

/// A position's text in two pieces: `(row,` and `col)`.
#[inline]
fn spell(at: Pos) -> [Piece; 2] {
    [
        Piece::of(b"(").then(Piece::number(at.row)).then(Piece::of(b",")),
        Piece::number(at.col).then(Piece::of(b")")),
    ]
}

/// The official output for some answers, each a route or `None`. Print it, or read it in pieces.
///
/// ```
/// let routes = [ignatius::solve(&ignatius::parse("1 2\n.1")?[0]), None];
/// let expected = "\
/// It takes 2 seconds to reach the target position, let me show you the way.
/// 1s:(0,0)->(0,1)
/// 2s:FIGHT AT (0,1)
/// FINISH
/// God please help our poor hero.
/// FINISH
/// ";
/// assert_eq!(ignatius::Transcript::new(&routes).to_string(), expected);
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
#[derive(Clone)]
pub struct Transcript<'a> {
    /// The cases not yet opened.
    answers: &'a [Option<Route>],
    /// The steps left in the open case, if there is one.
    steps: Option<&'a [Step]>,
    at: Pos,
    second: u32,
    /// Text that a reader's buffer was too small for.
    spill: io::Cursor<Vec<u8>>,
}

impl<'a> Transcript<'a> {
    /// The transcript of `answers`, one case each.
    pub fn new(answers: &'a [Option<Route>]) -> Self {
        Self { answers, steps: None, at: Pos::START, second: 0, spill: io::Cursor::default() }
    }

    /// Writes whole lines while there is [`ROOM`], and gives their length.
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let mut writer = Writer { buffer, len: 0 };
        while writer.len + ROOM <= writer.buffer.len() {
            match self.steps {
                Some([]) => {
                    writer.text(b"FINISH\n");
                    self.steps = None;
                }
                Some(steps) => self.steps = Some(self.walk(steps, &mut writer)),
                None => match self.answers.split_off_first() {
                    Some(answer) => self.open(answer.as_ref(), &mut writer),
                    None => break,
                },
            }
        }
        writer.len
    }

    fn open(&mut self, answer: Option<&'a Route>, writer: &mut Writer) {
        match answer {
            Some(route) => {
                writer.text(b"It takes ");
                writer.seconds(route.seconds(), Piece::of(b" "));
                writer.text(b"seconds to reach the target position, let me show you the way.\n");
            }
            None => writer.text(b"God please help our poor hero.\n"),
        }
        (self.steps, self.at, self.second) = (Some(answer.map_or(&[][..], Route::steps)), Pos::START, 0);
    }

    /// Writes as many steps as fit, and gives the rest.
    #[inline(always)]
    fn walk(&mut self, mut steps: &'a [Step], writer: &mut Writer) -> &'a [Step] {
        let (mut at, mut second) = (self.at, self.second);
        let [mut row, mut col] = spell(at);
        while writer.len + ROOM <= writer.buffer.len()
            && let Some(step) = steps.split_off_first()
        {
            second += 1;
            writer.seconds(second, Piece::of(b"s:"));
            writer.piece(row);
            writer.piece(col.then(Piece::of(b"->")));
            at = step.from(at);
            [row, col] = spell(at);
            let end = col.then(Piece::of(b"\n"));
            writer.piece(row);
            writer.piece(end);
            for _ in 1..step.cost() {
                second += 1;
                writer.seconds(second, Piece::of(b"s:"));
                writer.text(b"FIGHT AT ");
                writer.piece(row);
                writer.piece(end);
            }
        }
        (self.at, self.second) = (at, second);
        steps
    }
}

impl Read for Transcript<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.spill.read(buffer)? {
            0 if buffer.len() >= ROOM => Ok(self.fill(buffer)),
            0 if !buffer.is_empty() => {
                let mut spill = [0; ROOM];
                let len = self.fill(&mut spill);
                self.spill = io::Cursor::new(spill[..len].to_vec());
                self.spill.read(buffer)
            }
            len => Ok(len),
        }
    }
}

impl fmt::Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut rest, mut buffer) = (self.clone(), [0; 4096]);
        while let Ok(len @ 1..) = rest.read(&mut buffer) {
            f.write_str(str::from_utf8(&buffer[..len]).expect("a transcript is ASCII"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::{Piece, Writer};

    /// A route that reaches a ninth digit is too long for a quick test.
    #[test]
    fn seconds_of_every_length_are_spelled() {
        for n in
            (0..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power), u32::MAX / 10_u32.pow(power)])
        {
            let mut writer = Writer { buffer: &mut [0; 32], len: 0 };
            writer.seconds(n, Piece::of(b"s:"));
            assert_eq!(&writer.buffer[..writer.len], format!("{n}s:").as_bytes());
        }
    }
}
