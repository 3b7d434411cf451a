//! Builds and audits one program.

use super::args::Args;
use super::find::{Content, Target};
use super::row::{Grade, Row};
use ignatius::Batch;
use ignatius::draw::printable;
use ignatius::process::{Launcher, Options, Program, ProgramError, Submission};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// What the audits of all programs share.
pub struct Settings<'a> {
    pub args: &'a Args,
    /// The mazes given to `--input`.
    pub input: Option<Batch>,
    pub options: Options,
    pub launcher: &'a Launcher,
    pub bars: &'a MultiProgress,
}

impl Settings<'_> {
    pub fn examine<'t>(&self, target: &'t Target) -> Row<'t> {
        let row = |grade, message: &String| Row::new(target, grade, message.clone());
        match &target.content {
            Content::NoProgram(message) => row(Grade::NoProgram, message),
            Content::Refused(message) => row(Grade::Refused, message),
            Content::Unreadable(message) => row(Grade::NotJudged, message),
            Content::Program(submission) => {
                self.audit(target, submission).unwrap_or_else(|error| match &error {
                    ProgramError::Build { log, .. } => {
                        Row { build_log: log.clone(), ..row(Grade::BuildError, &error.to_string()) }
                    }
                    _ => row(Grade::NotJudged, &printable(error.to_string())),
                })
            }
        }
    }

    fn audit<'t>(&self, target: &'t Target, submission: &Submission) -> Result<Row<'t>, ProgramError> {
        let style = ProgressStyle::with_template("{spinner} {bar:20} {prefix}: {wide_msg}")
            .expect("the template is valid");
        let bar = self.bars.add(ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear));
        bar.set_prefix(printable(&target.name));
        bar.set_message("building");
        bar.enable_steady_tick(Duration::from_millis(120));

        let program = Program::new(submission, self.launcher, &self.options)?;
        let notes = program.notes().to_vec();
        let Args { seed, strict, duration, .. } = *self.args;
        let mut audit = program.audit().seed(seed).strict(strict).duration(duration.unwrap_or_default());
        if let Some(input) = &self.input {
            audit = audit.input(input.clone());
        }
        let report = audit.run_with(|progress| {
            bar.set_length(progress.steps as u64);
            bar.set_position(progress.step as u64);
            bar.set_message(format!("{} ({} mazes so far)", progress.doing, progress.mazes));
        })?;
        Ok(Row::audited(target, report, notes))
    }
}
