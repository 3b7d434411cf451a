//! `ignatius package`

mod contents;
mod secret;

use crate::{files, save};
use anyhow::{Context, ensure};
use contents::Format;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Write a problem package for Kattis or DOMjudge, with this program as its validators.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius package hdu1026
  ignatius package --format legacy hdu1026

The package holds a copy of this binary, so the judging host must be able to run it: the same
system and processor type and, unless it was built statically, a C library at least as new.")]
pub struct Args {
    /// A new or empty folder. Hosts want its name in lower-case letters and digits.
    dir: PathBuf,
    /// The version of the package format.
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(Args { dir, format }: Args) -> anyhow::Result<ExitCode> {
    let shown = files::name(&dir);
    let whole = if dir.file_name().is_some() { dir.clone() } else { dir.canonicalize()? };
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    ensure!(
        name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')),
        "hosts would refuse {shown}: a package's folder is named in lower-case letters and digits, such as hdu1026"
    );

    let tests = secret::tests()?;
    let entries = contents::entries(format, &tests)?;
    save::folder(&dir, &entries).with_context(|| format!("cannot write the package in {shown}"))?;

    let mazes: usize = tests.iter().map(|test| test.mazes).sum();
    writeln!(
        io::stdout(),
        "Wrote {shown}: the statement, the sample, and {mazes} mazes in {} secret tests.",
        tests.len()
    )?;
    writeln!(
        io::stdout(),
        "Its validators are this binary, so the host must run {} on {}{}.",
        std::env::consts::OS,
        std::env::consts::ARCH,
        if cfg!(target_feature = "crt-static") {
            ""
        } else {
            ", with a C library no older than this machine's"
        },
    )?;
    Ok(ExitCode::SUCCESS)
}
