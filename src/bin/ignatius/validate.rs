//! `ignatius validate`

use crate::check::protocol::{KATTIS_ACCEPT, KATTIS_REJECT, Protocol, counted};
use crate::files;
use anyhow::ensure;
use ignatius::input::{InputError, InputFault, validate};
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
    _ignored: crate::check::protocol::TestlibLabels,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let kattis = args.protocol == Protocol::Kattis;
    ensure!(kattis || args.words.len() <= 1, "`validate` takes one input at a time");
    let path = args.words.first().filter(|_| !kattis).map_or(Path::new("-"), PathBuf::as_path);
    let (code, message) = match validate(files::open(path)?) {
        Ok(cases) => (if kattis { KATTIS_ACCEPT } else { 0 }, format!("ok {}, official", counted(cases))),
        Err(error) if kattis && !matches!(error, InputError { fault: InputFault::Io(_), .. }) => {
            (KATTIS_REJECT, files::locate(path, error).to_string())
        }
        Err(error) => return Err(files::locate(path, error)),
    };
    let _ = writeln!(io::stderr(), "{message}");
    Ok(code.into())
}
