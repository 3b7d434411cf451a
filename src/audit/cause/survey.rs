//! A program's answers to some hundreds of small mazes, and to the failing input.

use super::lines::{self, Case};
use super::probe::Probe;
use crate::Maze;
use crate::audit::plan::{build, shapes};
use crate::audit::trial::Trial;
use crate::generate::Family;
use std::io;

/// A failing input with more cells is not a matter of format or of a simply wrong search.
const MOST_CELLS: usize = 400;

pub(super) struct Answer {
    pub maze: Maze,
    pub fastest: Option<u32>,
    pub case: Case,
}

impl Answer {
    pub fn has_right_time(&self) -> bool {
        self.case.seconds() == self.fastest.map(i64::from)
    }
}

pub(super) struct Survey {
    /// The answer on which the program first went wrong comes first.
    pub answers: Vec<Answer>,
}

impl Survey {
    /// `None` if the program does not give one answer to each maze.
    pub fn take(probe: &Probe) -> io::Result<Option<Self>> {
        let failure = probe.failure;
        if failure.mazes().iter().map(|maze| maze.cells().len()).sum::<usize>() > MOST_CELLS {
            return Ok(None);
        }
        let Some(mut failing) = answers(failure) else { return Ok(None) };
        // Stray text between two cases is blamed on the second, and read as part of the first.
        failing.truncate(failure.answered() + 1);
        failing.reverse();
        let random = [shapes::random(0, 220, 2..=6), shapes::random(1, 60, 6..=9)].concat();
        let backward = (0..20).map(|seed| build::family(Family::Backward, 7, 7, seed));
        let mazes: Vec<_> = random.iter().map(|shape| shape.maze()).chain(backward).collect();
        Ok(answers(&probe.run(&mazes)?)
            .map(|others| Self { answers: failing.into_iter().chain(others).collect() }))
    }

    pub fn wrong_times(&self) -> usize {
        self.answers.iter().filter(|answer| !answer.has_right_time()).count()
    }
}

pub(super) fn answers(trial: &Trial) -> Option<Vec<Answer>> {
    let cases = Some(lines::cases(&trial.run.output)).filter(|cases| cases.len() == trial.times.len())?;
    let all = trial.mazes().iter().cloned().zip(trial.times.iter().copied()).zip(cases);
    Some(all.map(|((maze, fastest), case)| Answer { maze, fastest, case }).collect())
}
