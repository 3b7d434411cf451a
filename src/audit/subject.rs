//! What the audit needs from the thing that it examines.

use std::io;
use std::time::Duration;

/// What one maze may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "process", derive(serde::Serialize, serde::Deserialize))]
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
}

/// What a run cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "process", derive(serde::Serialize, serde::Deserialize))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Build {
    /// As a judge builds it.
    Optimised,
    /// With sanitizers where the compiler has them. Its time and memory are never blamed.
    Unoptimised,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(any(test, feature = "process")),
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
    not(any(test, feature = "process")),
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
    /// The first report of a sanitizer that names a line of the source.
    pub sanitizer: Option<String>,
    /// What the confinement refused the run, where its errors show that. It is safe to print.
    #[allow(dead_code, reason = "the report does not show it yet")]
    pub refused: Option<String>,
    pub usage: Usage,
}

/// What a program's text gives away. A clue is mentioned only where a run bears it out.
#[derive(Clone, Default)]
pub(crate) struct Clues {
    pub calls_freopen: bool,
    /// The compiler's warning about a function that can end without its `return`.
    pub missing_return: Option<String>,
}

pub(crate) trait Subject: Send {
    fn run(&self, job: &Job) -> io::Result<Run>;

    fn has(&self, build: Build) -> bool;

    /// Whether a run that overruns is really ended, so that it is harmless to provoke another.
    fn can_be_stopped(&self) -> bool;

    fn clues(&self) -> Clues {
        Clues::default()
    }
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

/// One line of someone else's text, escaped, and cut if long.
pub(crate) fn printable(line: &str) -> String {
    let end = line.floor_char_boundary(200);
    let cut = if end < line.len() { "..." } else { "" };
    crate::text::escape(line[..end].replace('\t', "    ").as_bytes()) + cut
}
