//! Builds C and C++ twice: as a judge does, and unoptimised with sanitizers.

use super::dialect::Dialect;
use super::tool::{self, CC, CXX, Said, Tool, Workshop};
use super::{Built, Source};
use crate::audit::subject::{Clues, printable};
use crate::process::ProgramError;
use std::ffi::OsString;
use std::fs;

const SANITIZE: &str = "-fsanitize=address,undefined -fsanitize-recover=address -fno-sanitize=return";
/// Fills locals with a pattern, so that reading one unset goes wrong every time and not by luck.
const POISON: &str = "-ftrivial-auto-var-init=pattern";

struct Compiler<'a> {
    shop: &'a Workshop<'a>,
    source: &'a Source,
    tool: Tool,
    flags: &'static str,
    name: String,
}

/// A source named as C is often C++, so that is tried too.
pub(super) fn build_c(shop: &Workshop, source: &Source) -> Result<Built, ProgramError> {
    match (Compiler { shop, source, tool: CC, flags: "CFLAGS", name: source.plain_name("c") }).build(false) {
        Err(refusal @ ProgramError::Build { .. }) => {
            let mut built = build_cpp(shop, source).map_err(|_| refusal)?;
            built.notes.push("it builds only as C++".to_owned());
            Ok(built)
        }
        outcome => outcome,
    }
}

pub(super) fn build_cpp(shop: &Workshop, source: &Source) -> Result<Built, ProgramError> {
    Compiler { shop, source, tool: CXX, flags: "CXXFLAGS", name: source.plain_name("cpp") }.build(true)
}

impl Compiler<'_> {
    fn build(&self, is_cpp: bool) -> Result<Built, ProgramError> {
        let mut dialect = Dialect::new(&self.source.text, is_cpp);
        let mut first_log = None;
        let said = loop {
            dialect.write(self.shop.home, &self.name)?;
            match self.compile(&dialect, "", "program")? {
                Ok(said) => break said,
                Err(log) => {
                    let mended = dialect.mend(&log);
                    let first_log = first_log.get_or_insert(log);
                    if !mended {
                        return Err(tool::refusal(first_log));
                    }
                }
            }
        };
        let binary = self.shop.home.join("program");
        let missing_return =
            said.stderr.lines().find(|line| line.contains("non-void") && line.contains("-Wreturn-"));
        let clues = Clues {
            // The binary knows, where the text may have the call in a comment or behind `#ifndef`.
            calls_freopen: fs::read(&binary)?.windows(8).any(|bytes| bytes == b"\0freopen"),
            missing_return: missing_return.map(|line| printable(&line.replace("warning: ", ""))),
        };
        let notes = Vec::from_iter(dialect.note());
        let mut built =
            Built { clues, notes, source_name: Some(self.name.clone()), ..Built::new(vec![binary.into()]) };

        for (sanitize, poison) in [(SANITIZE, POISON), (SANITIZE, ""), ("", POISON), ("", "")] {
            if self.compile(&dialect, &format!("-O0 -g1 {sanitize} {poison}"), "unoptimised")?.is_ok() {
                built.unoptimised = Some(vec![self.shop.home.join("unoptimised").into()]);
                built
                    .notes
                    .extend(sanitize.is_empty().then(|| "it does not build with sanitizers".to_owned()));
                return Ok(built);
            }
        }
        built.notes.push("it does not build without optimisation, so only one build is tried".to_owned());
        Ok(built)
    }

    /// The user's flags follow ours, so that they win, and `last` follows theirs.
    fn compile(
        &self,
        dialect: &Dialect,
        last: &str,
        binary: &str,
    ) -> Result<Result<Said, String>, ProgramError> {
        let home = self.shop.home;
        let mut args: Vec<OsString> = ["-O2", "-DONLINE_JUDGE", "-Wreturn-type"].map(Into::into).into();
        args.extend(dialect.flags(home));
        args.extend(
            self.source.path.parent().into_iter().flat_map(|folder| ["-iquote".into(), folder.into()]),
        );
        args.extend(["CPPFLAGS", self.flags].into_iter().flat_map(tool::words));
        args.extend(last.split_whitespace().map(Into::into));
        args.extend([home.join(&self.name).into(), "-o".into(), home.join(binary).into()]);
        args.extend(tool::words("LDFLAGS").into_iter().chain(["-lm".into()]));
        self.shop.attempt(&self.tool, &args.iter().map(OsString::as_os_str).collect::<Vec<_>>())
    }
}
