//! Writes routes as the official transcript, in bounded memory.
//!
//! No number is formatted while it runs: its digits are copied from one table. The judge spells the
//! wording for itself.

use crate::maze::Pos;
use crate::route::{Route, Step};
use std::io::{self, Read};
use std::{fmt, iter};

/// More than the longest line, with the spare bytes that are written after a number.
const LINE: usize = 96;
/// Enough for the ten lines of a step with the longest fight, and for one more.
const ROOM: usize = 10 * 40 + LINE;

/// `0000` to `9999`, each with the count of its digits when it has no leading zero.
static DIGITS: [([u8; 4], u8); 10_000] = {
    let mut table = [([0; 4], 1); 10_000];
    let mut n = 0;
    while n < 10_000 {
        let digits = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        let text = (u32::from_le_bytes(digits) + u32::from_le_bytes(*b"0000")).to_le_bytes();
        table[n] = (text, if n == 0 { 1 } else { n.ilog10() as u8 + 1 });
        n += 1;
    }
    table
};

/// The text of a number below 10,000: the first `len` of these bytes.
#[derive(Clone, Copy)]
struct Number {
    bytes: [u8; 4],
    len: usize,
}

impl Number {
    #[inline(always)]
    fn of(n: usize) -> Self {
        let (padded, len) = DIGITS[n];
        // The remainder changes nothing, but it shows the compiler that a line stays in its buffer.
        let len = len % 8;
        let zeros = 4_u32.wrapping_sub(len.into());
        Self {
            bytes: u32::from_le_bytes(padded).wrapping_shr(zeros.wrapping_mul(8)).to_le_bytes(),
            len: len.into(),
        }
    }
}

/// One line as it is written. Its buffer has a fixed size, so that no piece needs a bounds check.
struct Line<'a> {
    buffer: &'a mut [u8; LINE],
    len: usize,
}

impl<'a> Line<'a> {
    #[inline(always)]
    fn at_start_of(buffer: &'a mut [u8]) -> Self {
        Self { buffer: buffer.first_chunk_mut().expect("there is room for a step and its fight"), len: 0 }
    }

    #[inline(always)]
    fn text(self, text: &[u8]) -> Self {
        self.buffer[self.len..self.len + text.len()].copy_from_slice(text);
        Self { len: self.len + text.len(), ..self }
    }

    #[inline(always)]
    fn number(self, number: Number) -> Self {
        Self { len: self.len + number.len, ..self.text(&number.bytes) }
    }

    #[inline(always)]
    fn seconds(self, seconds: u32) -> Self {
        let (high, low) = (seconds as usize / 10_000, seconds as usize % 10_000);
        match high {
            0 => self.number(Number::of(low)),
            1..10_000 => self.number(Number::of(high)).text(&DIGITS[low].0),
            _ => self.number(Number::of(high / 10_000)).text(&DIGITS[high % 10_000].0).text(&DIGITS[low].0),
        }
    }

    /// A position without its brackets.
    #[inline(always)]
    fn position(self, [row, col]: [Number; 2]) -> Self {
        self.number(row).text(b",").number(col)
    }
}

/// Consecutive lines of one case.
#[derive(Clone, Copy)]
struct Part<'a> {
    /// If this part opens the case, the time that its header states, which is `None` for no route.
    header: Option<Option<u32>>,
    steps: &'a [Step],
    /// Where the hero is before those steps, and the seconds that he has taken.
    at: Pos,
    seconds: u32,
    /// Whether `FINISH` comes last.
    closes: bool,
}

impl<'a> Part<'a> {
    const EMPTY: Self = Self { header: None, steps: &[], at: Pos::START, seconds: 0, closes: false };

    fn whole(answer: &'a Option<Route>) -> Self {
        let (header, steps) = (Some(answer.as_ref().map(Route::seconds)), answer.as_ref().map(Route::steps));
        Self { header, steps: steps.unwrap_or_default(), closes: true, ..Self::EMPTY }
    }

    /// Takes off the front of this part, up to and including `count` steps.
    fn split_off(&mut self, count: usize) -> Self {
        let (steps, rest) = self.steps.split_at(count.min(self.steps.len()));
        let front = Self { steps, closes: self.closes && rest.is_empty(), ..*self };
        let at = steps.iter().fold(self.at, |at, step| step.from(at));
        let seconds = self.seconds + steps.iter().map(|step| u32::from(step.cost())).sum::<u32>();
        *self = Self { header: None, steps: rest, at, seconds, closes: !front.closes };
        front
    }

