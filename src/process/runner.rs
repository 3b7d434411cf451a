//! Runs the build steps and the runs of one program, and tells our trouble from its own.

use super::access::Access;
use super::launcher::{Launcher, Supervisor};
use super::request::{Budget, Excess, Request};
use super::scratch::{self, Scratch};
use crate::audit::subject::{Ending, Usage, printable};
use rustix::process::{Resource, getrlimit};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) const USUAL_POLL: Duration = Duration::from_millis(10);

/// A supervisor, and the temporary folder of one program.
pub(super) struct Runner {
    supervisor: Supervisor,
    home: Scratch,
}

/// A command to run once.
pub(super) struct Task<'a> {
    pub command: &'a [OsString],
    pub place: Place,
    pub access: &'a Access,
    pub input: &'a str,
    pub budget: Budget,
    pub poll: Duration,
}

/// Where a command runs and may write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// It writes in the build folder. It runs in the caller's folder, where relative flags and a
    /// choice of toolchain apply.
    Build,
    /// It runs and writes in the build folder. Cargo would look for settings above the caller's.
    BuildApart,
    /// It runs and writes in a new, empty folder, and may read the build folder.
    Fresh,
}

pub(super) struct Finished {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// Standard error, without the names of temporary folders, which differ from run to run.
    pub stderr: String,
    pub usage: Usage,
    pub executables: BTreeSet<String>,
    /// The line of its errors that shows an access which the confinement may have refused.
    pub refused: Option<String>,
}

impl Runner {
    pub fn new(launcher: &Launcher) -> io::Result<Self> {
        let parent = scratch::temp_dir();
        let home = Scratch::new_in(&parent).map_err(|error| {
            io::Error::other(format!("cannot make a temporary folder (set TMPDIR to move it): {error}"))
        })?;
        scratch::ensure_room(home.path())?;
        let runner = Self { supervisor: launcher.supervisor()?, home };
        fs::create_dir_all(runner.source_folder())?;
        Ok(runner)
    }

    pub fn build_folder(&self) -> PathBuf {
        self.home.path().join("build")
    }

    /// Where the copies of the sources go.
    pub fn source_folder(&self) -> PathBuf {
        self.build_folder().join("source")
    }

    /// An error is trouble with the machine, or a command that the system would not start.
    pub fn run(&self, task: &Task) -> io::Result<Finished> {
        scratch::ensure_room(self.home.path())?;
        let files = Scratch::new_in(self.home.path())?;
        let [input, output, fresh] = ["input", "output", "folder"].map(|name| files.path().join(name));
        fs::write(&input, task.input)?;
        fs::create_dir(&fresh)?;
        let build = self.build_folder();
        let (current_dir, scratch) = match task.place {
            Place::Build => (Path::new("."), &build),
            Place::BuildApart => (build.as_path(), &build),
            Place::Fresh => (fresh.as_path(), &fresh),
        };
        let mut env = task.access.env().to_vec();
        env.extend([
            ("TMPDIR".into(), scratch.into()),
            ("PWD".into(), std::path::absolute(current_dir)?.into()),
        ]);
        let readable = task.access.readable().map(|paths| [paths, vec![(&build).into()]].concat());
        let request = Request {
            command: task.command.to_vec(),
            env,
            current_dir: current_dir.into(),
            input: input.into(),
            output: (&output).into(),
            scratch: scratch.into(),
            readable,
            budget: task.budget,
            poll: task.poll,
        };
        let record = self.supervisor.run(&request)?;

        // If the disk or the quota is full now, the command may have failed through no fault of its own.
        if !matches!(record.excess, Some(Excess::Output | Excess::Scratch)) {
            scratch::ensure_room(self.home.path())?;
            fs::write(files.path().join("probe"), "room")?;
        }
        let mut printed = Vec::new();
        File::open(&output)?.take(task.budget.output).read_to_end(&mut printed)?;
        let folders = [self.source_folder(), build, fresh];
        let shorten = |text: String, folder: &PathBuf| text.replace(&format!("{}/", folder.display()), "");
        let (ending, usage) = (record.ending(), record.usage);
        let stderr = folders.iter().fold(record.stderr, shorten);
        let refused = refusal(&stderr).filter(|_| request.readable.is_some());
        Ok(Finished { ending, output: printed, stderr, usage, executables: record.executables, refused })
    }
}

fn refusal(stderr: &str) -> Option<String> {
    const SIGNS: [&str; 4] =
        ["permission denied", "operation not permitted", "accessdenied", "(os error 13)"];
    let is_refusal = |line: &&str| SIGNS.iter().any(|sign| line.to_ascii_lowercase().contains(sign));
    stderr.lines().rfind(is_refusal).map(|line| printable(line.trim()))
}

impl Finished {
    /// Fails if the command crashed while one of the caller's own limits left it less than its
    /// budget, because that crash may not be its fault.
    pub fn ensure_fair(&self, budget: Budget) -> io::Result<()> {
        // Virtual machines and threads reserve far more address space than they use.
        let address_space = budget.limits.memory.saturating_mul(64).min(16 << 30);
        let needs = match self.ending {
            Ending::Exit(1..) | Ending::Signal(_) => vec![
                ('v', getrlimit(Resource::As).current, address_space),
                ('d', getrlimit(Resource::Data).current, address_space),
                ('s', getrlimit(Resource::Stack).maximum, budget.stack),
                ('f', getrlimit(Resource::Fsize).maximum, budget.output),
                ('t', getrlimit(Resource::Cpu).maximum, budget.limits.time.as_secs() + 1),
            ],
            _ => Vec::new(),
        };
        let Some((flag, ..)) = needs.iter().find(|(_, limit, need)| limit.is_some_and(|limit| limit < *need))
        else {
            return Ok(());
        };
        Err(io::Error::other(format!(
            "it failed, but this shell's `ulimit -{flag}` leaves it less than its due: lift that limit"
        )))
    }
}
