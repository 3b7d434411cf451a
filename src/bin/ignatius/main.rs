//! The `ignatius` command: one module a subcommand.

#![forbid(unsafe_code)]
// Some helpers serve only the commands that need Unix.
#![cfg_attr(not(unix), allow(dead_code))]

#[cfg(unix)]
mod audit;
mod batches;
mod check;
mod files;
mod generate;
#[cfg(unix)]
mod launch;
#[cfg(not(unix))]
mod needs_unix;
#[cfg(unix)]
mod package;
mod parallel;
mod pipes;
mod protocol;
mod save;
mod show;
mod solve;
mod validate;

use clap::{CommandFactory, Parser};
#[cfg(not(unix))]
use needs_unix::{self as audit, self as package};
use std::io::{self, Write};
use std::process::{self, ExitCode};

/// Bad input, bad usage, I/O trouble or our own failure. A judge reads 1 and 2 as verdicts.
const NO_VERDICT: u8 = 3;

/// Solve HDU 1026, judge any transcript, and audit anyone's solver.
#[derive(Parser)]
#[command(
    name = "ignatius",
    version,
    after_help = "\
Examples:
  ignatius solve maze.in             print a fastest route, second by second
  ignatius check maze.in mine.out    say whether an output is right, or why not
  ignatius audit solution.cpp        find an input on which a program fails

Exit codes: 0 done or accepted, 1 wrong, 2 malformed output (check only), 3 no verdict."
)]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Audit(audit::Args),
    Show(show::Args),
    Generate(generate::Args),
    Validate(validate::Args),
    Package(package::Args),
    /// Print a shell's completion script.
    #[command(after_help = "Example:\n  source <(ignatius completions bash)")]
    Completions {
        /// The shell to complete for.
        shell: clap_complete::Shell,
    },
    #[cfg(unix)]
    #[command(hide = true)]
    Launch(launch::Args),
}

fn main() -> ExitCode {
    let command = match Command::try_parse_from(protocol::respell_appes(std::env::args_os())) {
        Ok(command) => command,
        Err(usage) => {
            let _ = usage.print();
            return if usage.use_stderr() { NO_VERDICT.into() } else { ExitCode::SUCCESS };
        }
    };
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::exit(NO_VERDICT.into());
    }));
    // With this signal caught, passing `ulimit -f` is an error that we clean up after and report.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    run(command).unwrap_or_else(|error| report_error(&error).into())
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Solve(args) => solve::run(args),
        Command::Check(args) => check::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Show(args) => show::run(args),
        Command::Generate(args) => generate::run(args),
        Command::Validate(args) => validate::run(args),
        Command::Package(args) => package::run(args),
        #[cfg(unix)]
        Command::Launch(args) => launch::run(args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "ignatius", &mut script);
            files::ignore_closed_pipe(io::stdout().write_all(&script))?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Prints an error of ours, and gives its exit code.
fn report_error(error: &anyhow::Error) -> u8 {
    let _ = writeln!(io::stderr(), "error: {error:#}");
    NO_VERDICT
}
