//! Prints the verdicts: a whole report for one program, a table for several, or JSON.

use super::targets::Target;
use super::{Args, Outcome, replay};
use crate::draw::{self, BAD, GOOD, Scene, WARN, paint};
use ignatius::Batch;
use ignatius::audit::{Failure, Report, Usage, Verdict};
use serde_json::json;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The longest input that is printed in full.
const INPUT_LINES: usize = 24;

#[derive(Default)]
pub struct Tally {
    pub passed: usize,
    pub failed: usize,
    pub unjudged: usize,
}

pub struct Printer<'a> {
    args: &'a Args,
    given: Option<&'a Batch>,
    /// The width of the names, where there is a table.
    table: Option<usize>,
    tally: Tally,
}

/// What every form of the report says about one program.
struct Entry<'a> {
    name: String,
    verdict: String,
    message: String,
    warnings: Vec<String>,
    failure: Option<&'a Failure>,
    saved: Option<PathBuf>,
    replay: Option<String>,
}

impl<'a> Printer<'a> {
    pub fn new(args: &'a Args, given: Option<&'a Batch>, targets: &[Target]) -> Self {
        let is_class = targets.len() > 1 || args.programs.iter().any(|path| path.is_dir());
        let widest = targets.iter().map(|target| target.name().chars().count().min(60)).max();
        Self { args, given, table: widest.filter(|_| is_class), tally: Tally::default() }
    }

    pub fn program(&mut self, target: &Target, outcome: anyhow::Result<Outcome>) -> io::Result<()> {
        let outcome = match outcome {
            Ok(outcome) => outcome,
            Err(error) => {
                self.tally.unjudged += 1;
                return writeln!(io::stderr(), "error: {}: {error:#}", target.name());
            }
        };
        let entry = self.entry(target, &outcome);
        *if entry.verdict == "passed" { &mut self.tally.passed } else { &mut self.tally.failed } += 1;
        print(&match self.table {
            _ if self.args.json => entry.json(target, &outcome),
            Some(width) => entry.row(width),
            None => entry.report(&outcome),
        })
    }

    pub fn finish(self) -> io::Result<Tally> {
        let Tally { passed, failed, unjudged } = self.tally;
        if self.table.is_some() && !self.args.json {
            let unjudged = if unjudged == 0 { String::new() } else { format!(", {unjudged} not judged") };
            print(&format!(
                "\n{passed} passed, {failed} failed{unjudged}. A pass is evidence, and not proof.\n"
            ))?;
        }
        Ok(self.tally)
    }

    fn entry<'o>(&self, target: &Target, outcome: &'o Outcome) -> Entry<'o> {
        let (verdict, message, mut warnings, failure) = match outcome {
            Outcome::Unbuilt { message, .. } => ("build-error".to_owned(), message.clone(), Vec::new(), None),
            Outcome::Audited { report, notes } => {
                let (verdict, message) = match &report.failure {
                    Some(failure) => (failure.verdict.to_string(), failure.message.clone()),
                    None => ("passed".to_owned(), format!("no fault found in {} mazes", report.mazes())),
                };
                (verdict, message, [&notes[..], &report.warnings].concat(), report.failure.as_ref())
            }
        };
        let saved = failure.and_then(|failure| {
            let warn = |error| warnings.push(format!("the input could not be saved: {error}"));
            self.save(target, &failure.input).map_err(warn).ok()
        });
        let replay = saved.as_ref().map(|path| replay::command(self.args, target, path));
        Entry { name: target.name(), verdict, message, warnings, failure, saved, replay }
    }

    fn save(&self, target: &Target, input: &Batch) -> io::Result<PathBuf> {
        let text = input.to_string();
        match &self.args.input {
            Some(path) if self.given == Some(input) && replay::holds(path, &text) => Ok(path.clone()),
            _ => replay::save(self.args.save_in.as_deref().unwrap_or(Path::new("")), target, &text),
        }
    }
}

