//! The builds of a C or C++ program other than a judge's. Each is made when it is first needed.
//!
//! Two of them fill unset variables, so that reading one goes wrong every time and not by luck. The
//! compilers offer only a pattern that reads as a negative number. For a positive one, the pattern is
//! replaced in the assembly that they write.

use super::compiler::Compiler;
use super::source::Source;
use super::toolchain::{Toolchain, make_executable};
use crate::audit::subject::{Build, Limits, Shortfall};
use crate::process::ProgramError;
use crate::process::access::Access;
use crate::process::request::Budget;
use crate::process::runner::{Place, Runner, Task, USUAL_POLL};
use regex_lite::Regex;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

const BOTH_SANITIZERS: &str = "-fsanitize=address,undefined -fsanitize-recover=address -fno-sanitize=return";
const UNDEFINED_ONLY: &str = "-fsanitize=undefined -fno-sanitize=return";
const POISON: &str = "-ftrivial-auto-var-init=pattern";

/// How GCC (bytes of 0xFE) and Clang (0xAA) spell their patterns, each with its twin of bytes of 0x01.
const POSITIVE: [(&str, &str); 6] = [
    ("-72340172838076674", "72340172838076673"),
    ("-6148914691236517206", "72340172838076673"),
    ("-16843010", "16843009"),
    ("-1431655766", "16843009"),
    ("4278124286", "16843009"),
    ("2863311530", "16843009"),
];
/// A source with one of these may mean a pattern itself, so its assembly is left alone.
const LIKE_A_PATTERN: [&str; 6] =
    ["fefefefe", "aaaaaaaa", "16843010", "1431655766", "4278124286", "2863311530"];
/// These make the GNU C library fill new memory with bytes of 0x01. AddressSanitizer's are negative.
const POSITIVE_HEAP: [(&str, &str); 2] =
    [("MALLOC_PERTURB_", "254"), ("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0")];

type Command = Vec<OsString>;

pub(in crate::process) struct Variants {
    compiler: Compiler,
    /// What the compiler may read.
    access: Access,
    spells_a_pattern: bool,
    made: RefCell<HashMap<Build, Option<Command>>>,
    shortfalls: RefCell<Vec<Shortfall>>,
}

impl Variants {
    pub(super) fn new(compiler: Compiler, toolchain: &Toolchain, sources: &[Source]) -> Self {
        let spells = |text: String| LIKE_A_PATTERN.iter().any(|digits| text.contains(digits));
        let spells_a_pattern = sources.iter().any(|source| spells(source.text.to_ascii_lowercase()));
        let (made, shortfalls) = Default::default();
        Self { compiler, access: toolchain.access.clone(), spells_a_pattern, made, shortfalls }
    }

    /// The names by which a sanitizer knows the program's files.
    pub fn files(&self) -> &[String] {
        &self.compiler.files
    }

    pub fn shortfalls(&self) -> Vec<Shortfall> {
        self.shortfalls.borrow().clone()
    }

