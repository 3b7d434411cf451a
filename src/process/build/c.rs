//! Builds C and C++ twice: as a judge does, and unoptimised with sanitizers.

use super::Built;
use super::dialect::Dialect;
use super::source::{self, Source};
use super::toolchain::{self, CC, CXX, Refusal, Toolchain, make_executable};
use crate::audit::subject::{Clues, Limits, printable};
use crate::process::request::Budget;
use crate::process::runner::{Finished, Place, Task, USUAL_POLL};
use crate::process::{Language, ProgramError};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

const BOTH_SANITIZERS: &str = "-fsanitize=address,undefined -fsanitize-recover=address -fno-sanitize=return";
const UNDEFINED_ONLY: &str = "-fsanitize=undefined -fno-sanitize=return";
/// Fills locals with a pattern, so that reading one unset goes wrong every time and not by luck.
const POISON: &str = "-ftrivial-auto-var-init=pattern";

pub(super) fn build(
    toolchain: &Toolchain,
    sources: &[Source],
    language: Language,
) -> Result<Built, ProgramError> {
    Compiler::new(toolchain, sources, language).build()
}

struct Compiler<'a> {
    toolchain: &'a Toolchain<'a>,
    language: Language,
    dialect: Dialect,
    /// The files to compile, within the program. The first has the entry point.
    units: Vec<PathBuf>,
    /// The program's folders, in each of which a header may lie.
    folders: BTreeSet<PathBuf>,
}

impl<'a> Compiler<'a> {
    fn new(toolchain: &'a Toolchain, sources: &[Source], language: Language) -> Self {
        let ending = if language == Language::C { "c" } else { "cpp" };
        let sources = source::with_main_at(sources, sources[0].plain_path(ending));
        let include = Regex::new(r#"(?m)^\s*#\s*include\s*"([^"]+)""#).expect("the pattern is valid");
        let included: Vec<_> = (sources.iter().flat_map(|source| include.captures_iter(&source.text)))
            .filter_map(|found| Path::new(&found[1]).file_name().map(OsString::from))
            .collect();
        let is_unit = |path: &&PathBuf| {
            matches!(Language::of_source(path), Some(Language::C | Language::Cpp))
                && !included.iter().any(|name| path.file_name() == Some(name))
        };
        let paths = || sources.iter().map(|source| &source.path);
        let units = paths().take(1).chain(paths().skip(1).filter(is_unit)).cloned().collect();
        let folders = paths().flat_map(|path| path.ancestors().skip(1)).map(PathBuf::from).collect();
        Self {
            toolchain,
            language,
            units,
            folders,
            dialect: Dialect::new(sources, language == Language::Cpp),
        }
    }

    fn build(mut self) -> Result<Built, ProgramError> {
        let runner = self.toolchain.runner;
        let mut first_refusal = None;
        let compiled = loop {
            self.dialect.write(&runner.source_folder(), &runner.build_folder())?;
            match self.compile("", "program")? {
                Ok(compiled) => break compiled,
                Err(refusal) => {
                    let is_mended = self.dialect.mend(&refusal.log);
                    let first_refusal = first_refusal.get_or_insert(refusal);
                    if !is_mended {
                        return Err(first_refusal.error());
                    }
                }
            }
        };
        let binary = runner.build_folder().join("program");
        let missing_return =
            compiled.stderr.lines().find(|line| line.contains("non-void") && line.contains("-Wreturn-"));
        let clues = Clues {
            // The binary knows, where the text may have the call in a comment or behind `#ifndef`.
            calls_freopen: fs::read(&binary)?.windows(8).any(|bytes| bytes == b"\0freopen"),
            missing_return: missing_return.map(|line| printable(&line.replace("warning: ", ""))),
        };
        let (unoptimised, shortfall) = self.build_unoptimised()?;
        let notes = self.dialect.note().into_iter().chain(shortfall.map(str::to_owned)).collect();
        let source_name = Some(self.units[0].to_string_lossy().into_owned());
        Ok(Built {
            unoptimised,
            source_name,
            notes,
            clues,
            ..Built::new(self.language, make_executable(&binary)?)
        })
    }

    /// The command of the most watchful build that works here, and what it lacks.
    fn build_unoptimised(&self) -> Result<(Option<Vec<OsString>>, Option<&'static str>), ProgramError> {
        for (sanitize, shortfall) in [
            (BOTH_SANITIZERS, None),
            (UNDEFINED_ONLY, Some("AddressSanitizer does not work here, so some bad indexes go unseen")),
            ("", Some("it does not build with sanitizers")),
        ] {
            for poison in [POISON, ""] {
                if self.compile(&format!("-O0 -g1 {sanitize} {poison}"), "unoptimised")?.is_ok() {
                    let command = make_executable(&self.toolchain.runner.build_folder().join("unoptimised"))?;
                    if sanitize == BOTH_SANITIZERS && !self.address_sanitizer_starts(&command)? {
                        break;
                    }
                    return Ok((Some(command), shortfall));
                }
            }
        }
        Ok((None, Some("it does not build without optimisation, so only one build is tried")))
    }

    /// AddressSanitizer cannot start under a limit on address space, nor on some kernels.
    fn address_sanitizer_starts(&self, command: &[OsString]) -> io::Result<bool> {
        let mut access = self.toolchain.access.clone();
        access.set("ASAN_OPTIONS", "verbosity=1:detect_leaks=0");
        let limits = Limits { time: Duration::from_millis(200), memory: 1 << 30 };
        let budget = Budget { limits, stack: 8 << 20, output: 1 << 20, scratch: 1 << 20 };
        let probe =
            Task { command, place: Place::Fresh, access: &access, input: "", budget, poll: USUAL_POLL };
        Ok(self.toolchain.runner.run(&probe)?.stderr.contains("AddressSanitizer Init done"))
    }

    /// The user's flags follow ours, so that they win, and `last` follows theirs.
    fn compile(&self, last: &str, binary: &str) -> Result<Result<Finished, Refusal>, ProgramError> {
        let (sources, build) = (self.toolchain.runner.source_folder(), self.toolchain.runner.build_folder());
        let (tool, flags, language) = match self.language {
            Language::C => (CC, "CFLAGS", "-xc"),
            _ => (CXX, "CXXFLAGS", "-xc++"),
        };
        let mut args: Vec<OsString> = ["-O2", "-DONLINE_JUDGE", "-Wreturn-type"].map(Into::into).into();
        for folder in self.folders.iter().map(|folder| OsString::from(sources.join(folder))) {
            args.extend(["-iquote".into(), folder.clone(), "-idirafter".into(), folder]);
        }
        args.extend(self.dialect.flags(&build));
        args.extend(["CPPFLAGS", flags].into_iter().flat_map(toolchain::words));
        args.extend(last.split_whitespace().chain([language]).map(Into::into));
        args.extend(self.units.iter().map(|unit| sources.join(unit).into()));
        args.extend(["-xnone".into(), "-o".into(), build.join(binary).into()]);
        args.extend(toolchain::words("LDFLAGS").into_iter().chain(["-lm".into()]));
        self.toolchain.attempt(tool, &args)
    }
}
