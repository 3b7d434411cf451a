//! `ignatius launch`, the small processes through which `audit` runs each program.

use ignatius::process;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Args {
    /// Become one confined program, and do not supervise.
    #[arg(long)]
    start: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    if args.start { process::start() } else { process::supervise() }?;
    Ok(ExitCode::SUCCESS)
}