/// A reader that has gone away does not change the verdict.
fn print(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

impl Entry<'_> {
    fn json(&self, target: &Target, outcome: &Outcome) -> String {
        let program =
            if let Target::File(path) = target { path.to_string_lossy() } else { self.name.as_str().into() };
        let mazes = if let Outcome::Audited { report, .. } = outcome { report.mazes() } else { 0 };
        let line = json!({
            "program": program,
            "verdict": self.verdict,
            "input": self.failure.map(|failure| failure.input.to_string()),
            "message": self.message,
            "warnings": self.warnings,
            "mazes": mazes,
            "cause": self.failure.and_then(|failure| failure.cause.as_ref()),
            "sanitizer": self.failure.and_then(|failure| failure.sanitizer.as_ref()),
            "flaky": self.failure.is_some_and(|failure| failure.flaky),
            "saved": self.saved.as_deref().map(Path::to_string_lossy),
        });
        // JSON allows some control characters as they are, and a terminal would obey them.
        let spell = |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
        line.to_string().chars().map(spell).chain(["\n".to_owned()]).collect()
    }

    fn painted_verdict(&self, width: usize) -> String {
        paint(if self.verdict == "passed" { GOOD } else { BAD }, format!("{:width$}", self.verdict))
    }

    /// The lines that close a report, or hang under a row of the table.
    fn remarks(&self) -> Vec<String> {
        let of_failure =
            |text: fn(&Failure) -> &Option<String>| self.failure.and_then(|failure| text(failure).as_ref());
        let labelled = [
            ("sanitizer", of_failure(|failure| &failure.sanitizer)),
            ("likely cause", of_failure(|failure| &failure.cause)),
        ];
        let warnings = self.warnings.iter().map(|warning| ("warning", Some(warning)));
        let all = labelled.into_iter().chain(warnings).chain([("replay", self.replay.as_ref())]);
        all.filter_map(|(label, text)| Some(format!("{}: {}\n", paint(WARN, label), text?))).collect()
    }

    fn row(&self, width: usize) -> String {
        let remarks: String = self.remarks().iter().flat_map(|line| ["    ", line]).collect();
        format!("{:width$}  {}  {}\n{remarks}", self.name, self.painted_verdict(16), self.message)
    }

    fn report(&self, outcome: &Outcome) -> String {
        let mut parts = vec![format!("{}: {}\n{}\n", self.name, self.painted_verdict(0), self.message)];
        match (outcome, self.failure) {
            (Outcome::Unbuilt { log, .. }, _) => parts.push(quoted(log)),
            (_, Some(failure)) => parts.extend(evidence(failure)),
            (Outcome::Audited { report, .. }, None) => parts.push(passed(report)),
        }
        parts.push(self.remarks().concat());
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }
}

/// Someone else's lines, set off so that none can pass for ours.
fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("  | {line}").trim_end().to_owned() + "\n").collect()
}

fn cost(usage: Usage) -> String {
    let (cpu, wall, memory) =
        (usage.cpu.as_secs_f64(), usage.wall.as_secs_f64(), usage.memory as f64 / 1_048_576.0);
    format!("{cpu:.2} s of processor time, {wall:.2} s on the clock and {memory:.1} MiB")
}

fn passed(report: &Report) -> String {
    let tried: String = report.tried.iter().map(|(stage, mazes)| format!("{mazes:>8}  {stage}\n")).collect();
    let (time, memory) = (report.limits.time.as_secs_f64(), report.limits.memory >> 20);
    format!(
        "{tried}\nNo run took more than {}.\nThe limits are {time} s and {memory} MiB. A pass is evidence, and not proof.\n",
        cost(report.worst)
    )
}

fn evidence(failure: &Failure) -> Vec<String> {
    let mut parts = Vec::from_iter(failure.rejection.iter().map(|rejection| rejection.excerpt() + "\n"));
    if matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        parts.push(format!("It had used {}.\n", cost(failure.usage)));
    }
    if !failure.stderr.is_empty() {
        parts.push(format!("Standard error:\n{}", quoted(&failure.stderr)));
    }
    let (mazes, input) = (failure.input.mazes(), failure.input.to_string());
    parts.push(match mazes {
        _ if input.lines().count() <= INPUT_LINES => format!("Input:\n{input}"),
        [maze] => format!("The input is one maze of {} rows and {} columns.\n", maze.rows(), maze.cols()),
        _ => format!("The input is {} mazes.\n", mazes.len()),
    });
    // Where no line is wrong there is no route to compare, and the input says it all.
    if let Some(rejection) = &failure.rejection
        && let Ok(scene) = Scene::judged(mazes, &failure.output[..], Some(rejection.case))
        && scene.attempt.as_ref().is_some_and(|attempt| attempt.is_worth_drawing())
    {
        parts.push(draw::terminal(&scene, false));
    }
    parts
}
