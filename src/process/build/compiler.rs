//! Calls the C or C++ compiler on one program.

use super::dialect::Dialect;
use super::source::{self, Source};
use super::toolchain::{self, CC, CXX, Refusal, Toolchain};
use crate::process::runner::{Finished, Runner};
use crate::process::{Language, ProgramError};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub(super) struct Compiler {
    language: Language,
    pub dialect: Dialect,
    /// The names of the copies of all its files. The first has the entry point.
    pub files: Vec<String>,
    /// The files to compile, within the program.
    units: Vec<PathBuf>,
    /// The program's folders, in each of which a header may lie.
    folders: BTreeSet<PathBuf>,
}

impl Compiler {
    pub fn new(sources: &[Source], language: Language) -> Self {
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
        let files = paths().map(|path| path.display().to_string()).collect();
        Self { language, files, units, folders, dialect: Dialect::new(sources, language == Language::Cpp) }
    }

    /// The full paths of the files to compile.
    pub fn units(&self, runner: &Runner) -> Vec<PathBuf> {
        self.units.iter().map(|unit| runner.source_folder().join(unit)).collect()
    }

    /// Compiles sources, or assembly. The user's flags follow ours, so that they win, and `last` follows theirs.
    pub fn compile(
        &self,
        toolchain: &Toolchain,
        last: &str,
        inputs: &[PathBuf],
        output: &Path,
    ) -> Result<Result<Finished, Refusal>, ProgramError> {
        let (sources, build) = (toolchain.runner.source_folder(), toolchain.runner.build_folder());
        let (tool, flags, language) = match self.language {
            Language::C => (CC, "CFLAGS", "-xc"),
            _ => (CXX, "CXXFLAGS", "-xc++"),
        };
        let is_assembly = inputs.iter().all(|input| input.extension().is_some_and(|ending| ending == "s"));
        let mut args: Vec<OsString> =
            ["-O2", "-DONLINE_JUDGE", "-Wreturn-type", "-Wuninitialized"].map(Into::into).into();
        for folder in self.folders.iter().map(|folder| OsString::from(sources.join(folder))) {
            args.extend(["-iquote".into(), folder.clone(), "-idirafter".into(), folder]);
        }
        args.extend(self.dialect.flags(&build));
        args.extend(["CPPFLAGS", flags].into_iter().flat_map(toolchain::words));
        args.extend(last.split_whitespace().chain((!is_assembly).then_some(language)).map(Into::into));
        args.extend(inputs.iter().map(Into::into));
        args.extend(["-xnone".into(), "-o".into(), output.into()]);
        args.extend(toolchain::words("LDFLAGS").into_iter().chain(["-lm".into()]));
        toolchain.attempt(tool, &args)
    }
}
