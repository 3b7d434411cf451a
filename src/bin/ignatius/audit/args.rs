//! The command line of `ignatius audit`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

/// Find an input on which a program fails, shrink it and explain it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius audit solution.cpp                  build it, and hunt for a fault
  ignatius audit class.zip --report grades     grade a whole class
  ignatius audit -                             paste a source
  ignatius audit -- python3 solution.py        any command
  ignatius audit --input maze.in solution.cpp  replay one input

Each build and run is confined: it cannot change your files or use the network.
Exit codes: 0 all pass, 1 some program fails, 3 no verdict.")]
pub struct Args {
    /// C, C++, Java, Python or Rust sources; executables; folders or zips of them; or `-` to paste a source.
    #[arg(value_name = "PROGRAM", required_unless_present = "command", conflicts_with = "command")]
    pub programs: Vec<PathBuf>,
    /// A command to audit, with its arguments.
    #[arg(last = true)]
    pub command: Vec<OsString>,
    /// Take only this student, or this program, from the folder or zip.
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with_all = ["command", "report"])]
    pub only: Option<String>,
    /// Try only the mazes in this file.
    #[arg(long, value_name = "FILE", conflicts_with = "duration")]
    pub input: Option<PathBuf>,
    /// Fixes every random choice.
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// Go on with random mazes for this long, such as 90 or 5m, for each program.
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    pub duration: Option<Duration>,
    /// Processor time for one maze [default: 1; Java 3; Python 5].
    #[arg(long, value_name = "SECONDS", value_parser = duration)]
    pub time_limit: Option<Duration>,
    /// Memory for one maze [default: 32; Java's heap 64; Python 128].
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: Option<u32>,
    /// Fail on a sanitizer's report even where the answers are right.
    #[arg(long)]
    pub strict: bool,
    /// Let programs read this file or folder too. It may be given several times.
    #[arg(long, value_name = "PATH")]
    pub allow_read: Vec<PathBuf>,
    /// Run programs with all your rights. Use it only for code that you trust.
    #[arg(long)]
    pub unconfined: bool,
    /// Print one line of JSON for each program.
    #[arg(long)]
    pub json: bool,
    /// Write grades.csv, a web page for each student and index.html in this folder.
    #[arg(long, value_name = "DIR")]
    pub report: Option<PathBuf>,
    /// Draw one program's failure in this file. Only an earlier drawing is ever replaced.
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
    /// Save failing inputs in this folder [default: the current one].
    #[arg(long, value_name = "DIR")]
    pub save_in: Option<PathBuf>,
    /// How many programs to audit at once [default: one for each processor].
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let seconds =
        units.iter().find_map(|(unit, size)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * size));
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a time from 1ms to 24h, such as 2.5, 90s or 5m")
}
