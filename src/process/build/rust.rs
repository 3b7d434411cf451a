//! Builds Rust, from sources or from a Cargo project.

use super::Built;
use super::source::{self, Source};
use super::toolchain::{self, CARGO, RUSTC, Refusal, Toolchain, make_executable};
use crate::process::runner::Place;
use crate::process::{Language, ProgramError};
use serde_json::Value;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const FLAGS: [&str; 2] = ["--cfg=ONLINE_JUDGE", "-Awarnings"];

pub(super) fn build(toolchain: &Toolchain, sources: &[Source]) -> Result<Built, ProgramError> {
    let sources = source::with_main_at(sources, sources[0].plain_path("rs"));
    let main = source::write_all(&sources, &toolchain.runner.source_folder())?.swap_remove(0);
    let binary = toolchain.runner.build_folder().join("program");
    let attempt = |edition: &str| {
        let mut args: Vec<OsString> =
            ["-O", "--crate-name=program"].iter().chain(&FLAGS).map(Into::into).collect();
        let flags = toolchain::words("RUSTFLAGS");
        if !flags.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"--edition")) {
            args.push(edition.into());
        }
        args.extend(flags.into_iter().chain([(&main).into(), "-o".into(), (&binary).into()]));
        toolchain.attempt(RUSTC, &args)
    };
    if let Err(refusal) = attempt("--edition=2021")? {
        attempt("--edition=2024")?.map_err(|_| refusal.error())?;
    }
    Ok(Built::new(Language::Rust, make_executable(&binary)?))
}

/// A project's manifests and sources. Its build folder, its hidden files and its links are left out.
pub(super) fn project_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_kept = |entry: &DirEntry| {
        entry.file_name() != "target" && !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_kept) {
        let entry = entry?;
        let is_text =
            entry.path().extension().is_some_and(|end| ["rs", "toml", "txt", "md"].iter().any(|e| end == *e));
        if entry.file_type().is_file() && is_text {
            files.extend(entry.path().strip_prefix(folder).map(PathBuf::from));
        }
    }
    Ok(files)
}

/// Builds with no network and no registry, so the project can use only the standard library.
pub(super) fn build_project(toolchain: &Toolchain, sources: &[Source]) -> Result<Built, ProgramError> {
    let (project, build) = (toolchain.runner.source_folder(), toolchain.runner.build_folder());
    source::write_all(sources, &project)?;
    let flags = FLAGS.map(OsString::from).into_iter().chain(toolchain::words("RUSTFLAGS"));
    let mut toolchain = toolchain.clone();
    toolchain.place = Place::BuildApart;
    toolchain.access.set("CARGO_HOME", build.join("cargo"));
    toolchain.access.set("CARGO_TARGET_DIR", build.join("target"));
    toolchain.access.set("CARGO_ENCODED_RUSTFLAGS", flags.collect::<Vec<_>>().join("\x1f".as_ref()));
    let options =
        "build --release --offline --quiet --jobs=2 --message-format=json-render-diagnostics --manifest-path";
    let args: Vec<_> =
        options.split(' ').map(OsString::from).chain([project.join("Cargo.toml").into()]).collect();
    let finished = toolchain.run(CARGO, &args)?;

    let messages =
        serde_json::Deserializer::from_slice(&finished.output).into_iter::<Value>().map_while(Result::ok);
    let binaries: Vec<_> =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).collect();
    // A build script could forge a message, so the path is checked before its mode is changed.
    let is_built_here = |binary: &Path| {
        binary
            .canonicalize()
            .is_ok_and(|binary| build.canonicalize().is_ok_and(|build| binary.starts_with(build)))
    };
    match &binaries[..] {
        [binary] if is_built_here(binary) => Ok(Built::new(Language::Rust, make_executable(binary)?)),
        _ => Err(Refusal::new("error: the project must build exactly one binary").error()),
    }
}
