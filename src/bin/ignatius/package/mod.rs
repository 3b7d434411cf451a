//! `ignatius package`

mod contents;
mod secret;
mod statement;
mod zip_file;

use crate::{files, save};
use anyhow::{Context, ensure};
use contents::Format;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Write a problem package for Kattis or DOMjudge, with this program as its validators.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius package hdu1026.zip                ready to upload to DOMjudge
  ignatius package hdu1026                    the same as a folder, for Kattis
  ignatius package --format 2025-09 hdu1026   for BAPCtools

The package holds a copy of this binary, so the judging host must be able to run it: the same
system and processor type and, unless it was built statically, a C library at least as new.")]
pub struct Args {
    /// A new `.zip` file, or a new or empty folder. Hosts want its name in lower-case letters and digits.
    path: PathBuf,
    /// The version of the package format.
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(Args { path, format }: Args) -> anyhow::Result<ExitCode> {
    let shown = files::name(&path);
    let is_zip = path.extension().is_some_and(|extension| extension == "zip");
    let named = if path.file_name().is_some() { path.clone() } else { path.canonicalize()? };
    let name = if is_zip { named.file_stem() } else { named.file_name() }.unwrap_or_default();
    ensure!(
        name.as_encoded_bytes().iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9')),
        "hosts would refuse {shown}: a package is named in lower-case letters and digits, such as hdu1026"
    );

    // An earlier package may have been edited since, so nothing that exists is ours to replace.
    let failed = || format!("cannot write the package {shown}");
    if is_zip {
        save::ensure_replaceable(&path, |_| false).with_context(failed)?;
    }
    let tests = secret::tests()?;
    let entries = contents::entries(format, &tests)?;
    let written = if is_zip {
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
            .and_then(|()| save::file(&path, &zip_file::pack(&entries)?, |_| false))
    } else {
        save::folder(&path, &entries)
    };
    written.with_context(failed)?;

    let mazes: usize = tests.iter().map(|test| test.mazes).sum();
    let library = if cfg!(target_feature = "crt-static") {
        ""
    } else {
        ", with a C library no older than this machine's"
    };
    files::print(&format!(
        "Wrote {shown}: the statement, the sample, and {mazes} mazes in {} secret tests.\n\
         Its validators are this binary, so the host must run {OS} on {ARCH}{library}.\n",
        tests.len()
    ))?;
    Ok(ExitCode::SUCCESS)
}
