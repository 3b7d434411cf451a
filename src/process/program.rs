//! A program that is ready to run, each time in a fresh folder.

use super::access::Access;
use super::build::{self, Built, Variants};
use super::language::Language;
use super::request::Budget;
use super::runner::{Place, Runner, Task, USUAL_POLL};
use super::{Launcher, Options, ProgramError, command, sanitizer};
use crate::audit::Audit;
use crate::audit::subject::{
    Build, Clues, Ending, Job, Limits, Run, Shortfall, Subject, last_lines, printable,
};
use std::ffi::OsString;
use std::io;
use std::path::{self, PathBuf};

/// Frames are far larger without optimisation and with sanitizers.
const UNOPTIMISED_STACK: u64 = 256 << 20;
/// The stack that Java gives its main thread on 64-bit systems.
const JAVA_STACK: u64 = 1 << 20;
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
    /// The memory that is the program's own to use. It is also its stack, or in Java its heap.
    allowance: u64,
    /// The name of the main source, safe to print.
    name: Option<String>,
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
        let (limits, allowance) = (built.language.limits(options), built.language.allowance(options).memory);
        let name = match submission {
            Submission::Sources { files, .. } => {
                files[0].file_name().map(|name| printable(&name.to_string_lossy()))
            }
            _ => None,
        };
        Ok(Self { runner, access, built, limits, allowance, name })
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

    /// The tools saw a copy of the main source under a plainer name. This puts its own name back.
    fn with_own_name(&self, text: &str) -> String {
        let copy = self.built.main_copy.as_deref().and_then(|copy| copy.rsplit('/').next());
        copy.zip(self.name.as_deref())
            .map_or_else(|| text.to_owned(), |(copy, name)| text.replace(copy, name))
    }
}

fn cannot_run(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot run the program: {error}"))
}

impl Subject for Program {
    fn run(&self, job: &Job) -> io::Result<Run> {
        let (mut command, mut access) = (self.built.command.clone(), self.access.clone());
        let mut stack = job.stack.unwrap_or(self.allowance);
        if let Some(variants) = self.built.variants.as_ref().filter(|_| job.build != Build::Optimised) {
            let missing = || io::Error::other("internal error: a build was run that could not be made");
            command = variants.command(&self.runner, job.build)?.ok_or_else(missing)?;
            variants.environment(job.build).iter().for_each(|(name, value)| access.set(name, value));
            stack = stack.max(UNOPTIMISED_STACK);
        }
        // Java sizes its own stack and heap, and ignores the system's limits.
        if let Some(place) = self.built.java_options {
            let heap = self.allowance.saturating_mul((job.limits.memory / self.limits.memory).max(1));
            let own_stack = job.stack.map(|bytes| format!("-Xss{}k", bytes >> 10).into());
            command.splice(place..place, own_stack.into_iter().chain([build::heap_option(heap)]));
            stack = self.allowance;
        }
        let budget = Budget { limits: job.limits, stack, output: job.output, scratch: SCRATCH };
        let (access, input) = (&access, job.input);
        let task = Task { command: &command, place: Place::Fresh, access, input, budget, poll: USUAL_POLL };
        let finished = self.runner.run(&task).map_err(cannot_run)?;
        // The other runs only explain a failure, or are blamed only on a sanitizer's word.
        if matches!(job.build, Build::Optimised | Build::Unoptimised) && job.stack.is_none() {
            finished.ensure_fair(budget)?;
        }

        let stderr = &finished.stderr;
        let ending = match finished.ending {
            Ending::Exit(1..) if stderr.contains("java.lang.OutOfMemoryError") => Ending::OverMemory,
            ending => ending,
        };
        let files = self.built.variants.as_ref().map_or(&[][..], Variants::files);
        let mut findings = sanitizer::findings(stderr, files);
        findings.iter_mut().for_each(|finding| finding.place = self.with_own_name(&finding.place));
        let (output, refused, usage) = (finished.output, finished.refused, finished.usage);
        Ok(Run { ending, output, stderr: self.with_own_name(&gist(stderr)), findings, refused, usage })
    }

    fn has(&self, build: Build) -> bool {
        match build {
            Build::Optimised => true,
            Build::Sanitized | Build::Unoptimised => self.built.variants.is_some(),
            Build::CheckedLibrary => self.built.variants.is_some() && self.built.language == Language::Cpp,
        }
    }

    fn prepare(&self, build: Build) -> io::Result<bool> {
        match &self.built.variants {
            Some(variants) if build != Build::Optimised && self.has(build) => {
                Ok(variants.command(&self.runner, build)?.is_some())
            }
            _ => Ok(self.has(build)),
        }
    }

    fn shortfalls(&self) -> Vec<Shortfall> {
        self.built.variants.as_ref().map(Variants::shortfalls).unwrap_or_default()
    }

    fn can_be_stopped(&self) -> bool {
        true
    }

    fn stack(&self) -> Option<u64> {
        match self.built.language {
            Language::Java => self.built.java_options.and(Some(JAVA_STACK)),
            _ => Some(self.allowance),
        }
    }

    fn clues(&self) -> Clues {
        self.built.clues.clone()
    }
}

/// The end of standard error. Java names its exception first, so there it is the trace's start, without
/// the JDK's own frames, which would crowd out the program's.
fn gist(stderr: &str) -> String {
    const LINES: usize = 8;
    let Some(start) = stderr.rfind("Exception in thread ") else { return last_lines(stderr, LINES) };
    let own = stderr[start..].split_inclusive('\n').filter(|line| !line.trim_start().starts_with("at java."));
    last_lines(&own.take(LINES).collect::<String>(), LINES)
}
