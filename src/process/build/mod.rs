//! Builds sources with the machine's own tools. The tools see only copies, in a temporary folder.

mod c;
mod compiler;
mod dialect;
mod java;
mod python;
mod rust;
mod source;
mod toolchain;
mod variants;

pub(super) use java::heap_option;
pub(super) use source::LARGEST_SOURCES;
pub(super) use variants::Variants;

use super::access::Access;
use super::language::Language;
use super::runner::Runner;
use super::{Options, ProgramError};
use crate::audit::subject::Clues;
use regex_lite::{Captures, Regex};
use source::Source;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use toolchain::Toolchain;

/// The commands that run a program, and what its build has shown.
pub(super) struct Built {
    pub language: Language,
    pub command: Vec<OsString>,
    /// For C and C++, the means to make the other builds.
    pub variants: Option<Variants>,
    /// The place in `command` where options for the Java machine can be inserted, to override ours.
    pub java_options: Option<usize>,
    /// The name of the copy of the main source, which messages use in place of its own.
    pub main_copy: Option<String>,
    pub notes: Vec<String>,
    pub clues: Clues,
}

impl Built {
    pub fn new(language: Language, command: Vec<OsString>) -> Self {
        let (variants, java_options, main_copy, notes, clues) = Default::default();
        Self { language, command, variants, java_options, main_copy, notes, clues }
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
    let mut built = match build_with_control(runner, &sources, &[empty_program], build) {
        // A source named as C is often C++, so that is tried too.
        Err(refusal @ ProgramError::Build { .. }) if language == Language::C => {
            let mut built = c::build(&toolchain, &sources, Language::Cpp).map_err(|_| refusal)?;
            built.notes.push("it builds only as C++".to_owned());
            built
        }
        outcome => outcome?,
    };
    built.clues.constants = constants(&sources);
    Ok(built)
}

/// The whole numbers that the sources spell, such as `9999`, `0x3f3f`, `1e4` and `1 << 14`, and the
/// areas of those that look like a side.
fn constants(sources: &[Source]) -> BTreeSet<u32> {
    let number = Regex::new(r"\b(?:1\s*<<\s*(\d+)|0[xX]([[:xdigit:]]+)|(\d[\d_']*(?:[eE]\d+)?))")
        .expect("the pattern is valid");
    let value = |found: Captures| match (found.get(1), found.get(2)) {
        (Some(shift), _) => 1_u32.checked_shl(shift.as_str().parse().ok()?),
        (_, Some(hex)) => u32::from_str_radix(hex.as_str(), 16).ok(),
        _ => found[3].replace(['_', '\''], "").parse::<f64>().ok().map(|number| number as u32),
    };
    let spelt = sources.iter().flat_map(|source| number.captures_iter(&source.text)).filter_map(value);
    spelt
        .flat_map(|number| [number, if (100..=130).contains(&number) { number * number } else { number }])
        .collect()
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