    pub fn environment(&self, build: Build) -> &'static [(&'static str, &'static str)] {
        if build == Build::Unoptimised { &POSITIVE_HEAP } else { &[] }
    }

    /// The command that runs a build, or `None` if it cannot be made here.
    pub fn command(&self, runner: &Runner, build: Build) -> io::Result<Option<Command>> {
        if let Some(command) = self.made.borrow().get(&build) {
            return Ok(command.clone());
        }
        let toolchain = Toolchain { runner, access: self.access.clone(), place: Place::Build };
        let command = match build {
            Build::Sanitized => self.sanitized(&toolchain)?,
            Build::CheckedLibrary => {
                let flags = format!("-O0 -g1 -D_GLIBCXX_DEBUG {BOTH_SANITIZERS}");
                self.make(&toolchain, &flags, &self.compiler.units(runner), "checked")?
            }
            _ => self.unoptimised(&toolchain)?,
        };
        self.made.borrow_mut().insert(build, command.clone());
        Ok(command)
    }

    /// Whether the compiler made the file `name`. The program has built once, so a refusal is no verdict.
    fn compiles(
        &self,
        toolchain: &Toolchain,
        flags: &str,
        inputs: &[PathBuf],
        name: &str,
    ) -> io::Result<bool> {
        match self.compiler.compile(toolchain, flags, inputs, &toolchain.runner.build_folder().join(name)) {
            Ok(outcome) => Ok(outcome.is_ok()),
            Err(ProgramError::Build { .. }) => Ok(false),
            Err(ProgramError::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn make(
        &self,
        toolchain: &Toolchain,
        flags: &str,
        inputs: &[PathBuf],
        name: &str,
    ) -> io::Result<Option<Command>> {
        let binary = toolchain.runner.build_folder().join(name);
        self.compiles(toolchain, flags, inputs, name)?.then(|| make_executable(&binary)).transpose()
    }

    /// The most watchful build that works here.
    fn sanitized(&self, toolchain: &Toolchain) -> io::Result<Option<Command>> {
        let units = self.compiler.units(toolchain.runner);
        for (sanitize, shortfall) in [
            (BOTH_SANITIZERS, None),
            (UNDEFINED_ONLY, Some(Shortfall::AddressSanitizer)),
            ("", Some(Shortfall::Sanitizers)),
        ] {
            for poison in [POISON, ""] {
                if let Some(command) =
                    self.make(toolchain, &format!("-O0 -g1 {sanitize} {poison}"), &units, "sanitized")?
                {
                    if sanitize == BOTH_SANITIZERS && !address_sanitizer_starts(toolchain, &command)? {
                        break;
                    }
                    self.shortfalls
                        .borrow_mut()
                        .extend(shortfall.into_iter().chain(poison.is_empty().then_some(Shortfall::Poison)));
                    return Ok(Some(command));
                }
            }
        }
        self.shortfalls.borrow_mut().push(Shortfall::Unoptimised);
        Ok(None)
    }

    fn unoptimised(&self, toolchain: &Toolchain) -> io::Result<Option<Command>> {
        let (units, mut listings) = (self.compiler.units(toolchain.runner), Vec::new());
        for (number, unit) in units.iter().enumerate().filter(|_| !self.spells_a_pattern) {
            let name = format!("unit-{number}.s");
            if self.compiles(toolchain, &format!("-O0 -S {POISON}"), std::slice::from_ref(unit), &name)? {
                let listing = toolchain.runner.build_folder().join(name);
                let text = String::from_utf8_lossy(&fs::read(&listing)?).into_owned();
                fs::write(&listing, with_positive_poison(&text))?;
                listings.push(listing);
            }
        }
        self.make(
            toolchain,
            "-O0",
            if listings.len() == units.len() { &listings } else { &units },
            "unoptimised",
        )
    }
}

/// Replaces whole numbers only, and none within a string.
fn with_positive_poison(assembly: &str) -> String {
    // A structure is filled from a constant: 16 single bytes in GCC, and one run of bytes in Clang.
    let assembly = assembly.replace(&"\t.byte\t-2\n".repeat(16), &"\t.byte\t1\n".repeat(16));
    let run = Regex::new(r"(\t\.zero\t\d+),170\n").expect("the pattern is valid");
    let assembly = run.replace_all(&assembly, "$1,1\n");
    let mut text = String::with_capacity(assembly.len());
    for line in assembly.split_inclusive('\n') {
        for word in line.split_inclusive(|c: char| !c.is_ascii_alphanumeric() && c != '-') {
            let number = word.trim_end_matches(|c: char| !c.is_ascii_digit());
            let twin = POSITIVE.iter().find(|(pattern, _)| *pattern == number && !line.contains('"'));
            text.extend([twin.map_or(number, |(_, twin)| twin), &word[number.len()..]]);
        }
    }
    text
}

/// AddressSanitizer cannot start under a limit on address space, nor on some kernels.
fn address_sanitizer_starts(toolchain: &Toolchain, command: &[OsString]) -> io::Result<bool> {
    let mut access = toolchain.access.clone();
    access.set("ASAN_OPTIONS", "verbosity=1:detect_leaks=0");
    let limits = Limits { time: Duration::from_millis(200), memory: 1 << 30 };
    let budget = Budget { limits, stack: 8 << 20, output: 1 << 20, scratch: 1 << 20 };
    let probe = Task { command, place: Place::Fresh, access: &access, input: "", budget, poll: USUAL_POLL };
    Ok(toolchain.runner.run(&probe)?.stderr.contains("AddressSanitizer Init done"))
}
