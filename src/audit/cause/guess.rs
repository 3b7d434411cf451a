//! A guess at a cause, with the predictions that could refute it.

use super::kind::CauseKind;
use super::probe::{Lead, Probe};
use crate::Maze;

pub(super) struct Guess {
    pub kind: CauseKind,
    pub text: String,
    /// If the guess is true, the program is right on these, all in one run.
    pub right_on: Vec<Maze>,
    /// If the guess is true, the program is wrong on each of these alone.
    pub wrong_on: Vec<Maze>,
}

impl Guess {
    /// The cause, if every prediction comes true.
    pub fn test(self, probe: &Probe) -> Lead {
        for maze in &self.wrong_on {
            if probe.is_right_on(maze)? {
                return Ok(None);
            }
        }
        let holds = self.right_on.is_empty() || probe.run(&self.right_on)?.is_right();
        Ok(holds.then(|| self.kind.because(self.text)))
    }
}
