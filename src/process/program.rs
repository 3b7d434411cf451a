//! A program that is ready to run, each time in a fresh folder.

use super::build::{self, Built};
use super::language::{Language, Options, is_executable};
use super::supervise::Order;
use super::{Launcher, ProgramError, sanitizer};
use crate::audit::subject::{Build, Clues, Ending, Job, Run, Subject, last_lines};
use crate::audit::{Audit, Limits};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use std::{env, iter};
use tempfile::TempDir;

/// The usual stack, whatever the user's shell has set.
const STACK: u64 = 8 << 20;
/// Frames are far larger without optimisation and with sanitizers.
const UNOPTIMISED_STACK: u64 = 256 << 20;

/// A program that is built and ready to run. Its files are deleted when it is dropped.
pub struct Program {
    launcher: Launcher,
    home: TempDir,
    built: Built,
    limits: Limits,
}

fn new_home() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("ignatius-").tempdir_in(path::absolute(env::temp_dir())?)
}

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

impl Program {
    /// Builds a submission, or takes it as it is.
    pub fn new(
        submission: &Submission,
        launcher: &Launcher,
        options: &Options,
    ) -> Result<Self, ProgramError> {
        match submission {
            Submission::Sources { root, files } => Self::from_file(&root.join(&files[0]), launcher, options),
            Submission::Cargo(_) => Err(ProgramError::NotAProgram),
            Submission::Executable { path, .. } => Self::from_file(path, launcher, options),
            Submission::Command(command, args) => Ok(Self::from_command(command, args, launcher, options)?),
        }
    }

    /// Builds a C, C++, Java, Python or Rust source, or takes an executable as it is.
    pub fn from_file(path: &Path, launcher: &Launcher, options: &Options) -> Result<Self, ProgramError> {
        let is_file = path.metadata()?.is_file();
        match Language::of_source(path) {
            Some(language) if is_file => {
                let home = new_home()?;
                let built = build::build(path, language, options, home.path(), launcher)?;
                Ok(Self { launcher: launcher.clone(), home, built, limits: language.limits(options) })
            }
            _ if is_executable(path) => {
                Ok(Self::from_command(path::absolute(path)?.as_ref(), &[], launcher, options)?)
            }
            _ => Err(ProgramError::NotAProgram),
        }
    }

    /// Takes a command. It runs in another folder, so words that name files are made absolute.
    pub fn from_command(
        command: &OsStr,
        args: &[OsString],
        launcher: &Launcher,
        options: &Options,
    ) -> io::Result<Self> {
        let has_slash = |word: &OsStr| word.as_encoded_bytes().contains(&b'/');
        let mut words =
            vec![if has_slash(command) { path::absolute(command)?.into() } else { command.to_owned() }];
        for (before, word) in iter::once(command).chain(args.iter().map(OsString::as_os_str)).zip(args) {
            // A bare word such as `solve` may be a subcommand, though a folder has that name too.
            let folder_is_meant =
                has_slash(word) || word == "." || before.as_encoded_bytes().starts_with(b"-");
            let path = Path::new(word);
            let is_path = path.is_file() || (path.is_dir() && folder_is_meant);
            words.push(if is_path { path::absolute(path)?.into() } else { word.clone() });
        }
        let limits = Language::of_command(command).limits(options);
        Ok(Self { launcher: launcher.clone(), home: new_home()?, built: Built::new(words), limits })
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

    fn order(&self, job: &Job, scratch: &Path) -> io::Result<Order> {
        let (command, stack) = match (job.build, &self.built.unoptimised) {
            (Build::Unoptimised, Some(command)) => (command.clone(), UNOPTIMISED_STACK),
            _ => (self.built.command.clone(), job.stack.unwrap_or(STACK)),
        };
        let [input, output, folder]: [PathBuf; 3] =
            ["input", "output", "folder"].map(|name| scratch.join(name));
        fs::write(&input, job.input)?;
        fs::create_dir(&folder)?;
        Ok(Order { limits: job.limits, output_cap: job.output, stack, input, output, folder, command })
    }
}

impl Subject for Program {
    fn run(&self, job: &Job) -> io::Result<Run> {
        let scratch = tempfile::tempdir_in(&self.home)?;
        let order = self.order(job, scratch.path())?;
        // `java Main` would look for its class in the folder where it was typed.
        let classes =
            env::var_os("CLASSPATH").or_else(|| Some(env::current_dir().ok()?.into())).unwrap_or_default();
        let mut env = vec![("PWD", order.folder.as_os_str()), ("TMPDIR", order.folder.as_os_str())];
        env.extend([("CLASSPATH", classes.as_os_str()), ("PYTHONDONTWRITEBYTECODE", "1".as_ref())]);
        env.extend(sanitizer::OPTIONS.map(|(name, value)| (name, value.as_ref())));
        let record = self
            .launcher
            .run(&order, &env)
            .map_err(|error| io::Error::new(error.kind(), format!("cannot run the program: {error}")))?;

        let mut output = Vec::new();
        File::open(&order.output)?.take(job.output).read_to_end(&mut output)?;
        let stderr = build::without_folder(&record.stderr, self.home.path());
        let ending = match record.ending(&order) {
            Ending::Exit(1..) if stderr.contains("java.lang.OutOfMemoryError") => Ending::OverMemory,
            ending => ending,
        };
        let source = self.built.source_name.as_ref().filter(|_| job.build == Build::Unoptimised);
        let sanitizer = source.and_then(|source| sanitizer::first_report(&stderr, source));
        Ok(Run { ending, output, stderr: gist(&stderr), sanitizer, refused: None, usage: record.usage })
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
