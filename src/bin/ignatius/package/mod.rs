//! `ignatius package`

mod contents;
mod secret;

use crate::files;
use anyhow::{Context, ensure};
use contents::{Entry, Format};
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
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
    let existed = match fs::read_dir(&dir) {
        Ok(mut entries) => {
            ensure!(entries.next().is_none(), "{shown} is not empty: name a new or empty folder");
            true
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => false,
        Err(error) => return Err(error).with_context(|| format!("cannot use {shown} as a folder")),
    };
    let whole = if dir.file_name().is_some() { dir.clone() } else { dir.canonicalize()? };
    let name = whole.file_name().unwrap_or_default().as_encoded_bytes();
    ensure!(
        name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')),
        "hosts would refuse {shown}: a package's folder is named in lower-case letters and digits, such as hdu1026"
    );

    let tests = secret::tests()?;
    let entries = contents::entries(format, &tests)?;
    let written = write(&dir, &entries);
    if written.is_err() && !existed {
        let _ = fs::remove_dir(&dir);
    }
    written.with_context(|| format!("cannot write the package in {shown}"))?;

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

/// Writes into a hidden folder, which is removed on failure, and then moves the whole into place.
fn write(dir: &Path, entries: &[Entry]) -> io::Result<()> {
    fs::create_dir_all(dir)?;
    let staging = tempfile::tempdir_in(dir)?;
    for Entry { path, bytes, executable } in entries {
        let path = staging.path().join(path);
        fs::create_dir_all(path.parent().expect("it is inside the staging folder"))?;
        let mode = if *executable { 0o777 } else { 0o666 };
        OpenOptions::new().write(true).create_new(true).mode(mode).open(path)?.write_all(bytes)?;
    }
    for entry in fs::read_dir(&staging)?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), dir.join(entry.file_name()))?;
    }
    Ok(())
}
