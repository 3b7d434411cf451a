//! Replays a transcript line by line.
//!
//! It accepts exactly the transcripts that are well formed, legal and fastest. It imports only the
//! maze, the certificate check and the text plumbing, and learns the fastest time only through an
//! [`Optimum`], so no verdict rests on a solver being right.

mod fault;
mod hero;
mod lines;
mod optimum;
mod rejection;
mod skim;
mod syntax;

pub use fault::Fault;
pub use optimum::{Optimum, Unconfirmed};
pub use rejection::Rejection;

use crate::maze::{Maze, Pos};
use hero::Hero;
use lines::Lines;
use std::borrow::Borrow;
use std::io::{self, Read};
use syntax::{Act, Blame, FINISH};

/// Why judging stopped.
#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    /// The transcript is wrong.
    #[error(transparent)]
    Rejected(#[from] Rejection),
    /// The transcript could not be read, so there is no verdict.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The kernel and the code that words its refusals disagree. That is a bug in this crate, so
    /// there is no verdict.
    #[error("internal error: the kernel and the parser disagree about this output")]
    Disagreement,
}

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
    lines: Lines<R>,
    case: u64,
    scratch: Vec<u8>,
}

impl<R: Read> Judge<R> {
    /// A judge of the transcript in `output`. It buffers for itself.
    pub fn new(output: R) -> Self {
        Self { lines: Lines::new(output), case: 0, scratch: Vec::new() }
    }

    /// Judges the next case.
    pub fn case(&mut self, optimum: &Optimum<impl Borrow<Maze>>) -> Result<(), JudgeError> {
        self.replay(optimum, None)
    }

    /// Judges the next case, and appends to `trail` each cell that the transcript legally enters.
    pub fn trace(
        &mut self,
        optimum: &Optimum<impl Borrow<Maze>>,
        trail: &mut Vec<Pos>,
    ) -> Result<(), JudgeError> {
        self.replay(optimum, Some(trail))
    }

    /// Checks that nothing follows the last case.
    pub fn finish(mut self) -> Result<(), JudgeError> {
        if self.lines.only_blanks_remain()? {
            return Ok(());
        }
        Err(Reading { lines: &mut self.lines, case: self.case }.blame_line(Fault::ExtraText))
    }

    fn replay(
        &mut self,
        optimum: &Optimum<impl Borrow<Maze>>,
        trail: Option<&mut Vec<Pos>>,
    ) -> Result<(), JudgeError> {
        self.case += 1;
        let mut reading = Reading { lines: &mut self.lines, case: self.case };
        reading.next(Fault::TooFewCases)?;
        let opening = syntax::opening(reading.lines.line()).map_err(|blame| reading.blame(blame))?;
        let Some((claimed, span)) = opening else {
            if let Some(fastest) = optimum.seconds() {
                return Err(reading.blame_line(Fault::GaveUp { fastest }));
            }
            reading.next(Fault::MissingFinish)?;
            return if reading.at_finish() { Ok(()) } else { Err(reading.blame_line(Fault::MissingFinish)) };
        };
        let (case, header_line) = (self.case, reading.lines.number);
        let taken = reading.route(Hero::new(optimum.maze(), &mut self.scratch), trail)?;
        let fastest = optimum.seconds().filter(|&fastest| u64::from(fastest) <= taken);
        let fault = match fastest.expect("no legal route beats a checked certificate") {
            _ if claimed != taken => Fault::HeaderDisagrees { claimed, taken },
            fastest if u64::from(fastest) == taken => return Ok(()),
            fastest => Fault::Slow { taken, fastest },
        };
        // The header has only one spelling, so it need not be kept while the route is read.
        let header = syntax::HEADER.join(&claimed.to_string());
        Err(Rejection::new(case, header_line, Some(header.as_bytes()), span, fault).into())
    }
}

/// The lines of one case.
struct Reading<'a, R> {
    lines: &'a mut Lines<R>,
    case: u64,
}

impl<R: Read> Reading<'_, R> {
    /// Follows the hero from the header to `FINISH`, and gives the time taken.
    fn route(&mut self, mut hero: Hero, mut trail: Option<&mut Vec<Pos>>) -> Result<u64, JudgeError> {
        loop {
            if trail.is_none() {
                let (lines, bytes) = skim::skim(&mut hero, self.lines.buffered());
                self.lines.skip(lines, bytes);
            }
            self.next(Fault::MissingFinish)?;
            if self.at_finish() {
                return hero.arrive().map_err(|fault| self.blame_line(fault));
            }
            // The next case opens where this one should have closed.
            if syntax::opening(self.lines.line()).is_ok() {
                return Err(self.blame_line(Fault::MissingFinish));
            }
            let entered = play(&mut hero, self.lines.line()).map_err(|blame| self.blame(blame))?;
            if let Some(trail) = &mut trail {
                trail.extend(entered);
            }
        }
    }

    /// Takes a line that must be there. `if_ended` is the fault where at most blank lines remain.
    fn next(&mut self, if_ended: Fault) -> Result<(), JudgeError> {
        self.lines.advance()?;
        if !self.lines.line().is_empty() {
            return Ok(());
        }
        let line = self.lines.number;
        let (text, fault) = match self.lines.only_blanks_remain()? {
            true => (None, if_ended),
            false => {
                (Some(&[][..]), Fault::Syntax { expected: "no blank line before the end of the output" })
            }
        };
        Err(Rejection::new(self.case, line, text, 0..0, fault).into())
    }

    fn at_finish(&self) -> bool {
        self.lines.line() == FINISH.as_bytes()
    }

    fn blame(&self, (fault, span): Blame) -> JudgeError {
        Rejection::new(self.case, self.lines.number, Some(self.lines.line()), span, fault).into()
    }

    fn blame_line(&self, fault: Fault) -> JudgeError {
        self.blame((fault, 0..self.lines.line().len()))
    }
}

/// Makes the hero do what one line says, and gives the cell entered, if any.
fn play(hero: &mut Hero, line: &[u8]) -> Result<Option<Pos>, Blame> {
    let ((found, number), act) = syntax::second(line)?;
    let expected = hero.seconds() + 1;
    if found != expected {
        return Err((Fault::SecondOutOfOrder { found, expected }, number));
    }
    match act {
        Act::Fight { at } => hero.fight(at.0).map(|()| None).map_err(|fault| (fault, at.1)),
        Act::Move { from, to } => match hero.step(from.0, to.0) {
            Ok(()) => Ok(Some(hero.at())),
            Err(
                fault
                @ (Fault::WrongOrigin { .. } | Fault::FightSkipped { .. } | Fault::FightCutShort { .. }),
            ) => Err((fault, from.1)),
            Err(fault) => Err((fault, to.1)),
        },
    }
}
