//! What the audit needs from the thing that it examines.

use std::collections::BTreeSet;
use std::time::Duration;
use std::{fmt, io};

/// What one maze may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(all(feature = "process", unix), derive(serde::Serialize, serde::Deserialize))]
pub struct Limits {
    /// Processor time; for a function, time on the clock.
    pub time: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
}

impl Limits {
    pub(super) fn times(self, factor: f64) -> Self {
        Self { time: self.time.mul_f64(factor), memory: (self.memory as f64 * factor) as u64 }
    }

    pub(super) fn allow(self, usage: Usage) -> bool {
        usage.cpu <= self.time && usage.memory <= self.memory
    }
}

/// What a run cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(all(feature = "process", unix), derive(serde::Serialize, serde::Deserialize))]
pub struct Usage {
    /// Processor time; for a function, time on the clock.
    pub cpu: Duration,
    /// Time on the clock.
    pub wall: Duration,
    /// The peak of resident memory, in bytes; 0 for a function.
    pub memory: u64,
    pub(crate) asleep: Duration,
}

impl Usage {
    /// The time that is the subject's own doing. Waiting for a busy processor is not.
    pub(super) fn time(self) -> Duration {
        self.cpu + self.asleep
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cpu, wall) = (self.cpu.as_secs_f64(), self.wall.as_secs_f64());
        let mebibytes = self.memory as f64 / f64::from(1 << 20);
        write!(f, "{cpu:.2} s of processor time, {wall:.2} s on the clock and {mebibytes:.1} MiB")
    }
}

/// The ways in which a program is built. Only C and C++ have more than the first, and only the first
/// is ever blamed for its time or its memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Build {
    /// As a judge builds it.
    Optimised,
    /// Unoptimised, with sanitizers where the compiler has them. Unset values are negative.
    Sanitized,
    /// As an author builds it, with no flags. Unset values are positive.
    Unoptimised,
    /// With the C++ library's own checks. They also stop harmless programs, so this build only
    /// helps to explain a failure.
    CheckedLibrary,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, all(feature = "process", unix))),
    expect(dead_code, reason = "most endings befall only a process")
)]
pub(crate) enum Ending {
    Exit(i32),
    /// The signal's name and meaning.
    Signal(&'static str),
    Panic,
    OverTime,
    Asleep,
    OverMemory,
    OverOutput,
}

#[cfg_attr(
    not(any(test, all(feature = "process", unix))),
    expect(dead_code, reason = "a function has one build, and no cap")
)]
pub(crate) struct Job<'a> {
    pub input: &'a str,
    pub build: Build,
    pub limits: Limits,
    /// The most output, in bytes.
    pub output: u64,
    /// The stack in bytes, where it is not to be the language's usual one.
    pub stack: Option<u64>,
}

pub(crate) struct Run {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The end of standard error, or a panic's message. It is safe to print.
    pub stderr: String,
    /// What the sanitizers report, where they name a line of the source.
    pub findings: Vec<Finding>,
    /// What the confinement refused the run, where its errors show that. It is safe to print.
    pub refused: Option<String>,
    pub usage: Usage,
}

/// One report of a sanitizer. Its text is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    /// The file and the line, such as `a.cpp:12`.
    pub place: String,
    pub what: String,
    /// Whether the C++ library is among the callers, or owns the memory.
    pub involves_library: bool,
}

impl Finding {
    /// A sanitizer's own large frames may be what filled the stack, so this alone proves no fault.
    pub fn is_stack_overflow(&self) -> bool {
        self.what == "stack-overflow"
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.what)
    }
}

/// What a program's text gives away. A clue is mentioned only where a run bears it out.
#[derive(Clone, Default)]
pub(crate) struct Clues {
    pub calls_freopen: bool,
    /// The compiler's warnings about functions that can end without their `return`.
    pub missing_returns: Vec<String>,
    /// The compiler's warnings about values that may be read before they are set.
    pub unset_values: Vec<String>,
    /// The numbers that are written in the source.
    pub constants: BTreeSet<u32>,
}

pub(crate) trait Subject: Send {
    fn run(&self, job: &Job) -> io::Result<Run>;

    /// Whether its language has this build.
    fn has(&self, build: Build) -> bool;

    /// Makes a build, the first time that it is asked for, and says whether it can be run.
    fn prepare(&self, build: Build) -> io::Result<bool> {
        Ok(self.has(build))
    }

    /// What the builds that were prepared so far lack.
    fn shortfalls(&self) -> Vec<Shortfall> {
        Vec::new()
    }

    /// Whether a run that overruns is really ended, so that it is harmless to provoke another.
    fn can_be_stopped(&self) -> bool;

    /// The usual stack in bytes, if a [`Job`] can ask for another.
    fn stack(&self) -> Option<u64> {
        None
    }

    fn clues(&self) -> Clues {
        Clues::default()
    }
}

/// A check that this machine's compiler could not build into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant means")]
pub enum Shortfall {
    #[error("AddressSanitizer does not work here, so some bad indexes go unseen")]
    AddressSanitizer,
    #[error("it does not build with sanitizers, so bad indexes may go unseen")]
    Sanitizers,
    #[error("it does not build without optimisation, so only one build is tried")]
    Unoptimised,
    #[error("the compiler cannot fill unset variables, so a read of one may go unseen")]
    Poison,
}

/// The last lines of someone else's text, with nothing in them that could steer a terminal.
pub(crate) fn last_lines(text: &str, count: usize) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(count)..]
        .iter()
        .map(|line| printable(line))
        .collect::<Vec<_>>()
        .join("\n")
}

/// One line of someone else's text, made safe for a terminal, and cut if long.
pub(crate) fn printable(line: &str) -> String {
    let end = line.floor_char_boundary(200);
    let cut = if end < line.len() { "..." } else { "" };
    crate::text::printable(line[..end].replace('\t', "    ")) + cut
}
