//! `ignatius check`

pub mod protocol;
mod verdict;

pub use protocol::respell;

use anyhow::bail;
use protocol::{Protocol, Report, TestlibLabels};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use verdict::{Files, Verdict};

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
    /// jury's output, is itself judged and never trusted. REPORT receives the message.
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
    let mut verdict = match args.roles() {
        Ok((files, report)) => {
            let verdict = Verdict::reach(&files);
            report.map_or(Ok(()), |report| report.write(&verdict)).map_or_else(Verdict::Fail, |()| verdict)
        }
        Err(error) => Verdict::Fail(error),
    };
    // A reader that has gone away does not change the verdict.
    if !args.json {
        let _ = writeln!(io::stderr(), "{} {verdict}", protocol::prefix(&verdict));
    } else if let Err(error) = writeln!(io::stdout(), "{}", verdict.json())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        verdict = Verdict::Fail(error.into());
        let _ = writeln!(io::stderr(), "{} {verdict}", protocol::prefix(&verdict));
    }
    Ok(args.protocol.exit_code(&verdict).into())
}

impl Args {
    /// Hosts order their files differently, so the protocol is named and never guessed.
    fn roles(&self) -> anyhow::Result<(Files<'_>, Option<Report>)> {
        match (self.protocol, self.files.as_slice()) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
                let files = Files { input, output, answer: rest.first().map(PathBuf::as_path) };
                let report = rest.get(1).map(|path| Report::testlib(path, self.appes, &self.files[..3]));
                Ok((files, report.transpose()?))
            }
            (Protocol::Kattis, [input, answer, feedback, ..]) => {
                // A Kattis package may leave its answers empty.
                let empty = answer.metadata().is_ok_and(|file| file.len() == 0);
                let files = Files { input, output: Path::new("-"), answer: (!empty).then_some(answer) };
                Ok((files, Some(Report::kattis(feedback))))
            }
            (Protocol::Testlib, _) => bail!("usage: ignatius check INPUT OUTPUT [ANSWER [REPORT [-appes]]]"),
            (Protocol::Kattis, _) => {
                bail!("usage: ignatius check --protocol kattis INPUT ANSWER FEEDBACKDIR < OUTPUT")
            }
        }
    }
}