    /// Takes off as many lines as fit in `buffer`, which has [`ROOM`], and gives their length.
    #[inline(always)]
    fn write(&mut self, buffer: &mut [u8]) -> usize {
        let line = Line::at_start_of(buffer);
        let mut len = match self.header.take() {
            Some(Some(seconds)) => {
                let line = line.text(b"It takes ").seconds(seconds);
                line.text(b" seconds to reach the target position, let me show you the way.\n").len
            }
            Some(None) => line.text(b"God please help our poor hero.\n").len,
            None => 0,
        };
        let spell = |at: Pos| [Number::of(at.row), Number::of(at.col)];
        let (mut steps, mut at, mut second) = (self.steps, self.at, self.seconds);
        let mut here = spell(at);
        while len + ROOM <= buffer.len()
            && let Some(step) = steps.split_off_first()
        {
            second += 1;
            let line = Line::at_start_of(&mut buffer[len..]).seconds(second).text(b"s:(").position(here);
            at = step.from(at);
            here = spell(at);
            len += line.text(b")->(").position(here).text(b")\n").len;
            for _ in 1..step.cost() {
                second += 1;
                let line = Line::at_start_of(&mut buffer[len..]).seconds(second).text(b"s:FIGHT AT (");
                len += line.position(here).text(b")\n").len;
            }
        }
        (self.steps, self.at, self.seconds) = (steps, at, second);
        if steps.is_empty() && std::mem::take(&mut self.closes) {
            len += Line::at_start_of(&mut buffer[len..]).text(b"FINISH\n").len;
        }
        len
    }

    fn is_empty(&self) -> bool {
        self.header.is_none() && self.steps.is_empty() && !self.closes
    }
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
    /// What is left of the case that is being written.
    part: Part<'a>,
    /// The cases after it.
    answers: &'a [Option<Route>],
    /// Text that a reader's buffer was too small for.
    spill: io::Cursor<Vec<u8>>,
}

impl<'a> Transcript<'a> {
    /// The transcript of `answers`, one case each.
    pub fn new(answers: &'a [Option<Route>]) -> Self {
        Self { part: Part::EMPTY, answers, spill: io::Cursor::default() }
    }

    /// The same text as [`new`](Self::new) gives, in pieces of one case and at most `steps` steps,
    /// so that several threads can write it.
    #[doc(hidden)]
    pub fn pieces(answers: &'a [Option<Route>], steps: usize) -> impl Iterator<Item = Self> {
        let split = move |mut rest: Part<'a>| {
            iter::from_fn(move || (!rest.is_empty()).then(|| rest.split_off(steps)))
        };
        answers.iter().map(Part::whole).flat_map(split).map(|part| Self { part, ..Self::new(&[]) })
    }

    /// Writes whole lines while there is [`ROOM`], and gives their length.
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let mut len = 0;
        while len + ROOM <= buffer.len() {
            if self.part.is_empty() {
                let Some(answer) = self.answers.split_off_first() else { break };
                self.part = Part::whole(answer);
            }
            len += self.part.write(&mut buffer[len..]);
        }
        len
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
    use super::{LINE, Line, Transcript};

    #[test]
    fn the_pieces_of_a_transcript_join_up_to_it() {
        let mazes =
            crate::parse("1 1\n.\n2 2\n.X\nX.\n5 3\n.X.\n2X1\n.X.\n.X9\n..3\n3 5\n.X...\n.X.X4\n.7.X.\n")
                .unwrap();
        let routes: Vec<_> = mazes.iter().map(crate::solve).collect();
        for steps in 1..12 {
            let joined: String = Transcript::pieces(&routes, steps).map(|piece| piece.to_string()).collect();
            assert_eq!(joined, Transcript::new(&routes).to_string(), "{steps}");
        }
    }

    /// A route that reaches a ninth digit is too long for a quick test.
    #[test]
    fn seconds_of_every_length_are_spelled() {
        for n in
            (0..10).flat_map(|power| [10_u32.pow(power) - 1, 10_u32.pow(power), u32::MAX / 10_u32.pow(power)])
        {
            let mut buffer = [0; LINE];
            let len = Line::at_start_of(&mut buffer).seconds(n).len;
            assert_eq!(&buffer[..len], n.to_string().as_bytes());
        }
    }
}
