//! A program that is ready to run, each time in a fresh folder.

use super::access::Access;
use super::build::{self, Built};
use super::language::{Language, is_executable};
use super::request::Budget;
use super::runner::{Place, Runner, Task, USUAL_POLL};
use super::{Launcher, Options, ProgramError, command, sanitizer};
use crate::audit::Audit;
use crate::audit::subject::{Build, Clues, Ending, Job, Limits, Run, Subject, last_lines};
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{self, Path, PathBuf};

/// Frames are far larger without optimisation and with sanitizers.
const UNOPTIMISED_STACK: u64 = 256 << 20;
/// How much a run may keep in its folder.
const SCRATCH: u64 = 64 << 20;

/// What is handed in as one program.
#[derive(Clone, Debug)]
pub enum Submission {
    /// Files that are built together. They are copied, and the build sees nothing else.
    Sources {
        /// The folder that holds them.
        root: PathBuf,
        /// Their paths below `root`. The first has the entry point, and its ending names the language.
        files: Vec<PathBuf>,
    },
    /// The folder of a Cargo project with one binary.
    Cargo(PathBuf),
    /// An executable that was found in a folder. It may read itself and `files`.
    Executable {
        /// The file to run.
        path: PathBuf,
        /// The other files and folders that belong to it.
        files: Vec<PathBuf>,
    },
    /// A command and its arguments. It may read what its words name, and the current folder.
    Command(OsString, Vec<OsString>),
}

/// A program that is built and ready to run. Its files are deleted when it is dropped.
pub struct Program {
    runner: Runner,
    access: Access,
    built: Built,
    limits: Limits,
    stack: u64,
}

impl Program {
    /// Builds a submission, or takes it as it is.
    pub fn new(
        submission: &Submission,
        launcher: &Launcher,
        options: &Options,
    ) -> Result<Self, ProgramError> {
        let (runner, mut access) = (Runner::new(launcher)?, Access::new(options));
        access.set("PYTHONDONTWRITEBYTECODE", "1");
        sanitizer::OPTIONS.iter().for_each(|(name, value)| access.set(name, value));
        let ready = |words: Vec<OsString>, access: &mut Access| {
            command::allow_executable(access, &words[0]);
            let language = command::language(&runner, access, &words).map_err(cannot_run)?;
            io::Result::Ok(Built::new(language, words))
        };
        let built = match submission {
            Submission::Sources { root, files } => {
                build::sources(&runner, &mut access, root, files, options)?
            }
            Submission::Cargo(folder) => build::cargo_project(&runner, &mut access, folder)?,
            Submission::Executable { path, files } => {
                files.iter().for_each(|file| access.allow(file));
                ready(vec![path::absolute(path)?.into()], &mut access)?
            }
            Submission::Command(command, args) => {
                let words = command::absolute_words(command, args)?;
                command::allow_words(&mut access, &words)?;
                ready(words, &mut access)?
            }
        };
        let (limits, stack) = (built.language.limits(options), built.language.allowance(options).memory);
        Ok(Self { runner, access, built, limits, stack })
    }

    /// Builds a C, C++, Java, Python or Rust source, or takes an executable as it is.
    pub fn from_file(path: &Path, launcher: &Launcher, options: &Options) -> Result<Self, ProgramError> {
        let is_file = path.metadata()?.is_file();
        let submission = match (Language::of_source(path), path.parent(), path.file_name()) {
            (Some(_), Some(root), Some(name)) if is_file => {
                Submission::Sources { root: root.into(), files: vec![name.into()] }
            }
            _ if is_executable(path) => Submission::Command(path::absolute(path)?.into(), Vec::new()),
            _ => return Err(ProgramError::NotAProgram),
        };
        Self::new(&submission, launcher, options)
    }

    /// Takes a command.
    pub fn from_command(
        command: &OsStr,
        args: &[OsString],
        launcher: &Launcher,
        options: &Options,
    ) -> io::Result<Self> {
        Self::new(&Submission::Command(command.into(), args.into()), launcher, options)
            .map_err(io::Error::other)
    }

    /// What had to be changed or left out to build it.
    pub fn notes(&self) -> &[String] {
        &self.built.notes
    }

    /// An audit of this program, under the limits of its language.
    pub fn audit(self) -> Audit {
        let limits = self.limits;
        Audit::of(self, limits).time_limit(limits.time)
    }
}

fn cannot_run(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot run the program: {error}"))
}

impl Subject for Program {
    fn run(&self, job: &Job) -> io::Result<Run> {
        let (mut command, stack) = match (job.build, &self.built.unoptimised) {
            (Build::Unoptimised, Some(command)) => (command.clone(), UNOPTIMISED_STACK.max(self.stack)),
            _ => (self.built.command.clone(), self.stack),
        };
        // Java sizes its own stack, and ignores the system's limit.
        let stack = match (job.stack, self.built.java_options) {
            (Some(wanted), Some(place)) => {
                command.insert(place, format!("-Xss{}k", wanted >> 10).into());
                stack
            }
            (wanted, _) => wanted.unwrap_or(stack),
        };
        let budget = Budget { limits: job.limits, stack, output: job.output, scratch: SCRATCH };
        let (access, input) = (&self.access, job.input);
        let task = Task { command: &command, place: Place::Fresh, access, input, budget, poll: USUAL_POLL };
        let finished = self.runner.run(&task).map_err(cannot_run)?;
        if job.build == Build::Optimised {
            finished.ensure_fair(budget)?;
        }

        let stderr = &finished.stderr;
        let ending = match finished.ending {
            Ending::Exit(1..) if stderr.contains("java.lang.OutOfMemoryError") => Ending::OverMemory,
            ending => ending,
        };
        let source = self.built.source_name.as_ref().filter(|_| job.build == Build::Unoptimised);
        let sanitizer = source.and_then(|source| sanitizer::first_report(stderr, source));
        let (output, refused, usage) = (finished.output, finished.refused, finished.usage);
        Ok(Run { ending, output, stderr: gist(stderr), sanitizer, refused, usage })
    }

    fn has(&self, build: Build) -> bool {
        build == Build::Optimised || self.built.unoptimised.is_some()
    }

    fn can_be_stopped(&self) -> bool {
        true
    }

    fn clues(&self) -> Clues {
        self.built.clues.clone()
    }
}

/// The end of standard error. Java names its exception first, so there it is the trace's start.
fn gist(stderr: &str) -> String {
    const LINES: usize = 8;
    match stderr.rfind("Exception in thread ") {
        Some(start) => {
            last_lines(&stderr[start..].split_inclusive('\n').take(LINES).collect::<String>(), LINES)
        }
        None => last_lines(stderr, LINES),
    }
}
