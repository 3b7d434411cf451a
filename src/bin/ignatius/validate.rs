//! `ignatius validate`

use crate::files;
use crate::protocol::{KATTIS_ACCEPT, KATTIS_REJECT, Protocol, TestlibLabels, count_cases};
use anyhow::ensure;
use ignatius::input::{InputError, InputFault, validate};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Check that an input is official to the byte: sides from 2 to 100, and nothing to mend.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius validate maze.in
  ignatius validate --protocol kattis < maze.in

Exit codes: 0 official, 3 not. Under Kattis: 42 official, 43 not.")]
pub struct Args {
    /// The mazes; standard input by default. Kattis reads standard input, and ignores these words.
    #[arg(value_name = "INPUT")]
    words: Vec<PathBuf>,
    /// The judging host's conventions.
    #[arg(long, value_enum, default_value_t)]
    protocol: Protocol,
    #[command(flatten)]
    _labels: TestlibLabels,
    #[command(flatten)]
    _polygon: PolygonFlags,
}

// Polygon may ask a validator for logs and extracts. We take the flags, and write none of the files.
#[derive(clap::Args)]
struct PolygonFlags {
    #[arg(long = "testOverviewLogFileName", hide = true, allow_hyphen_values = true)]
    overview_log: Option<OsString>,
    #[arg(long = "testMarkupFileName", hide = true, allow_hyphen_values = true)]
    markup_file: Option<OsString>,
    #[arg(long = "testCase", hide = true, allow_hyphen_values = true)]
    case: Option<OsString>,
    #[arg(long = "testCaseFileName", hide = true, allow_hyphen_values = true)]
    case_file: Option<OsString>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let kattis = args.protocol == Protocol::Kattis;
    ensure!(kattis || args.words.len() <= 1, "`validate` takes one input at a time");
    let path = args.words.first().filter(|_| !kattis).map_or(Path::new("-"), PathBuf::as_path);
    let (code, message) = match validate(files::open(path)?) {
        Ok(cases) => (if kattis { KATTIS_ACCEPT } else { 0 }, format!("ok {}, official", count_cases(cases))),
        Err(error) if kattis && !matches!(error, InputError { fault: InputFault::Io(_), .. }) => {
            (KATTIS_REJECT, files::locate(path, error).to_string())
        }
        Err(error) => return Err(files::locate(path, error)),
    };
    let _ = writeln!(io::stderr(), "{message}");
    Ok(code.into())
}
