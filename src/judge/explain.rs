//! Finds the words for what the kernel has refused, by reading on from the line where it stopped.
//!
//! Nothing here can accept: where it finds no fault, that is a [`JudgeError::Disagreement`].

use super::error::JudgeError;
use super::fault::Fault;
use super::hero::Hero;
use super::history::{History, Revisit};
use super::lines::Lines;
use super::rejection::Rejection;
use super::syntax::{self, Event, FINISH, FaultSpan, HEADER};
use crate::kernel::{Maze, Replay};
use std::convert::Infallible;
use std::io::{BufRead, Read};

/// A place in the output.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    /// The case, counted from 1.
    pub case: u64,
    /// How many lines come before.
    pub lines: u64,
}

/// Why the case that opens at `place` was refused. `unread` is what the kernel has not taken.
pub(super) fn refused_case(
    place: Place,
    (maze, fastest): (&Maze, Option<u32>),
    replay: &Replay,
    history: History,
    unread: impl BufRead,
) -> JudgeError {
    if let Some(Revisit { second, from, to }) = history.first_revisit {
        // The kernel took that line, so it has only this spelling.
        let before = format!("{second}s:{from}->");
        let (line, number) = (format!("{before}{to}"), place.lines + 1 + second);
        let (span, fault) = (before.len()..line.len(), Fault::Revisit { to });
        return Rejection::new(place.case, number, Some(line.as_bytes()), span, fault).into();
    }
    let (accepted, hero, unfinished) = replay.progress();
    let accepted = accepted as u64;
    let hero = Hero::resume(maze, history, hero, accepted.saturating_sub(1));
    let lines = Lines::new(unfinished.chain(unread), place.lines + accepted);
    let Err(error) = Parser { lines, place }.case(accepted > 0, fastest, hero);
    error
}

/// Why the text after the last case was refused. `unread` starts at the start of a line.
pub(super) fn refused_ending(place: Place, unread: impl BufRead) -> JudgeError {
    let mut parser = Parser { lines: Lines::new(unread, place.lines), place };
    match parser.lines.only_blanks_remain() {
        Ok(true) => JudgeError::Disagreement,
        Ok(false) => parser.reject_line(Fault::ExtraText),
        Err(error) => error.into(),
    }
}

struct Parser<R> {
    lines: Lines<R>,
    place: Place,
}

impl<R: BufRead> Parser<R> {
    /// Reads the rest of a case as far as its first fault.
    fn case(
        &mut self,
        past_header: bool,
        fastest: Option<u32>,
        hero: Hero,
    ) -> Result<Infallible, JudgeError> {
        let claimed = if past_header { fastest.map(u64::from) } else { self.header()? };
        let Some(claimed) = claimed else {
            if let Some(fastest) = fastest {
                return Err(self.reject_line(Fault::GaveUp { fastest }));
            }
            self.next_line(Fault::MissingFinish)?;
            return Err(match self.at_finish() {
                true => JudgeError::Disagreement,
                false => self.reject_line(Fault::MissingFinish),
            });
        };
        let taken = self.route(hero)?;
        let fault = match fastest {
            _ if claimed != taken => Fault::HeaderDisagrees { claimed, taken },
            Some(fastest) if u64::from(fastest) < taken => Fault::Slow { taken, fastest },
            _ => return Err(JudgeError::Disagreement),
        };
        // The header has only one spelling, so it need not be kept while the route is read.
        let header = HEADER.join(&claimed.to_string());
        let span = HEADER[0].len()..header.len() - HEADER[1].len();
        Err(Rejection::new(self.place.case, self.place.lines + 1, Some(header.as_bytes()), span, fault)
            .into())
    }

    /// The seconds that the header claims, or `None` for giving up.
    fn header(&mut self) -> Result<Option<u64>, JudgeError> {
        self.next_line(Fault::TooFewCases)?;
        syntax::header(self.lines.line()).map_err(|fault| self.reject(fault))
    }

    /// Follows the hero to `FINISH`, and gives the time taken.
    fn route(&mut self, mut hero: Hero) -> Result<u64, JudgeError> {
        loop {
            self.next_line(Fault::MissingFinish)?;
            if self.at_finish() {
                return hero.arrive().map_err(|fault| self.reject_line(fault));
            }
            // The next case opens where this one should have closed.
            if syntax::header(self.lines.line()).is_ok() {
                return Err(self.reject_line(Fault::MissingFinish));
            }
            play(&mut hero, self.lines.line()).map_err(|fault| self.reject(fault))?;
        }
    }

    /// Takes a line that must be there. `if_ended` is the fault where at most blank lines remain.
    fn next_line(&mut self, if_ended: Fault) -> Result<(), JudgeError> {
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
        Err(Rejection::new(self.place.case, line, text, 0..0, fault).into())
    }

    fn at_finish(&self) -> bool {
        self.lines.line() == FINISH.as_bytes()
    }

    fn reject(&self, (fault, span): FaultSpan) -> JudgeError {
        Rejection::new(self.place.case, self.lines.number, Some(self.lines.line()), span, fault).into()
    }

    fn reject_line(&self, fault: Fault) -> JudgeError {
        self.reject((fault, 0..self.lines.line().len()))
    }
}

/// Makes the hero do what one line says.
fn play(hero: &mut Hero, line: &[u8]) -> Result<(), FaultSpan> {
    let ((found, number), event) = syntax::second(line)?;
    let expected = hero.seconds() + 1;
    if found != expected {
        return Err((Fault::SecondOutOfOrder { found, expected }, number));
    }
    match event {
        Event::Fight { at: (at, span) } => hero.fight(at).map_err(|fault| (fault, span)),
        Event::Move { from: (from, from_span), to: (to, to_span) } => {
            hero.step(from, to).map_err(|fault| match fault {
                Fault::WrongOrigin { .. } | Fault::FightSkipped { .. } | Fault::FightCutShort { .. } => {
                    (fault, from_span)
                }
                _ => (fault, to_span),
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A sound kernel never refuses these, so the refusals are staged.
    #[test]
    fn a_right_transcript_that_was_refused_is_a_disagreement() {
        let route = "It takes 1 seconds to reach the target position, let me show you the way.\n\
                     1s:(0,0)->(0,1)\nFINISH\n";
        let no_route = "God please help our poor hero.\nFINISH\n";
        for (cells, fastest, text) in [("..", Some(1), route), (".X.", None, no_route)] {
            let (maze, mut memory) = (Maze::new(1, cells.len(), cells).unwrap(), Vec::new());
            let (replay, history) = (Replay::new(&maze, fastest), History::new(&maze, &mut memory, None));
            let error = refused_case(Place::default(), (&maze, fastest), &replay, history, text.as_bytes());
            assert!(matches!(error, JudgeError::Disagreement), "{error}");
        }
        assert!(matches!(refused_ending(Place::default(), &b" \n\n"[..]), JudgeError::Disagreement));
    }
}
