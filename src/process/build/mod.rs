//! Builds sources with the machine's own tools. The tools see only copies, in a temporary folder.

mod c;
mod dialect;
mod java;
mod python;
mod rust;
mod source;
mod toolchain;

pub(super) use source::LARGEST_SOURCES;

use super::access::Access;
use super::language::Language;
use super::runner::Runner;
use super::{Options, ProgramError};
use crate::audit::subject::Clues;
use source::Source;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use toolchain::Toolchain;

/// The commands that run a program, and what its build has shown.
pub(super) struct Built {
    pub language: Language,
    pub command: Vec<OsString>,
    pub unoptimised: Option<Vec<OsString>>,
    /// The place in `command` where options for the Java machine can be inserted.
    pub java_options: Option<usize>,
    /// The name under which a sanitizer knows the source.
    pub source_name: Option<String>,
    pub notes: Vec<String>,
    pub clues: Clues,
}

impl Built {
    pub fn new(language: Language, command: Vec<OsString>) -> Self {
        let (unoptimised, java_options, source_name, notes, clues) = Default::default();
        Self { language, command, unoptimised, java_options, source_name, notes, clues }
    }
}

/// Builds these files of `root`, and adds to `access` what the built program needs to read.
pub(super) fn sources(
    runner: &Runner,
    access: &mut Access,
    root: &Path,
    files: &[PathBuf],
    options: &Options,
) -> Result<Built, ProgramError> {
    let language =
        files.first().and_then(|main| Language::of_source(main)).ok_or(ProgramError::NotAProgram)?;
    let toolchain = Toolchain::new(runner, access, language);
    let build = |sources: &[Source]| match language {
        Language::C | Language::Cpp => c::build(&toolchain, sources, language),
        Language::Java => java::build(&toolchain, sources, language.allowance(options).memory),
        Language::Python => python::build(&toolchain, sources),
        Language::Rust => rust::build(&toolchain, sources),
    };
    let empty_program = match language {
        Language::C => Source::new("empty.c", "#include <stdio.h>\nint main(void) { return 0; }\n"),
        Language::Cpp => Source::new("empty.cpp", "#include <iostream>\nint main() { return 0; }\n"),
        Language::Java => Source::new("Main.java", "class Main { public static void main(String[] a) {} }\n"),
        Language::Python => Source::new("empty.py", "pass\n"),
        Language::Rust => Source::new("empty.rs", "fn main() {}\n"),
    };
    let sources = Source::read_all(root, files)?;
    match build_with_control(runner, &sources, &[empty_program], build) {
        // A source named as C is often C++, so that is tried too.
        Err(refusal @ ProgramError::Build { .. }) if language == Language::C => {
            let mut built = c::build(&toolchain, &sources, Language::Cpp).map_err(|_| refusal)?;
            built.notes.push("it builds only as C++".to_owned());
            Ok(built)
        }
        outcome => outcome,
    }
}

/// Builds the Cargo project in `folder`.
pub(super) fn cargo_project(
    runner: &Runner,
    access: &mut Access,
    folder: &Path,
) -> Result<Built, ProgramError> {
    let toolchain = Toolchain::new(runner, access, Language::Rust);
    let empty_project = [
        Source::new("Cargo.toml", "[package]\nname = \"empty\"\nversion = \"0.1.0\"\nedition = \"2021\"\n"),
        Source::new("src/main.rs", "fn main() {}\n"),
    ];
    let sources = Source::read_all(folder, &rust::project_files(folder)?)?;
    build_with_control(runner, &sources, &empty_project, |sources| rust::build_project(&toolchain, sources))
}

/// A failed build is the program's fault only if `control`, which is known to be right, does build.
fn build_with_control(
    runner: &Runner,
    sources: &[Source],
    control: &[Source],
    build: impl Fn(&[Source]) -> Result<Built, ProgramError>,
) -> Result<Built, ProgramError> {
    let outcome = build(sources);
    if !matches!(outcome, Err(ProgramError::Build { .. })) {
        return outcome;
    }
    fs::remove_dir_all(runner.build_folder())?;
    fs::create_dir_all(runner.source_folder())?;
    match build(control) {
        Ok(_) => outcome,
        Err(ProgramError::Build { summary, .. }) => Err(ProgramError::BrokenToolchain(summary)),
        Err(trouble) => Err(trouble),
    }
}
