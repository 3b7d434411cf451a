//! Stands in for `audit` and `package` on a system that is not Unix.

use anyhow::bail;
use std::ffi::OsString;
use std::process::ExitCode;

/// Needs Linux. On Windows, run it under WSL.
#[derive(clap::Args)]
pub struct Args {
    #[arg(hide = true, allow_hyphen_values = true, trailing_var_arg = true)]
    ignored: Vec<OsString>,
}

pub fn run(_: Args) -> anyhow::Result<ExitCode> {
    bail!(
        "this command needs Linux. On Windows, set up WSL with `wsl --install`, \
         and then install and run ignatius inside it"
    )
}
