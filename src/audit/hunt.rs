//! Works through the stages until a run fails.
//!
//! A run of many mazes gets the limits of one, so a pass clears every maze in it. An overrun
//! proves nothing: the run is split, and only one maze that overruns twice is blamed.

use super::plan::{Shape, Stage};
use super::report::{Report, Verdict};
use super::subject::{Build, Usage};
use super::trial::{Examiner, Longest, Outcome, Trial};
use crate::Maze;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

/// How many parts an overrun is split into. Each overrun costs a whole time limit, so few levels
/// are cheaper than halving.
const PARTS: usize = 16;

/// The failing trial, or else the cost of the last run.
type Step = io::Result<ControlFlow<Box<Trial>, Usage>>;

pub(super) struct Hunt<'a> {
    examiner: &'a Examiner<'a>,
    pub report: Report,
    /// Among the mazes that were answered rightly.
    pub longest: Longest,
    /// The rest describe the stage in hand.
    build: Build,
    tried: u64,
    most_at_once: usize,
    deadline: Duration,
}

impl<'a> Hunt<'a> {
    pub fn new(examiner: &'a Examiner<'a>) -> Self {
        Self {
            examiner,
            report: Report::new(examiner.limits),
            longest: Longest::default(),
            build: Build::Optimised,
            tried: 0,
            most_at_once: usize::MAX,
            deadline: Duration::ZERO,
        }
    }

    /// The first failure of a stage, with the shapes of its round.
    pub fn stage(
        &mut self,
        stage: &Stage,
        mut tell: impl FnMut(u64),
    ) -> io::Result<Option<(Trial, Vec<Shape>)>> {
        (self.build, self.tried, self.most_at_once) = (stage.build, 0, usize::MAX);
        self.deadline = self.examiner.spent() + self.examiner.limits.time * stage.patience;
        let rounds = (stage.rounds)();
        let planned: usize = rounds.iter().map(|round| round.mazes.len()).sum();
        let mut found = None;
        'rounds: for round in rounds {
            let mut rest = &round.mazes[..];
            while !rest.is_empty() && self.examiner.spent() <= self.deadline {
                tell(self.report.mazes() + self.tried);
                let mazes;
                (mazes, rest) = rest.split_at(rest.len().min(self.most_at_once));
                if let Break(trial) = self.run(mazes)? {
                    self.tried += trial.input.mazes().len() as u64;
                    found = Some((*trial, round.shapes));
                    break 'rounds;
                }
            }
        }
        if found.is_none() && self.tried < planned as u64 {
            let (name, tried) = (stage.name, self.tried);
            let why = match stage.build {
                Build::Optimised => "the program is slow on many mazes in one run",
                Build::Unoptimised => "that build is slow, or did not finish a run",
            };
            self.report.warn(format!("{name}: only {tried} of {planned} mazes were judged, as {why}"));
        }
        self.report.count(stage.name, self.tried);
        Ok(found)
    }

    fn run(&mut self, mazes: &[Maze]) -> Step {
        let mut trial = self.examiner.trial(mazes, self.build)?;
        if trial.overran() {
            if mazes.len() > 1 {
                return self.split(trial);
            }
            trial = self.examiner.trial(mazes, self.build)?;
            if trial.is_right() {
                self.report.warn("one maze broke a limit once, but not when it was run again".to_owned());
            }
        }
        let usage = trial.run.usage;
        match trial.outcome {
            Outcome::Failed(_) => return Ok(Break(Box::new(trial))),
            Outcome::Unknown => {}
            Outcome::Right => {
                self.tried += mazes.len() as u64;
                self.longest = self.longest.max(trial.longest);
                if self.build == Build::Optimised {
                    self.report.measure(usage);
                }
                if let Some(finding) = trial.run.sanitizer {
                    self.report.warn(format!("the answers are right, but a sanitizer reports {finding}"));
                }
            }
        }
        Ok(Continue(usage))
    }

    fn split(&mut self, whole: Trial) -> Step {
        let (mazes, limits) = (whole.input.mazes(), self.examiner.limits);
        self.most_at_once = self.most_at_once.min(mazes.len().div_ceil(3));
        let mut costs = Vec::new();
        for part in mazes.chunks(mazes.len().div_ceil(PARTS)) {
            // The search for a culprit outlasts the stage's deadline, but not for ever.
            if self.examiner.spent() > self.deadline + limits.time * 8 {
                break;
            }
            match self.run(part)? {
                Continue(usage) => costs.push(usage),
                failure => return Ok(failure),
            }
        }
        // A few mazes that cost next to nothing apart, and far too much together, are no large
        // batch: one of them runs away on what an earlier one left.
        let of_memory = whole.outcome == Outcome::Failed(Verdict::MemoryLimit);
        if costs.len() == mazes.len() && self.are_slight(&costs, of_memory) {
            let again = self.examiner.trial_with_room(mazes, self.build, 3.0)?;
            // Java's heap is as small as before, so running out of it again shows nothing.
            if again.overran() && (!of_memory || again.run.usage.memory > limits.memory) {
                self.tried -= mazes.len() as u64;
                return Ok(Break(Box::new(again)));
            }
        }
        if of_memory {
            self.report
                .warn("many mazes in one run break the memory limit, though none does alone: a leak?".into());
        }
        Ok(Continue(whole.run.usage))
    }

    /// Whether these runs add up to far less than they cost together.
    fn are_slight(&self, costs: &[Usage], of_memory: bool) -> bool {
        let limits = self.examiner.limits;
        if !of_memory {
            return costs.iter().map(|usage| usage.time()).sum::<Duration>() < limits.time;
        }
        // Each peak includes the cost of starting, so half of the room that confirms it is allowed.
        costs.iter().map(|usage| usage.memory).sum::<u64>() < limits.memory.saturating_add(limits.memory / 2)
    }
}
