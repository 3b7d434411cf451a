//! Builds C and C++ as a judge does.

use super::compiler::Compiler;
use super::source::Source;
use super::toolchain::{Toolchain, make_executable};
use super::{Built, Variants};
use crate::audit::subject::{Clues, printable};
use crate::process::{Language, ProgramError};
use std::fs;

pub(super) fn build(
    toolchain: &Toolchain,
    sources: &[Source],
    language: Language,
) -> Result<Built, ProgramError> {
    let (runner, mut compiler) = (toolchain.runner, Compiler::new(sources, language));
    let binary = runner.build_folder().join("program");
    let mut first_refusal = None;
    let compiled = loop {
        compiler.dialect.write(&runner.source_folder(), &runner.build_folder())?;
        match compiler.compile(toolchain, "", &compiler.units(runner), &binary)? {
            Ok(compiled) => break compiled,
            Err(refusal) => {
                let is_mended = compiler.dialect.mend(&refusal.log);
                let first_refusal = first_refusal.get_or_insert(refusal);
                if !is_mended {
                    return Err(first_refusal.error());
                }
            }
        }
    };
    let warnings = |words: &[&str]| {
        let is_wanted = |line: &&str| !line.starts_with('/') && words.iter().all(|word| line.contains(word));
        compiled
            .stderr
            .lines()
            .filter(is_wanted)
            .map(|line| printable(&line.replace("warning: ", "")))
            .collect()
    };
    let clues = Clues {
        // The binary knows, where the text may have the call in a comment or behind `#ifndef`.
        calls_freopen: fs::read(&binary)?.windows(8).any(|bytes| bytes == b"\0freopen"),
        missing_returns: warnings(&["non-void", "-Wreturn-"]),
        unset_values: warnings(&["warning: ", "uninitialized]"]),
        ..Clues::default()
    };
    Ok(Built {
        main_copy: compiler.files.first().cloned(),
        notes: compiler.dialect.note().into_iter().collect(),
        clues,
        variants: Some(Variants::new(compiler, toolchain, sources)),
        ..Built::new(language, make_executable(&binary)?)
    })
}
