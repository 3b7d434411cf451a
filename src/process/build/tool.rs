//! Runs a compiler, under limits of its own.

use super::without_folder;
use crate::audit::Limits;
use crate::audit::subject::{Ending, printable};
use crate::process::supervise::Order;
use crate::process::{Launcher, ProgramError};
use std::ffi::{OsStr, OsString};
use std::io::ErrorKind::{NotFound, PermissionDenied};
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

const LIMITS: Limits = Limits { time: Duration::from_mins(1), memory: 2 << 30 };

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

/// An environment variable, split as a shell would.
pub(super) fn words(variable: &str) -> Vec<OsString> {
    let value = env::var(variable).unwrap_or_default();
    shlex::split(&value).unwrap_or_else(|| vec![value]).into_iter().map(Into::into).collect()
}

impl Tool {
    pub fn command(&self) -> Vec<OsString> {
        Some(words(self.variable))
            .filter(|words| !words.is_empty())
            .unwrap_or_else(|| vec![self.usual.into()])
    }
}

pub(super) struct Said {
    pub stdout: String,
    pub stderr: String,
}

pub(super) struct Workshop<'a> {
    pub home: &'a Path,
    pub launcher: &'a Launcher,
}

impl Workshop<'_> {
    /// What the tool said, if it succeeded.
    pub fn run(&self, tool: &Tool, args: &[&OsStr]) -> Result<Said, ProgramError> {
        self.attempt(tool, args)?.map_err(|log| refusal(&log))
    }

    /// As [`run`](Self::run), with all that the tool said if it refused. It runs in the user's
    /// folder, where relative flags and a choice of tool chain apply.
    pub fn attempt(&self, tool: &Tool, args: &[&OsStr]) -> Result<Result<Said, String>, ProgramError> {
        let scratch = tempfile::tempdir_in(self.home)?;
        let order = Order {
            limits: LIMITS,
            output_cap: 1 << 20,
            stack: 8 << 20,
            input: "/dev/null".into(),
            output: scratch.path().join("output"),
            folder: ".".into(),
            command: tool.command().into_iter().chain(args.iter().map(Into::into)).collect(),
        };
        // Its errors are read, so they must be in English.
        let env =
            [("LC_MESSAGES", "C".as_ref()), ("LANGUAGE", "en".as_ref()), ("TMPDIR", scratch.path().as_ref())];
        let record = self.launcher.run(&order, &env).map_err(|error| match error.kind() {
            NotFound | PermissionDenied => {
                let Tool { package, variable, .. } = *tool;
                ProgramError::MissingTool {
                    tool: printable(&order.command[0].to_string_lossy()),
                    package,
                    variable,
                }
            }
            _ => error.into(),
        })?;
        let stderr = without_folder(&record.stderr, self.home).replace(['\u{2018}', '\u{2019}'], "'");
        let stdout = String::from_utf8_lossy(&fs::read(&order.output)?).into_owned();
        match record.ending(&order) {
            Ending::Exit(0) => Ok(Ok(Said { stdout, stderr })),
            Ending::Exit(_) | Ending::Signal(_) => Ok(Err(stderr)),
            _ => Err(refusal("error: the compiler needs more than a minute or 2 GiB")),
        }
    }
}

pub(super) fn refusal(log: &str) -> ProgramError {
    let is_error = |line: &&str| {
        ["error:", "error[", "Error:", "undefined reference"].iter().any(|word| line.contains(word))
    };
    let summary = log.lines().find(is_error).or(log.lines().next()).unwrap_or("the compiler gives no reason");
    let lines: Vec<_> = log.lines().take(15).map(printable).collect();
    ProgramError::Build { summary: printable(summary), log: lines.join("\n") }
}
