//! `ignatius check`

mod judgement;
mod judging;
mod report_file;

use crate::files;
use crate::protocol::{Protocol, TestlibLabels};
use anyhow::bail;
use judgement::Judgement;
use judging::Files;
use report_file::ReportFile;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Judge an output: accept it exactly when it is well formed, legal and fastest.
#[derive(clap::Args)]
#[command(
    override_usage = "\
ignatius check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT [-appes]]]
       ignatius check --protocol kattis INPUT ANSWER FEEDBACKDIR [FLAGS]... < OUTPUT",
    after_help = "\
Examples:
  ignatius check maze.in mine.out
  ./mine < maze.in | ignatius check maze.in -
  ignatius check --json maze.in mine.out jury.out

Exit codes: 0 accepted, 1 wrong answer, 2 malformed output, 3 no verdict.
Under Kattis: 42 accepted, 43 rejected, 3 no verdict."
)]
pub struct Args {
    /// INPUT holds the mazes and OUTPUT the transcript to judge; `-` is standard input. ANSWER, the
    /// jury's output, is itself judged and never trusted. REPORT receives the message, and
    /// is replaced only if it is empty or an earlier report.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The judging host's conventions.
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    /// Print the verdict on standard output as one JSON object.
    #[arg(long)]
    json: bool,
    /// Write REPORT as testlib's XML; also spelled `-appes`.
    #[arg(long)]
    appes: bool,
    #[command(flatten)]
    _ignored: TestlibLabels,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut judgement = args.judge_and_report().unwrap_or_else(Judgement::NoVerdict);
    if args.json {
        match files::print(&format!("{}\n", judgement.json())) {
            Ok(()) => return Ok(judgement.exit_code(args.protocol).into()),
            Err(error) => judgement = Judgement::NoVerdict(error.into()),
        }
    }
    // A reader that has gone away does not change the verdict.
    let _ = writeln!(io::stderr(), "{} {judgement}", judgement.labels().prefix);
    Ok(judgement.exit_code(args.protocol).into())
}

impl Args {
    fn judge_and_report(&self) -> anyhow::Result<Judgement> {
        let (files, report) = self.roles()?;
        let judgement = judging::judge(&files).unwrap_or_else(Judgement::NoVerdict);
        if let Some(report) = report {
            report.write(&judgement)?;
        }
        Ok(judgement)
    }

    /// Hosts order their files differently, so the protocol is named and never guessed.
    fn roles(&self) -> anyhow::Result<(Files<'_>, Option<ReportFile>)> {
        match (self.protocol, self.files.as_slice()) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                let files = Files { input, output, answer: rest.first().map(PathBuf::as_path) };
                let report = rest.get(1).map(|path| ReportFile::testlib(path, self.appes, &self.files[..3]));
                Ok((files, report.transpose()?))
            }
            (Protocol::Kattis, [input, answer, feedback, ..]) => {
                // A Kattis package may leave its answers empty.
                let empty = answer.metadata().is_ok_and(|file| file.len() == 0);
                let files = Files { input, output: Path::new("-"), answer: (!empty).then_some(answer) };
                Ok((files, Some(ReportFile::kattis(feedback))))
            }
            (Protocol::Testlib, _) => bail!("usage: ignatius check INPUT OUTPUT [ANSWER [REPORT [-appes]]]"),
            (Protocol::Kattis, _) => {
                bail!("usage: ignatius check --protocol kattis INPUT ANSWER FEEDBACKDIR < OUTPUT")
            }
        }
    }
}
