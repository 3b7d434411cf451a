//! Judges a transcript as its bytes arrive. It says whether the text is right, and never why not.
//!
//! A right case is a header, one line for each second of the fastest time, and `FINISH`. A route that
//! returns to a cell cannot arrive in that time, so no record of visited cells is needed.
//!
//! The caller makes a [`Replay`] for each case in turn, and feeds it until it accepts or refuses. What
//! is left after the last case goes to [`may_follow_last_case`].

use super::maze::{Maze, Pos};
use super::tokens::{is_blank, line_end, number, position, skip_blanks};

/// What the caller feeds after the output's own bytes. It ends a last line that has no line feed.
pub const END_OF_OUTPUT: &[u8] = b"\n";

/// How much of an unfinished line is kept. Every right line is shorter, so only blanks may follow.
pub const LONGEST_LINE: usize = 160;

/// Where the lines so far have left the hero.
#[derive(Clone, Copy)]
pub struct Hero {
    /// The cell that he is in.
    pub at: Pos,
    /// The seconds that he must still fight there.
    pub fight_left: usize,
}

/// Reads the header that states `fastest`.
fn header(fastest: Option<u32>, text: &[u8]) -> Option<&[u8]> {
    let Some(seconds) = fastest else {
        return text.strip_prefix(b"God please help our poor hero.");
    };
    let text = text.strip_prefix(b"It takes ")?;
    let (claimed, text) = number(text)?;
    if claimed != seconds as usize {
        return None;
    }
    text.strip_prefix(b" seconds to reach the target position, let me show you the way.")
}

/// Reads what the hero does in one second: a fight while he has one left, and otherwise a legal step.
#[inline(always)]
fn event<'t>(maze: &Maze, hero: Hero, text: &'t [u8]) -> Option<(Hero, &'t [u8])> {
    if hero.fight_left > 0 {
        let text = text.strip_prefix(b"FIGHT AT ")?;
        let (at, text) = position(text)?;
        if at != hero.at {
            return None;
        }
        return Some((Hero { at, fight_left: hero.fight_left - 1 }, text));
    }
    let (from, text) = position(text)?;
    if from != hero.at {
        return None;
    }
    let text = text.strip_prefix(b"->")?;
    let (to, text) = position(text)?;
    let fight = maze.step(from, to)?;
    Some((Hero { at: to, fight_left: usize::from(fight) }, text))
}

/// The judging of one case.
pub struct Replay<'m> {
    maze: &'m Maze,
    fastest: Option<u32>,
    /// How many lines must stand between the header and `FINISH`.
    seconds: usize,
    /// How many lines have been accepted. After the header, that is the number of the next second.
    lines: usize,
    hero: Hero,
    /// The start of a line whose end has not yet been read.
    unfinished: Vec<u8>,
}

impl<'m> Replay<'m> {
    /// Starts a case. `fastest` is what [`confirm`](super::confirm) gave for this maze.
    pub fn new(maze: &'m Maze, fastest: Option<u32>) -> Replay<'m> {
        let hero = Hero { at: Pos::START, fight_left: 0 };
        let seconds = fastest.unwrap_or(0) as usize;
        Replay { maze, fastest, seconds, lines: 0, hero, unfinished: Vec::new() }
    }

    /// Whether the whole case has been read, and is right.
    #[inline(always)]
    pub fn is_accepted(&self) -> bool {
        self.lines == self.seconds + 2
    }

    /// Reads a line that may come next, up to its last visible character.
    #[inline(always)]
    fn line<'t>(&self, text: &'t [u8]) -> Option<(Hero, &'t [u8])> {
        if self.lines == 0 {
            let text = header(self.fastest, text)?;
            return Some((self.hero, text));
        }
        if self.lines <= self.seconds {
            let (second, text) = number(text)?;
            if second != self.lines {
                return None;
            }
            let text = text.strip_prefix(b"s:")?;
            return event(self.maze, self.hero, text);
        }
        let arrived = self.hero.at == self.maze.target() && self.hero.fight_left == 0;
        if self.lines != self.seconds + 1 || !(arrived || self.fastest.is_none()) {
            return None;
        }
        let text = text.strip_prefix(b"FINISH")?;
        Some((self.hero, text))
    }

    /// Takes one byte. It is kept until its line ends, and then the line is judged.
    #[cold]
    fn feed_byte<'t>(&mut self, bytes: &'t [u8]) -> Option<&'t [u8]> {
        let Some((&byte, rest)) = bytes.split_first() else { return Some(bytes) };
        if byte != b'\n' {
            if self.unfinished.len() < LONGEST_LINE {
                self.unfinished.push(byte);
            } else if !is_blank(byte) {
                return None;
            }
            return Some(rest);
        }
        if let Some((hero, end)) = self.line(&self.unfinished)
            && skip_blanks(end).is_empty()
        {
            self.hero = hero;
            self.lines += 1;
            self.unfinished.clear();
            return Some(rest);
        }
        None
    }

    /// Takes a whole right line from the front of `bytes` if it can, and otherwise one byte. It gives
    /// the bytes that are left, or `None` to refuse the transcript. A refusal changes nothing.
    #[inline(always)]
    pub fn feed<'t>(&mut self, bytes: &'t [u8]) -> Option<&'t [u8]> {
        if self.unfinished.is_empty()
            && let Some((hero, end)) = self.line(bytes)
            && let Some(rest) = line_end(end)
        {
            self.hero = hero;
            self.lines += 1;
            return Some(rest);
        }
        self.feed_byte(bytes)
    }

    /// How far the case has come, for the code that words a refusal: the number of lines accepted,
    /// the hero after them, and the bytes taken since.
    #[inline(always)]
    pub fn progress(&self) -> (usize, Hero, &[u8]) {
        (self.lines, self.hero, &self.unfinished)
    }
}

/// Whether `bytes` hold only blanks and line feeds.
pub fn may_follow_last_case(bytes: &[u8]) -> bool {
    let mut all = true;
    for &byte in bytes {
        all &= is_blank(byte) || byte == b'\n';
    }
    all
}
