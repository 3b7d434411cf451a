//! The result for one program, which the table, the JSON and the pages all show.

use super::find::{Student, Target};
use ignatius::audit::{Failure, Report, Verdict};
use ignatius::draw::{BAD, GOOD, Scene, WARN, paint};
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;

/// The word in the table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grade {
    Passed,
    /// The trouble was ours, so this is no verdict.
    NotJudged,
    Failed(Verdict),
    BuildError,
    NoProgram,
    Refused,
}

impl Grade {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Passed | Self::NotJudged)
    }

    /// Its name in its colour, padded to `width`.
    pub fn painted(self, width: usize) -> String {
        let style = match self {
            Self::Passed => GOOD,
            Self::NotJudged => WARN,
            _ => BAD,
        };
        paint(style, format!("{self:width$}"))
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Passed => f.pad("passed"),
            Self::NotJudged => f.pad("not-judged"),
            Self::Failed(verdict) => verdict.fmt(f),
            Self::BuildError => f.pad("build-error"),
            Self::NoProgram => f.pad("no-program"),
            Self::Refused => f.pad("refused"),
        }
    }
}

/// Every text here is safe to print.
pub struct Row<'a> {
    pub target: &'a Target,
    pub grade: Grade,
    /// What happened, in one line.
    pub message: String,
    pub warnings: Vec<String>,
    /// The start of what the compiler said, if it refused.
    pub build_log: String,
    /// `None` unless the program ran.
    pub report: Option<Report>,
    pub saved: Option<Saved>,
}

/// A failing input's file.
pub struct Saved {
    pub path: PathBuf,
    /// The command that runs the program on it.
    pub replay: Vec<OsString>,
}

impl<'a> Row<'a> {
    pub fn new(target: &'a Target, grade: Grade, message: String) -> Self {
        Self {
            target,
            grade,
            message,
            warnings: Vec::new(),
            build_log: String::new(),
            report: None,
            saved: None,
        }
    }

    /// `notes` say what had to be changed to build the program.
    pub fn audited(target: &'a Target, report: Report, notes: Vec<String>) -> Self {
        let row = match &report.failure {
            Some(failure) => Self::new(target, Grade::Failed(failure.verdict), failure.message.clone()),
            None => Self::new(target, Grade::Passed, format!("no fault found in {} mazes", report.mazes())),
        };
        let warnings = notes.into_iter().chain(report.warnings.iter().map(ToString::to_string)).collect();
        Self { warnings, report: Some(report), ..row }
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.report.as_ref()?.failure.as_ref()
    }

    pub fn cause(&self) -> Option<String> {
        self.failure()?.cause.as_ref().map(ToString::to_string)
    }

    /// The likely cause, the warnings and the like, each with its label.
    pub fn remarks(&self) -> Vec<(&'static str, String)> {
        let of_failure = self.failure().into_iter().flat_map(Failure::remarks);
        of_failure.chain(self.warnings.iter().map(|warning| ("warning", warning.clone()))).collect()
    }

    /// The failing case with the output's route, or else the input's last case with only a fastest route.
    pub fn scene(&self) -> Option<Scene> {
        let failure = self.failure()?;
        let mazes = failure.input.mazes();
        let case =
            failure.rejection.as_ref().map_or(mazes.len(), |wrong| wrong.case as usize).min(mazes.len());
        let judged = failure.rejection.as_ref().and_then(|_| Scene::of_failure(mazes, &failure.output));
        judged.or_else(|| Scene::solved(mazes.iter().cloned(), case as u64).ok())
    }
}

/// One student's rows, of which there is at least one.
pub struct Marks<'a> {
    pub student: &'a Student,
    pub rows: &'a [Row<'a>],
}

impl<'a> Marks<'a> {
    /// Shares out the rows, which are in the order of the students' targets.
    pub fn of_class(students: &'a [Student], mut rows: &'a [Row<'a>]) -> Vec<Self> {
        let take =
            |student: &'a Student| Some(Self { student, rows: rows.split_off(..student.targets.len())? });
        students.iter().filter_map(take).collect()
    }

    /// The row that gives the student's grade. A student passes only if every program does.
    pub fn deciding_row(&self) -> &'a Row<'a> {
        let badness = |row: &&Row| (row.grade.is_failure(), row.grade != Grade::Passed);
        self.rows.iter().rev().max_by_key(badness).expect("a student has a row")
    }

    pub fn passed(&self) -> usize {
        self.rows.iter().filter(|row| row.grade == Grade::Passed).count()
    }
}

/// The sentences that close a table. They count students.
pub fn totals(class: &[Marks]) -> String {
    let count =
        |test: fn(Grade) -> bool| class.iter().filter(|marks| test(marks.deciding_row().grade)).count();
    let mut text =
        format!("{} passed, {} failed", count(|grade| grade == Grade::Passed), count(Grade::is_failure));
    match count(|grade| grade == Grade::NotJudged) {
        0 => text += ".",
        unjudged => text += &format!(", {unjudged} not judged."),
    }
    let rows: usize = class.iter().map(|marks| marks.rows.len()).sum();
    if rows > class.len() {
        let passed: usize = class.iter().map(Marks::passed).sum();
        text += " That counts students, and one with several programs passes only if all do.";
        text += &format!(" Of the {rows} rows, {passed} passed.");
    }
    text + " A pass is evidence, and not proof."
}
