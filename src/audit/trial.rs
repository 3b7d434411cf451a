//! One run, judged.

use super::report::Verdict;
use super::subject::{Build, Ending, Job, Limits, Run, Subject};
use crate::{Batch, Maze, Rejection, Solver, check};
use std::cell::Cell;
use std::io;
use std::time::Duration;

/// How many times the limits the unoptimised build gets before its run is given up.
const UNOPTIMISED_ROOM: f64 = 10.0;
/// The sanitizers' own bookkeeping.
const SANITIZER_MEMORY: u64 = 1 << 30;

/// The most seconds, and the most steps, among some fastest routes.
#[derive(Clone, Copy, Default)]
pub(super) struct Longest {
    pub seconds: u32,
    pub steps: usize,
}

impl Longest {
    pub fn max(self, other: Self) -> Self {
        Self { seconds: self.seconds.max(other.seconds), steps: self.steps.max(other.steps) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Failed(Verdict),
    /// The unoptimised build gave no answer, for a reason that may be the sanitizers' own.
    Unknown,
}

pub(super) struct Trial {
    pub input: Batch,
    pub build: Build,
    pub run: Run,
    /// What the judge says of the output, however the run ended.
    pub rejection: Option<Rejection>,
    pub outcome: Outcome,
    pub longest: Longest,
    /// The lines of a right output.
    pub lines: u64,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    /// Whether it ran out of time or memory, which many mazes in one run can do to a right program.
    pub fn overran(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(Verdict::TimeLimit | Verdict::MemoryLimit))
    }

    pub fn fails_like(&self, other: &Self) -> bool {
        (self.outcome, self.run.ending) == (other.outcome, other.run.ending)
    }

    /// The maze, if there is only one.
    pub fn lone_maze(&self) -> Option<&Maze> {
        self.input.mazes().first().filter(|_| self.input.mazes().len() == 1)
    }
}

/// Runs the subject, and keeps count of the time that it has taken.
pub(super) struct Examiner<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Limits,
    strict: bool,
    spent: Cell<Duration>,
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a dyn Subject, limits: Limits, strict: bool) -> Self {
        Self { subject, limits, strict, spent: Cell::default() }
    }

    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    pub fn trial(&self, mazes: &[Maze], build: Build) -> io::Result<Trial> {
        self.trial_with_room(mazes, build, 1.0)
    }

    /// A trial under `room` times the limits.
    pub fn trial_with_room(&self, mazes: &[Maze], build: Build, room: f64) -> io::Result<Trial> {
        let input = Batch::new(mazes.to_vec()).expect("the audit makes only official inputs");
        let (mut solver, mut longest, mut lines) =
            (Solver::new(), Longest::default(), 2 * mazes.len() as u64);
        for route in mazes.iter().filter_map(|maze| solver.solve(maze)) {
            longest = longest.max(Longest { seconds: route.seconds(), steps: route.cells().count() - 1 });
            lines += u64::from(route.seconds());
        }
        let limits = match build {
            Build::Optimised => self.limits.times(room),
            Build::Unoptimised => {
                let Limits { time, memory } = self.limits.times(UNOPTIMISED_ROOM);
                Limits { time, memory: memory.max(SANITIZER_MEMORY) }
            }
        };
        // The cap grows with the right output, so no batch is too large for it.
        let output = (1 << 20) + 128 * lines;
        let mut run =
            self.subject.run(&Job { input: &input.to_string(), build, limits, output, stack: None })?;
        self.spent.set(self.spent() + run.usage.time());

        let mut rejection = check(mazes, &run.output).err();
        if rejection.is_some() && run.ending != Ending::Exit(0) {
            // A line that was cut off is not a wrong line.
            run.output.truncate(run.output.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
            rejection = check(mazes, &run.output).err().or(rejection);
        }
        let outcome = self.outcome(build, &run, rejection.as_ref());
        Ok(Trial { input, build, run, rejection, outcome, longest, lines })
    }

    fn outcome(&self, build: Build, run: &Run, rejection: Option<&Rejection>) -> Outcome {
        let verdict = match (run.ending, rejection) {
            (Ending::Exit(0), None) if self.strict && run.sanitizer.is_some() => Verdict::RuntimeError,
            (Ending::Exit(0), None) => return Outcome::Right,
            (Ending::Exit(0), Some(wrong)) if wrong.fault.is_malformed() => Verdict::MalformedOutput,
            (Ending::Exit(0), Some(_)) => Verdict::WrongAnswer,
            (Ending::Exit(_) | Ending::Signal(_) | Ending::Panic, _) => Verdict::RuntimeError,
            (Ending::OverTime | Ending::Asleep, _) => Verdict::TimeLimit,
            (Ending::OverMemory, _) => Verdict::MemoryLimit,
            (Ending::OverOutput, _) => Verdict::OutputLimit,
        };
        match (build, verdict) {
            (Build::Unoptimised, Verdict::TimeLimit | Verdict::MemoryLimit) => Outcome::Unknown,
            (Build::Unoptimised, Verdict::RuntimeError) if rejection.is_none() && !self.strict => {
                Outcome::Right
            }
            (Build::Unoptimised, Verdict::RuntimeError) if run.sanitizer.is_none() => Outcome::Unknown,
            _ => Outcome::Failed(verdict),
        }
    }
}
