//! One run, judged. Every limit and every verdict here rests on certified times.

use super::subject::{Build, Ending, Job, Limits, Run, Subject};
use crate::judge::{Fault, Judge, JudgeError, Optimum};
use crate::{Batch, Maze, Rejection, Solver};
use std::cell::Cell;
use std::time::{Duration, Instant};
use std::{fmt, io};

/// About the length of a line of output.
pub(super) const LINE_BYTES: u64 = 24;
/// A run gets the limits once more for each time that its input and right output hold this much.
pub(super) const BYTES_FOR_EACH_LIMIT: u64 = 4 << 20;
/// How many times the time limit a build other than the optimised one gets.
const SLOW_BUILD_ROOM: u32 = 5;
/// Such a build also gets this much memory, for its large frames and the sanitizers' records.
const SLOW_BUILD_MEMORY: u64 = 1 << 30;

/// How a solver failed. `Display` gives a name such as `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A transcript of an illegal or slow route, or of giving up wrongly.
    WrongAnswer,
    /// Not a transcript.
    MalformedOutput,
    /// A signal, a panic, or an exit code other than 0.
    RuntimeError,
    /// Too much processor time, or too long asleep.
    TimeLimit,
    /// Too much memory.
    MemoryLimit,
    /// Far more output than a right answer has.
    OutputLimit,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WrongAnswer => "wrong-answer",
            Self::MalformedOutput => "malformed-output",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Right,
    Failed(Verdict),
    /// A build other than the optimised one gave no answer, for a reason that may be the build's own.
    Unknown,
}

/// How a trial is run.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    pub build: Build,
    /// The limits are multiplied by this.
    pub room: f64,
    /// A stack in bytes, in place of the usual one.
    pub stack: Option<u64>,
    /// Text after the last case. It makes the input unofficial, so only an explanation may use it.
    pub suffix: &'static str,
}

impl Conditions {
    pub fn of(build: Build) -> Self {
        Self { build, room: 1.0, stack: None, suffix: "" }
    }

    pub fn with_room(self, room: f64) -> Self {
        Self { room, ..self }
    }

    pub fn with_stack(self, bytes: u64) -> Self {
        Self { stack: Some(bytes), ..self }
    }
}

pub(super) struct Trial {
    pub input: Batch,
    pub input_bytes: u64,
    /// The fastest time of each maze, with `None` where there is no route.
    pub times: Vec<Option<u32>>,
    pub build: Build,
    /// The limits that the run was given.
    pub limits: Limits,
    pub run: Run,
    /// What the judge says of the output, however the run ended.
    pub rejection: Option<Rejection>,
    pub outcome: Outcome,
}

impl Trial {
    pub fn mazes(&self) -> &[Maze] {
        self.input.mazes()
    }

    /// The maze, if there is only one.
    pub fn lone_maze(&self) -> Option<&Maze> {
        self.mazes().first().filter(|_| self.mazes().len() == 1)
    }

    /// The longest of the fastest times.
    pub fn seconds(&self) -> u32 {
        self.times.iter().flatten().copied().max().unwrap_or(0)
    }

    /// The lines of a right output.
    pub fn lines(&self) -> u64 {
        lines(&self.times)
    }

    /// How many cases, from the first, have a right answer in the output.
    pub fn answered(&self) -> usize {
        self.rejection.as_ref().map_or(self.mazes().len(), |wrong| wrong.case as usize - 1)
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.rejection.as_ref().map(|rejection| &rejection.fault)
    }

    /// The rejection, unless the output is only cut short by a crash or a limit.
    pub fn wrong_line(&self) -> Option<&Rejection> {
        self.rejection.as_ref().filter(|wrong| self.run.ending == Ending::Exit(0) || wrong.text.is_some())
    }

    pub fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(_))
    }

    pub fn crashed(&self) -> bool {
        self.outcome == Outcome::Failed(Verdict::RuntimeError)
    }

    /// Whether it ran out of time or memory, which many mazes in one run can do to a right program.
    pub fn overran(&self) -> bool {
        matches!(self.outcome, Outcome::Failed(Verdict::TimeLimit | Verdict::MemoryLimit))
    }

    /// A bad exit code may come with a wrong line, and then both are part of the failure.
    pub fn fails_like(&self, other: &Self) -> bool {
        let has_wrong_line =
            |trial: &Self| matches!(trial.run.ending, Ending::Exit(_)) && trial.wrong_line().is_some();
        let marks = |trial: &Self| (trial.outcome, trial.run.ending, has_wrong_line(trial));
        marks(self) == marks(other)
    }
}

/// Runs the subject, and keeps count of the time that it has taken.
pub(super) struct Tester<'a> {
    pub subject: &'a dyn Subject,
    pub limits: Limits,
    /// When shrinking and explaining must stop, by the clock.
    pub deadline: Option<Instant>,
    strict: bool,
    spent: Cell<Duration>,
}

