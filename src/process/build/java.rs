//! Builds Java, whatever its packages and its classes are called.

use super::Built;
use super::source::{self, Source};
use super::toolchain::{self, JAVA, JAVAC, Refusal, Toolchain};
use crate::audit::subject::printable;
use crate::process::{Language, ProgramError};
use regex_lite::Regex;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};
use walkdir::WalkDir;

/// One thread collects and only the quick compiler runs, so that the time measured is mostly the
/// program's. No file is left in `/tmp`.
const MACHINE: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub(super) fn build(toolchain: &Toolchain, sources: &[Source], heap: u64) -> Result<Built, ProgramError> {
    let classes = toolchain.runner.build_folder().join("classes");
    fs::create_dir(&classes)?;
    let main_file = compile(toolchain, sources, &classes)?;
    let class = main_class(&classes, main_file.file_stem().unwrap_or_default())?
        .ok_or_else(|| Refusal::new("error: no class has a `main` method").error())?;

    let mut options: Vec<OsString> = MACHINE.map(Into::into).into();
    options.extend([heap_option(heap), "-DONLINE_JUDGE=true".into()]);
    // If the machine cannot even start with these options, no run would be the program's fault.
    toolchain.run(JAVA, &[&options[..], &["-version".into()]].concat())?;

    let machine = [JAVA.command(), options].concat();
    let (java_options, main_copy) =
        (Some(machine.len()), main_file.file_name().map(|name| name.display().to_string()));
    let command = [machine, vec!["-cp".into(), classes.into(), (&class).into()]].concat();
    let mut built = Built { java_options, main_copy, ..Built::new(Language::Java, command) };
    if class != "Main" {
        let class = printable(&class);
        built.notes.push(format!("its class is `{class}`, and HDU takes only `Main`, with no package"));
    }
    Ok(built)
}

pub(in crate::process) fn heap_option(bytes: u64) -> OsString {
    format!("-Xmx{}m", (bytes >> 20).max(8)).into()
}

/// Compiles the sources into `classes`, and gives the name that the first of them had to take.
fn compile(toolchain: &Toolchain, sources: &[Source], classes: &Path) -> Result<PathBuf, ProgramError> {
    let folder = toolchain.runner.source_folder();
    let name = |source: &Source| match sources.len() {
        1 => "Main.java".into(),
        _ => source.plain_path("java"),
    };
    let is_java = |source: &&Source| Language::of_source(&source.path) == Some(Language::Java);
    let sources =
        sources.iter().filter(is_java).map(|source| Source { path: name(source), ..source.clone() });
    let mut copies = source::write_all(&sources.collect::<Vec<_>>(), &folder)?;

    let mut options: Vec<OsString> = MACHINE.map(|flag| format!("-J{flag}").into()).into();
    options.extend(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-proc:none"].map(Into::into));
    options.extend(["-cp".into(), classes.into()].into_iter().chain(toolchain::words("JAVACFLAGS")));
    options.extend(["-d".into(), classes.into()]);
    let args =
        |copies: &[PathBuf]| options.iter().cloned().chain(copies.iter().map(Into::into)).collect::<Vec<_>>();

    // A file must be named after its public class, and the compiler says which that is.
    if let Err(refusal) = toolchain.attempt(JAVAC, &args(&copies))? {
        let misnamed = Regex::new(r"(?m)^(.+):\d+: error: .* should be declared in a file named ([^/\s]+)$")
            .expect("the pattern is valid");
        if !misnamed.is_match(&refusal.log) {
            return Err(refusal.error());
        }
        for found in misnamed.captures_iter(&refusal.log) {
            if let Some(copy) = copies.iter_mut().find(|copy| **copy == folder.join(&found[1])) {
                let renamed = copy.with_file_name(&found[2]);
                fs::rename(&copy, &renamed)?;
                *copy = renamed;
            }
        }
        toolchain.run(JAVAC, &args(&copies))?;
    }
    Ok(copies.swap_remove(0))
}

/// A class that holds the name `main`. The one named like the main file is preferred, and then one
/// with the classic `main(String[])` over one with Java 25's `main()`.
fn main_class(classes: &Path, main_file: &OsStr) -> io::Result<Option<String>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(classes) {
        let path = entry?.into_path();
        let bytes = if path.is_file() { fs::read(&path)? } else { continue };
        let holds = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
        if holds(b"\x01\0\x04main") {
            found.push((path.file_stem() != Some(main_file), !holds(b"([Ljava/lang/String;)V"), path));
        }
    }
    let name = |path: &Path| path.with_extension("").to_string_lossy().replace('/', ".");
    Ok(found.iter().min().and_then(|(.., path)| path.strip_prefix(classes).ok()).map(name))
}
