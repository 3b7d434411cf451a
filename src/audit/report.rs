//! What an audit found, and how that reads. Every text here is safe to put on a terminal.

use super::failure::Failure;
use super::plan::Stage;
use super::subject::{Limits, Shortfall, Usage};
use std::fmt;

/// How far an audit has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// What it is at.
    pub doing: Activity,
    /// The stages done.
    pub step: usize,
    /// The stages planned.
    pub steps: usize,
    /// The mazes tried.
    pub mazes: u64,
}

/// What an audit is doing. `Display` gives a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Trying the inputs of a stage.
    Trying(Stage),
    /// Making a failing input smaller.
    Shrinking,
    /// Running experiments to find a cause.
    Explaining,
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Trying(stage) => stage.fmt(f),
            Self::Shrinking => f.pad("shrinking"),
            Self::Explaining => f.pad("looking for the cause"),
        }
    }
}

/// What deserves a look, but is no failure. `Display` is one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum Warning {
    #[error("{stage}: only {judged} of {planned} mazes were judged, as {reason}")]
    CutShort { stage: Stage, judged: u64, planned: u64, reason: CutReason },
    #[error("{stage}: the whole file broke a limit, so it was judged only in parts")]
    JudgedInParts { stage: Stage },
    #[error("the answers are right, but a sanitizer reports {place}: {what}")]
    Sanitizer { place: String, what: String },
    #[error("one maze broke a limit once, but not when it was run again")]
    OverranOnce,
    #[error("many mazes in one run break the memory limit, though none does alone: a leak?")]
    Leak,
    #[error("it needs more than 1 MiB of stack, which is all that Windows gives by default")]
    DeepStack,
    #[error(transparent)]
    Shortfall(Shortfall),
}

/// Why some mazes of a stage were not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant means")]
pub enum CutReason {
    #[error("the program is slow on many mazes in one run")]
    SlowProgram,
    #[error("the audit's usual time was used up; a longer `--duration` tries the rest")]
    AuditTime,
    #[error("that build is slow")]
    SlowBuild,
    #[error("that build ran out of memory")]
    BuildMemory,
    #[error("that build crashed, and nothing traces the crash to the program")]
    BuildCrash,
}

/// The extremes among the inputs that were answered rightly. `Display` is one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Reach {
    /// How many different sizes the mazes had, of the 9,801 official ones.
    pub sizes: usize,
    /// The longest fastest time.
    pub seconds: u32,
    /// The most cells that wait at once in a best-first search, among the first mazes of each run.
    pub frontier: u64,
    /// The most bytes in the input of one run.
    pub file_bytes: u64,
    /// The most cases in the input of one run.
    pub file_cases: usize,
}

impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sizes, seconds, frontier, file_bytes, file_cases } = self;
        write!(
            f,
            "{sizes} of the 9801 sizes, a time of {seconds} s, a frontier of {frontier} cells, and files of \
             {file_bytes} bytes and {file_cases} cases"
        )
    }
}

/// The result of an audit. A pass is evidence, and not proof. `Display` is the whole story.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// `None` for a pass.
    pub failure: Option<Failure>,
    /// Each stage that was reached, with the mazes tried in it.
    pub tried: Vec<(Stage, u64)>,
    /// How far the right answers went.
    pub reached: Reach,
    /// The limits for one maze.
    pub limits: Limits,
    /// The most that any run with right answers cost within those limits. A run holds many mazes.
    pub worst: Usage,
    /// What deserves a look, but is no failure.
    pub warnings: Vec<Warning>,
}

impl Report {
    pub(super) fn new(limits: Limits) -> Self {
        let (failure, tried, reached, worst, warnings) = Default::default();
        Self { failure, tried, reached, limits, worst, warnings }
    }

    /// The number of mazes tried, before any shrinking.
    pub fn mazes(&self) -> u64 {
        self.tried.iter().map(|(_, mazes)| mazes).sum()
    }

    /// What was tried and what was reached, as lines of text.
    #[doc(hidden)]
    pub fn summary(&self) -> String {
        let mut text = String::new();
        for &(stage, mazes) in &self.tried {
            let remark = self.warnings.iter().find_map(|warning| match *warning {
                Warning::CutShort { stage: cut, planned, .. } if cut == stage => {
                    Some(format!(" (cut short: {planned} were planned)"))
                }
                Warning::JudgedInParts { stage: cut } if cut == stage => Some(" (only in parts)".to_owned()),
                _ => None,
            });
            text += &format!("{mazes:>8}  {stage}{}\n", remark.unwrap_or_default());
        }
        text += &format!("\nIt reached {}.\n", self.reached);
        // A function's memory is neither measured nor limited.
        if self.limits.memory != u64::MAX {
            let (time, memory) = (self.limits.time.as_secs_f64(), self.limits.memory >> 20);
            text += &format!(
                "The limits for one maze are {time} s and {memory} MiB, and a large file gets more.\n\
                 No run within them took more than {}.\n",
                self.worst
            );
        }
        text + "A pass is evidence, and not proof.\n"
    }

    /// Adds a warning unless it is there already. Of a sanitizer's reports, only the first is kept.
    pub(super) fn warn(&mut self, warning: Warning) {
        let is_sanitizer = |warning: &Warning| matches!(warning, Warning::Sanitizer { .. });
        let repeats =
            |earlier: &Warning| *earlier == warning || (is_sanitizer(earlier) && is_sanitizer(&warning));
        if !self.warnings.iter().any(repeats) {
            self.warnings.push(warning);
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.failure {
            Some(failure) => write!(f, "{failure}")?,
            None => write!(f, "passed: no fault found in {} mazes\n\n{}", self.mazes(), self.summary())?,
        }
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))
    }
}
