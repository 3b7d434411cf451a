//! `ignatius launch`, the small process through which `audit` runs each program.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    #[arg(last = true)]
    words: Vec<OsString>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    io::stdout().write_all(ignatius::process::supervise(&args.words)?.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
