//! Feeds a transcript to the kernel, and words what the kernel refuses.
//!
//! A transcript is accepted only where the kernel accepts it, and rejected only where the kernel
//! refuses it. This file and [`Optimum`] carry bytes and times to the kernel, and so are trusted. The
//! other files here only choose the words of a [`Rejection`].

mod error;
mod explain;
mod fault;
mod hero;
mod history;
mod lines;
mod optimum;
mod rejection;
mod syntax;

pub use crate::kernel::Unconfirmed;
pub use error::JudgeError;
pub use fault::Fault;
pub use optimum::Optimum;
pub use rejection::Rejection;

use crate::kernel::{END_OF_OUTPUT, LONGEST_LINE, Maze, Pos, Replay, may_follow_last_case};
use crate::text::{Decoded, decode};
use explain::Place;
use history::History;
use std::borrow::Borrow;
use std::io::{self, BufRead, BufReader, Chain, Read};

/// Judges a stream, in memory that does not grow with it. Give it each case in turn and then
/// [`finish`](Self::finish); stop at the first error.
///
/// ```
/// use ignatius::{Maze, Solver, judge::Judge};
///
/// let (optimum, _route) = Solver::new().certify(Maze::new(2, 2, ".XX.")?)?;
/// let mut judge = Judge::new(&b"God please help our poor hero.\nFINISH\n"[..]);
/// judge.case(&optimum)?;
/// judge.finish()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Judge<R> {
    source: BufReader<Chain<Decoded<R>, &'static [u8]>>,
    place: Place,
    /// Memory that each case's [`History`] reuses.
    visited: Vec<u64>,
}

impl<R: Read> Judge<R> {
    /// A judge of the transcript in `output`. It buffers for itself.
    pub fn new(output: R) -> Self {
        let source = BufReader::with_capacity(1 << 16, decode(output).chain(END_OF_OUTPUT));
        Self { source, place: Place::default(), visited: Vec::new() }
    }

    /// Judges the next case.
    pub fn case(&mut self, optimum: &Optimum<impl Borrow<Maze>>) -> Result<(), JudgeError> {
        self.replay(optimum.maze(), optimum.seconds(), None)
    }

    /// Judges the next case, and appends to `trail` each cell that the transcript legally enters.
    pub fn trace(
        &mut self,
        optimum: &Optimum<impl Borrow<Maze>>,
        trail: &mut Vec<Pos>,
    ) -> Result<(), JudgeError> {
        self.replay(optimum.maze(), optimum.seconds(), Some(trail))
    }

    /// Checks that nothing follows the last case.
    pub fn finish(mut self) -> Result<(), JudgeError> {
        // A rejection quotes its whole line, which may have begun in an earlier read.
        let mut unfinished = Vec::new();
        loop {
            let bytes = self.source.fill_buf()?;
            if bytes.is_empty() {
                return Ok(());
            }
            if !may_follow_last_case(bytes) {
                return Err(explain::refused_ending(self.place, unfinished.chain(self.source)));
            }
            for &byte in bytes {
                if byte == b'\n' {
                    self.place.lines += 1;
                    unfinished.clear();
                } else if unfinished.len() < LONGEST_LINE {
                    unfinished.push(byte);
                }
            }
            let taken = bytes.len();
            self.source.consume(taken);
        }
    }

    fn replay(
        &mut self,
        maze: &Maze,
        fastest: Option<u32>,
        trail: Option<&mut Vec<Pos>>,
    ) -> Result<(), JudgeError> {
        self.place.case += 1;
        let mut replay = Replay::new(maze, fastest);
        let mut history = History::new(maze, &mut self.visited, trail);
        if !accepts(&mut replay, &mut self.source, &mut history)? {
            return Err(explain::refused_case(
                self.place,
                (maze, fastest),
                &replay,
                history,
                &mut self.source,
            ));
        }
        if history.first_revisit.is_some() {
            return Err(JudgeError::Disagreement);
        }
        let (lines, ..) = replay.progress();
        self.place.lines += lines as u64;
        Ok(())
    }
}

/// Feeds one case to the kernel, and leaves in `source` the bytes that it does not take.
fn accepts(replay: &mut Replay, source: &mut impl BufRead, history: &mut History) -> io::Result<bool> {
    while !replay.is_accepted() {
        let bytes = source.fill_buf()?;
        let (rest, refused) = feed(replay, bytes, history);
        let (ended, taken) = (bytes.is_empty(), bytes.len() - rest.len());
        source.consume(taken);
        if refused || ended {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Feeds one read to the kernel. It gives what is left, and whether the kernel refused that.
fn feed<'a>(replay: &mut Replay, mut bytes: &'a [u8], history: &mut History) -> (&'a [u8], bool) {
    while !bytes.is_empty() && !replay.is_accepted() {
        let (_, before, _) = replay.progress();
        let Some(rest) = replay.feed(bytes) else { return (bytes, true) };
        let (lines, after, _) = replay.progress();
        history.follow(before.at, after.at, lines);
        bytes = rest;
    }
    (bytes, false)
}
