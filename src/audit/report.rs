//! What an audit found, and how that reads. Every text here is safe to put on a terminal.

use super::cause::Diagnosis;
use super::subject::{Build, Ending, Limits, Usage};
use super::trial::{Outcome, Trial};
use crate::{Batch, Rejection};
use std::fmt;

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

/// How far an audit has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What it is at, such as `every tiny maze` or `shrinking`.
    pub doing: &'static str,
    /// The stages done.
    pub step: usize,
    /// The stages planned.
    pub steps: usize,
    /// The mazes tried.
    pub mazes: u64,
}

/// The result of an audit. A pass is evidence, and not proof.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// `None` for a pass.
    pub failure: Option<Failure>,
    /// Each stage that was reached, with the mazes tried in it.
    pub tried: Vec<(&'static str, u64)>,
    /// The limits applied.
    pub limits: Limits,
    /// The most that any run with right answers cost. A run holds many mazes.
    pub worst: Usage,
    /// What deserves a look, but is no failure.
    pub warnings: Vec<String>,
}

impl Report {
    pub(super) fn new(limits: Limits) -> Self {
        Self { failure: None, tried: Vec::new(), limits, worst: Usage::default(), warnings: Vec::new() }
    }

    /// The number of mazes tried, before any shrinking.
    pub fn mazes(&self) -> u64 {
        self.tried.iter().map(|(_, mazes)| mazes).sum()
    }

    pub(super) fn count(&mut self, stage: &'static str, mazes: u64) {
        match self.tried.last_mut() {
            Some((last, count)) if *last == stage => *count += mazes,
            _ => self.tried.push((stage, mazes)),
        }
    }

    pub(super) fn measure(&mut self, usage: Usage) {
        let worst = &mut self.worst;
        (worst.cpu, worst.wall) = (worst.cpu.max(usage.cpu), worst.wall.max(usage.wall));
        worst.memory = worst.memory.max(usage.memory);
    }

    /// Keeps only the first of the warnings that open alike, such as one bad read at many indexes.
    pub(super) fn warn(&mut self, warning: String) {
        let opening = |text: &'_ str| text.split(": ").next().map(str::to_owned);
        if self.warnings.iter().all(|earlier| opening(earlier) != opening(&warning)) {
            self.warnings.push(warning);
        }
    }
}

/// A fault, with the input that shows it. `Display` is the whole story.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The kind of failure.
    pub verdict: Verdict,
    /// What went wrong, in one line.
    pub message: String,
    /// The smallest input found.
    pub input: Batch,
    /// What the solver printed for it.
    pub output: Vec<u8>,
    /// The first wrong line. An output that a crash or a limit only cut short has none.
    pub rejection: Option<Rejection>,
    /// The end of standard error, or the message of a panic.
    pub stderr: String,
    /// What a sanitizer says of this input, with the line of the source.
    pub sanitizer: Option<String>,
    /// A likely cause with its evidence, where a probe supports one.
    pub cause: Option<String>,
    /// Whether the input failed to fail again in the same way.
    pub flaky: bool,
    /// What the failing run cost.
    pub usage: Usage,
}

impl Failure {
    pub(super) fn new(trial: Trial, limits: Limits, flaky: bool, diagnosis: Diagnosis) -> Self {
        let Outcome::Failed(verdict) = trial.outcome else { unreachable!("only a failure is shrunk") };
        let mut message = describe(&trial, limits);
        if trial.build == Build::Unoptimised {
            message += " (in the unoptimised build)";
        }
        if flaky {
            message += " (flaky: it did not fail so on every run)";
        }
        let Trial { input, run, rejection, .. } = trial;
        let rejection = rejection.filter(|wrong| run.ending == Ending::Exit(0) || wrong.text.is_some());
        let Diagnosis { cause, sanitizer } = diagnosis;
        // What a sanitizer prints is long, differs from run to run, and is summed up already.
        let stderr = if run.sanitizer.is_some() { String::new() } else { run.stderr };
        Self {
            verdict,
            message,
            input,
            output: run.output,
            rejection,
            stderr,
            sanitizer,
            cause,
            flaky,
            usage: run.usage,
        }
    }
}

fn describe(trial: &Trial, limits: Limits) -> String {
    let ending = match (trial.run.ending, &trial.rejection) {
        (Ending::Exit(0), Some(rejection)) => return rejection.to_string(),
        (Ending::Exit(0), None) => "a sanitizer reports an error".to_owned(),
        (Ending::Exit(code), _) => format!("it exited with code {code}{}", exception(&trial.run.stderr)),
        (Ending::Signal(signal), _) => format!("it was killed by {signal}"),
        (Ending::Panic, _) => "it panicked".to_owned(),
        (Ending::OverTime, _) => format!("it ran for more than {} s", limits.time.as_secs_f64()),
        (Ending::Asleep, _) => "it sleeps or waits, and does not end".to_owned(),
        (Ending::OverMemory, _) if trial.run.usage.memory <= limits.memory => "it ran out of heap".to_owned(),
        (Ending::OverMemory, _) => format!("it needs more than {} MiB", limits.memory >> 20),
        (Ending::OverOutput, _) => "it prints far more than a right answer has".to_owned(),
    };
    if trial.rejection.is_none() { ending + ", though its output was right" } else { ending }
}

/// The name of the exception that ended a Java or Python program, to add to a message.
fn exception(stderr: &str) -> String {
    let names_one = |word: &&str| ["Error", "Exception"].iter().any(|end| word.ends_with(end) && word != end);
    stderr.split([' ', ':', '\n']).rfind(names_one).map_or(String::new(), |name| format!(" after {name}"))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.verdict, self.message)?;
        let parts = [
            ("", self.rejection.as_ref().map(Rejection::excerpt)),
            ("", Some(self.stderr.clone()).filter(|stderr| !stderr.is_empty())),
            ("sanitizer: ", self.sanitizer.clone()),
            ("likely cause: ", self.cause.clone()),
        ];
        for (label, text) in parts {
            text.map_or(Ok(()), |text| writeln!(f, "{label}{text}"))?;
        }
        write!(f, "on this input:\n{}", self.input)
    }
}
