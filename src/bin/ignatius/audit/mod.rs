//! `ignatius audit`

mod print;
mod replay;
mod targets;

use crate::{NO_VERDICT, files};
use anyhow::{Context, anyhow};
use ignatius::Batch;
use ignatius::audit::Report;
use ignatius::process::{Launcher, Options, ProgramError};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use print::Printer;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};
use targets::Target;

/// What a shell reports for Ctrl-C.
const INTERRUPTED: u8 = 130;

/// Find an input on which a program fails, shrink it and explain it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius audit solution.cpp                  build it, and hunt for a fault
  ignatius audit submissions/                  a table for a whole class
  ignatius audit -- python3 solution.py        any command
  ignatius audit --input maze.in solution.cpp  replay one input

This is not a sandbox: a program runs with all your rights.
Exit codes: 0 all pass, 1 some program fails, 3 no verdict.")]
pub struct Args {
    /// Executables; C, C++, Java, Python or Rust sources; or folders of them.
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    programs: Vec<PathBuf>,
    /// A command to audit, with its arguments.
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Try only the mazes in this file.
    #[arg(long, value_name = "FILE", conflicts_with = "duration")]
    input: Option<PathBuf>,
    /// Fixes every random choice.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Go on with random mazes for this long, such as 90 or 5m, for each program.
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    duration: Option<Duration>,
    /// Processor time for one maze [default: 1; Java 3; Python 5].
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    time_limit: Option<Duration>,
    /// Memory for one maze [default: 32; Java's heap 64; Python 128].
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// Fail on a sanitizer's report even where the answers are right.
    #[arg(long)]
    strict: bool,
    /// Let programs read this file or folder too. It may be given several times.
    #[arg(long, value_name = "PATH")]
    allow_read: Vec<PathBuf>,
    /// Run programs with all your rights. Use it only for code that you trust.
    #[arg(long)]
    unconfined: bool,
    /// Print one line of JSON for each program.
    #[arg(long)]
    json: bool,
    /// Save failing inputs in this folder [default: the current one].
    #[arg(long, value_name = "DIR")]
    save_in: Option<PathBuf>,
    /// How many programs to audit at once [default: one for each processor].
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds =
        units.iter().find_map(|(unit, size)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * size));
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a time from 1ms to 24h, such as 2.5, 90s or 5m")
}

/// The verdict on one program.
enum Outcome {
    Audited { report: Box<Report>, notes: Vec<String> },
    Unbuilt { message: String, log: String },
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let input = args.input.as_deref().map(official).transpose()?;
    let targets = targets::gather(&args)?;
    let launcher =
        Launcher::new(env::current_exe().context("cannot find this program's own file")?, ["launch", "--"])?;
    launcher.stop_on_signals()?;
    if !args.unconfined {
        ignatius::process::ensure_confinable()
            .context("programs cannot be confined here; `--unconfined` runs them with all your rights")?;
    }

    let bars = MultiProgress::new();
    let mut printer = Printer::new(&args, input.as_ref(), &targets);
    let jobs = args.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    let work = |sender: mpsc::Sender<_>| {
        let queue = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in queue.take_while(|&index| index < targets.len() && !launcher.is_stopped()) {
            let outcome = examine(&targets[index], &args, input.as_ref(), &launcher, &bars);
            let _ = sender.send((index, outcome));
        }
    };
    thread::scope(|scope| {
        for sender in vec![sender; jobs.min(targets.len())] {
            scope.spawn(|| work(sender));
        }
        // Results are printed in the programs' order, whichever ends first.
        let (mut early, mut printed) = (BTreeMap::new(), 0);
        for (index, outcome) in results.iter().take_while(|_| !launcher.is_stopped()) {
            early.insert(index, outcome);
            while let Some(outcome) = early.remove(&printed) {
                bars.suspend(|| printer.program(&targets[printed], outcome))
                    .inspect_err(|_| launcher.stop())?;
                printed += 1;
            }
        }
        anyhow::Ok(())
    })?;
    if launcher.is_stopped() {
        return Ok(INTERRUPTED.into());
    }
    let tally = printer.finish()?;
    Ok(if tally.unjudged > 0 { NO_VERDICT } else { u8::from(tally.failed > 0) }.into())
}

fn official(path: &Path) -> anyhow::Result<Batch> {
    let mazes = files::mazes(path)?;
    let case = 1 + mazes.iter().take_while(|maze| maze.is_official()).count();
    Batch::new(mazes).ok_or_else(|| {
        anyhow!("{}: case {case} is not official: a side must be from 2 to 100", files::name(path))
    })
}

fn examine(
    target: &Target,
    args: &Args,
    input: Option<&Batch>,
    launcher: &Launcher,
    bars: &MultiProgress,
) -> anyhow::Result<Outcome> {
    let style = ProgressStyle::with_template("{spinner} {bar:20} {prefix}: {wide_msg}")?;
    let bar = bars.add(ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear));
    bar.set_prefix(target.name());
    bar.set_message("building");
    bar.enable_steady_tick(Duration::from_millis(120));

    let options = Options {
        time: args.time_limit,
        memory: args.memory_limit.map(|mib| u64::from(mib) << 20),
        allow_read: args.allow_read.clone(),
        unconfined: args.unconfined,
    };
    let program = match target.prepare(launcher, &options) {
        Ok(program) => program,
        Err(error) => {
            let message = error.to_string();
            let ProgramError::Build { log, .. } = error else { return Err(error.into()) };
            return Ok(Outcome::Unbuilt { message, log });
        }
    };
    let notes = program.notes().to_vec();
    let mut audit =
        program.audit().seed(args.seed).strict(args.strict).duration(args.duration.unwrap_or_default());
    if let Some(input) = input {
        audit = audit.input(input.clone());
    }
    let report = audit.run_with(|progress| {
        bar.set_length(progress.steps as u64);
        bar.set_position(progress.step as u64);
        bar.set_message(format!("{} ({} mazes so far)", progress.doing, progress.mazes));
    })?;
    Ok(Outcome::Audited { report: Box::new(report), notes })
}
