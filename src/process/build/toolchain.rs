//! Runs a language's compilers, confined and under limits of their own.

use crate::audit::subject::{Ending, Limits, printable};
use crate::process::access::Access;
use crate::process::request::Budget;
use crate::process::runner::{Finished, Place, Runner, Task, USUAL_POLL};
use crate::process::{Language, ProgramError};
use std::ffi::OsString;
use std::fs::{self, Permissions};
use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;
use std::{env, io};

const BUDGET: Budget = Budget {
    limits: Limits { time: Duration::from_mins(1), memory: 2 << 30 },
    stack: 8 << 20,
    output: 16 << 20,
    scratch: 512 << 20,
};

/// A compiler or an interpreter, which an environment variable can replace.
#[derive(Clone, Copy)]
pub(super) struct Tool {
    variable: &'static str,
    usual: &'static str,
    package: &'static str,
}

pub(super) const CC: Tool = Tool { variable: "CC", usual: "cc", package: "a C compiler (gcc or clang)" };
pub(super) const CXX: Tool = Tool { variable: "CXX", usual: "c++", package: "a C++ compiler (g++ or clang)" };
pub(super) const JAVAC: Tool = Tool { variable: "JAVAC", usual: "javac", package: "a JDK (default-jdk)" };
pub(super) const JAVA: Tool = Tool { variable: "JAVA", usual: "java", package: "a JDK (default-jdk)" };
pub(super) const PYTHON: Tool = Tool { variable: "PYTHON", usual: "python3", package: "Python 3 (python3)" };
pub(super) const RUSTC: Tool = Tool { variable: "RUSTC", usual: "rustc", package: "Rust (rustup)" };
pub(super) const CARGO: Tool = Tool { variable: "CARGO", usual: "cargo", package: "Rust (rustup)" };

/// An environment variable, split as a shell would.
pub(super) fn words(variable: &str) -> Vec<OsString> {
    let value = env::var(variable).unwrap_or_default();
    shlex::split(&value).unwrap_or_else(|| vec![value]).into_iter().map(Into::into).collect()
}

impl Tool {
    pub fn command(self) -> Vec<OsString> {
        Some(words(self.variable))
            .filter(|words| !words.is_empty())
            .unwrap_or_else(|| vec![self.usual.into()])
    }
}

/// The tools of one language, ready to work on one program.
#[derive(Clone)]
pub(super) struct Toolchain<'a> {
    pub runner: &'a Runner,
    pub access: Access,
    pub place: Place,
}

impl<'a> Toolchain<'a> {
    /// Adds the language's tools to `access`, because the built program needs their libraries too.
    pub fn new(runner: &'a Runner, access: &mut Access, language: Language) -> Self {
        let (tools, flags): (&[Tool], &[&str]) = match language {
            Language::C | Language::Cpp => (&[CC, CXX], &["CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS"]),
            Language::Java => (&[JAVAC, JAVA], &["JAVACFLAGS"]),
            Language::Python => (&[PYTHON], &[]),
            Language::Rust => (&[RUSTC, CARGO, CC], &["RUSTFLAGS"]),
        };
        for command in tools.iter().map(|tool| tool.command()) {
            command.iter().for_each(|word| access.allow_toolchain(word));
            access.allow_named(&command[1..]);
        }
        flags.iter().for_each(|variable| access.allow_named(&words(variable)));
        if let (Language::Python, Some(home)) = (language, env::home_dir()) {
            // This is where `pip install --user` puts packages.
            access.allow(&home.join(".local/lib"));
        }
        let mut access = access.clone();
        // The errors are read, so they must be in English. A compiler's cache cannot be written.
        for (name, value) in [("LC_MESSAGES", "C"), ("LANGUAGE", "en"), ("CCACHE_DISABLE", "1")] {
            access.set(name, value);
        }
        Self { runner, access, place: Place::Build }
    }

    /// Runs a tool. If the tool refuses, that is a build error.
    pub fn run(&self, tool: Tool, args: &[OsString]) -> Result<Finished, ProgramError> {
        self.attempt(tool, args)?.map_err(|refusal| refusal.error())
    }

    /// Runs a tool. The inner error is the tool's refusal, and the outer one is any other trouble.
    pub fn attempt(&self, tool: Tool, args: &[OsString]) -> Result<Result<Finished, Refusal>, ProgramError> {
        let command = &[&tool.command(), args].concat();
        let (access, budget) = (&self.access, BUDGET);
        let task = Task { command, place: self.place, access, input: "", budget, poll: USUAL_POLL };
        let mut finished = self.runner.run(&task).map_err(|error| match error.kind() {
            NotFound | PermissionDenied => {
                let Tool { package, variable, .. } = tool;
                ProgramError::MissingTool {
                    tool: printable(&command[0].to_string_lossy()),
                    package,
                    variable,
                }
            }
            _ => error.into(),
        })?;
        finished.stderr = finished.stderr.replace(['\u{2018}', '\u{2019}'], "'");
        finished.ensure_fair(BUDGET)?;
        let log = match finished.ending {
            Ending::Exit(0) => return Ok(Ok(finished)),
            // Java explains on standard output why it cannot start.
            Ending::Exit(_) if finished.stderr.is_empty() => String::from_utf8_lossy(&finished.output).into(),
            Ending::Exit(_) => finished.stderr,
            Ending::Signal(signal) => {
                format!("error: the compiler was killed by {signal}\n{}", finished.stderr)
            }
            _ => return Err(Refusal::new("error: the compiler needs more than a minute or 2 GiB").error()),
        };
        Ok(Err(Refusal { log, denied: finished.refused }))
    }
}

/// What a tool said when it failed.
pub(super) struct Refusal {
    pub log: String,
    /// The line that shows an access which the confinement may have refused.
    denied: Option<String>,
}

impl Refusal {
    pub fn new(log: &str) -> Self {
        Self { log: log.to_owned(), denied: None }
    }

    pub fn error(&self) -> ProgramError {
        const SIGNS: [&str; 5] = ["error:", "error[", "Error:", "undefined reference", "multiple definition"];
        let mut lines = self.log.lines();
        let first = lines.clone().find(|line| SIGNS.iter().any(|sign| line.contains(sign))).or(lines.next());
        let summary = match &self.denied {
            Some(line) => format!("{line} (builds are confined; `--allow-read PATH` lets them read more)"),
            None if self.log.contains("undefined reference to `main'") => {
                "there is no `main` function".into()
            }
            None => printable(first.unwrap_or("the compiler gives no reason")),
        };
        let lines: Vec<_> = self.log.lines().take(15).map(printable).collect();
        ProgramError::Build { summary, log: lines.join("\n") }
    }
}

/// A linker marks its output as executable by changing its mode, which a confined one may not do.
pub(super) fn make_executable(binary: &Path) -> io::Result<Vec<OsString>> {
    fs::set_permissions(binary, Permissions::from_mode(0o700))?;
    Ok(vec![binary.into()])
}
