//! The programs that a command line names.

use super::Args;
use super::replay::shell_line;
use crate::files;
use anyhow::{Context, ensure};
use ignatius::process::{Launcher, Options, Program, ProgramError, is_program};
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub enum Target {
    File(PathBuf),
    Command(OsString, Vec<OsString>),
}

impl Target {
    /// Its name, safe to print.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => files::name(path),
            Self::Command(..) => shell_line(&self.words()[1..]),
        }
    }

    /// The arguments that name it to `audit`.
    pub fn words(&self) -> Vec<OsString> {
        match self {
            Self::File(path) => vec![unlike_a_flag(path).into()],
            Self::Command(command, args) => [&["--".into(), command.clone()], &args[..]].concat(),
        }
    }

    pub fn prepare(&self, launcher: &Launcher, options: &Options) -> Result<Program, ProgramError> {
        match self {
            Self::File(path) => Program::from_file(path, launcher, options),
            Self::Command(command, args) => Ok(Program::from_command(command, args, launcher, options)?),
        }
    }
}

pub fn unlike_a_flag(path: &Path) -> PathBuf {
    if path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        Path::new(".").join(path)
    } else {
        path.into()
    }
}

pub fn gather(args: &Args) -> anyhow::Result<Vec<Target>> {
    if let [command, rest @ ..] = &args.command[..] {
        return Ok(vec![Target::Command(command.clone(), rest.to_vec())]);
    }
    let mut targets = Vec::new();
    for path in &args.programs {
        if path.is_dir() {
            let before = targets.len();
            search(path, &mut targets).with_context(|| format!("cannot read {}", files::name(path)))?;
            let name = files::name(path);
            ensure!(
                targets.len() > before,
                "{name} holds no executable and no C, C++, Java, Python or Rust source"
            );
        } else {
            targets.push(Target::File(path.clone()));
        }
    }
    Ok(targets)
}

/// Adds the programs in and below a folder, by name, and says what it leaves out.
fn search(folder: &Path, targets: &mut Vec<Target>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        // A link to a folder is not followed, as it could lead in a circle.
        let left_out = if entry.file_name().as_encoded_bytes().starts_with(b".") {
            Some("hidden".to_owned())
        } else if entry.file_type()?.is_dir() {
            search(&path, targets).err().map(|error| error.to_string())
        } else if is_program(&path) {
            targets.push(Target::File(path.clone()));
            None
        } else {
            Some("not a program".to_owned())
        };
        if let Some(why) = left_out {
            let _ = writeln!(io::stderr(), "skipped {}: {why}", files::name(&path));
        }
    }
    Ok(())
}