impl<'a> Tester<'a> {
    pub fn new(subject: &'a dyn Subject, limits: Limits, strict: bool) -> Self {
        Self { subject, limits, deadline: None, strict, spent: Cell::default() }
    }

    pub fn spent(&self) -> Duration {
        self.spent.get()
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }

    pub fn run(&self, mazes: &[Maze], conditions: Conditions) -> io::Result<Trial> {
        let input = Batch::new(mazes.to_vec()).expect("the audit makes only official inputs");
        let optima = certify(mazes)?;
        let times: Vec<_> = optima.iter().map(Optimum::seconds).collect();
        let text = input.to_string() + conditions.suffix;
        let (input_bytes, lines) = (text.len() as u64, lines(&times));

        let Conditions { build, stack, .. } = conditions;
        let limits = self.limits_for(input_bytes + LINE_BYTES * lines, conditions);
        // The cap grows with the right output, so no file is too large for it.
        let output = (1 << 20) + 128 * lines;
        let mut run = self.subject.run(&Job { input: &text, build, limits, output, stack })?;
        self.spent.set(self.spent() + run.usage.time());

        let mut rejection = judge(&optima, &run.output)?;
        if rejection.is_some() && run.ending != Ending::Exit(0) {
            // A line that was cut off is not a wrong line.
            run.output.truncate(run.output.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1));
            rejection = judge(&optima, &run.output)?.or(rejection);
        }
        let outcome = self.outcome(build, &run, rejection.as_ref());
        Ok(Trial { input, input_bytes, times, build, limits, run, rejection, outcome })
    }

    /// The statement sets no size for a file, so the limits grow with it. One maze never earns more.
    fn limits_for(&self, bytes: u64, conditions: Conditions) -> Limits {
        let scale = 1 + bytes / BYTES_FOR_EACH_LIMIT;
        let Limits { time, memory } = self.limits.times(conditions.room * scale as f64);
        match conditions.build {
            Build::Optimised => Limits { time, memory: memory.saturating_add(conditions.stack.unwrap_or(0)) },
            _ => Limits { time: time * SLOW_BUILD_ROOM, memory: memory.max(SLOW_BUILD_MEMORY) },
        }
    }

    fn outcome(&self, build: Build, run: &Run, rejection: Option<&Rejection>) -> Outcome {
        let has_finding = run.findings.iter().any(|finding| !finding.is_stack_overflow());
        let verdict = match (run.ending, rejection) {
            (Ending::Exit(_), None) if self.strict && has_finding => {
                return Outcome::Failed(Verdict::RuntimeError);
            }
            (Ending::Exit(0), None) => return Outcome::Right,
            (Ending::Exit(0), Some(wrong)) if wrong.fault.is_malformed() => Verdict::MalformedOutput,
            (Ending::Exit(0), Some(_)) => Verdict::WrongAnswer,
            (Ending::Exit(_) | Ending::Signal(_) | Ending::Panic, _) => Verdict::RuntimeError,
            (Ending::OverTime | Ending::Asleep, _) => Verdict::TimeLimit,
            (Ending::OverMemory, _) => Verdict::MemoryLimit,
            (Ending::OverOutput, _) => Verdict::OutputLimit,
        };
        let is_the_programs_crash = || match build {
            // Some compilers stop an unoptimised program at a missing `return` that harms no answer.
            Build::Unoptimised => self.subject.clues().missing_returns.is_empty(),
            _ => has_finding,
        };
        match verdict {
            _ if build == Build::Optimised => Outcome::Failed(verdict),
            Verdict::TimeLimit | Verdict::MemoryLimit => Outcome::Unknown,
            Verdict::RuntimeError if rejection.is_none() => Outcome::Right,
            Verdict::RuntimeError if !is_the_programs_crash() => Outcome::Unknown,
            _ => Outcome::Failed(verdict),
        }
    }
}

fn lines(times: &[Option<u32>]) -> u64 {
    times.iter().map(|seconds| 2 + u64::from(seconds.unwrap_or(0))).sum()
}

/// An error is a bug in this crate, and so no verdict.
pub(super) fn certify(mazes: &[Maze]) -> io::Result<Vec<Optimum<&Maze>>> {
    let mut solver = Solver::new();
    let internal = |error| io::Error::other(format!("internal error: {error}"));
    mazes.iter().map(|maze| Ok(solver.certify(maze).map_err(internal)?.0)).collect()
}

/// The first wrong line of an output, if it has one.
pub(super) fn judge(optima: &[Optimum<&Maze>], output: &[u8]) -> io::Result<Option<Rejection>> {
    let mut judge = Judge::new(output);
    match optima.iter().try_for_each(|optimum| judge.case(optimum)).and_then(|()| judge.finish()) {
        Ok(()) => Ok(None),
        Err(JudgeError::Rejected(rejection)) => Ok(Some(rejection)),
        Err(error) => Err(io::Error::other(error)),
    }
}
