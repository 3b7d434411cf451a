//! Finds the students and the programs that a command line names.
//!
//! Each entry at the top of a folder or a zip is one student, and gets at least one [`Target`],
//! whatever it holds. No target includes a file from another student's entry.

mod archive;
mod class;
mod entry;
mod group;
mod names;
mod pasted;
mod source;
mod target;

pub use pasted::Pasted;
pub use target::{Content, Student, Target};

use super::args::Args;
use super::shell;
use crate::files;
use anyhow::{Context, bail, ensure};
use archive::Unpacker;
use class::Class;
use ignatius::process::{Language, Launcher, Submission, is_executable};
use std::ffi::OsString;
use std::io;
use std::path::{self, Path, PathBuf};

/// Everyone who is to be audited.
pub struct Roster {
    pub students: Vec<Student>,
    /// Whether the results belong in a table, and not in one full report.
    pub is_table: bool,
    /// The folders that hold submissions, which no program may look through.
    pub folders: Vec<PathBuf>,
    /// Dropping it deletes what was unpacked.
    _unpacker: Unpacker,
}

impl Roster {
    pub fn has_several_targets(&self) -> bool {
        self.students.iter().flat_map(|student| &student.targets).nth(1).is_some()
    }
}

/// `is_our_output` knows the files that an earlier audit may have left among the submissions.
pub fn roster(
    args: &Args,
    pasted: Option<&Pasted>,
    launcher: &Launcher,
    is_our_output: &dyn Fn(&Path) -> bool,
) -> anyhow::Result<Roster> {
    let mut unpacker = Unpacker::new(launcher).context("cannot make a temporary folder")?;
    let (mut students, mut folders, mut has_class) = (Vec::new(), vec![unpacker.folder().to_owned()], false);
    if let [command, rest @ ..] = &args.command[..] {
        students.push(command_student(command, rest));
    }
    let named_folders: Vec<_> = args
        .programs
        .iter()
        .filter(|path| path.is_dir())
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    for path in &args.programs {
        if let Some(pasted) = pasted.filter(|_| path == "-") {
            let submission = pasted.write_in(&unpacker.new_folder()?)?;
            students.push(Student::alone(path, "pasted".to_owned(), Content::Program(submission)));
        } else if path.is_dir() || (names::is_zip(path) && path.is_file()) {
            let class = Class { path, only: args.only.as_deref(), is_alone: args.programs.len() == 1 };
            match class.read(&mut unpacker, is_our_output) {
                Ok(class::Members::Class(members)) => {
                    has_class = true;
                    students.extend(members);
                }
                Ok(class::Members::One(student)) => students.push(student),
                Err(error) => students.push(Student::alone(
                    path,
                    String::new(),
                    Content::Unreadable(format!("{error:#}")),
                )),
            }
            folders.extend(path.is_dir().then(|| path.clone()));
        } else {
            let content = match named_file(path, &named_folders) {
                Ok(submission) => Content::Program(submission),
                Err(error) => Content::Unreadable(format!("{error:#}")),
            };
            if let Content::Program(Submission::Sources { root, .. }) = &content {
                folders.push(root.clone());
            }
            students.push(Student::alone(path, names::stem(path), content));
        }
    }
    if let Some(only) = &args.only {
        ensure!(
            !students.is_empty(),
            "no entry is called `{}`: give its whole name, as the table shows it",
            files::name(only.as_ref())
        );
    }
    folders.dedup();
    let roster =
        Roster { students, is_table: has_class && args.only.is_none(), folders, _unpacker: unpacker };
    Ok(Roster { is_table: roster.is_table || roster.has_several_targets(), ..roster })
}

fn command_student(command: &OsString, args: &[OsString]) -> Student {
    let words = [std::slice::from_ref(command), args].concat();
    let name = shell::line(&words);
    let target = Target {
        name: name.clone(),
        path: name.clone(),
        stem: "command".to_owned(),
        arguments: [vec!["--".into()], words].concat(),
        content: Content::Program(Submission::Command(command.clone(), args.to_vec())),
    };
    Student { name, stem: target.stem.clone(), targets: vec![target] }
}

/// A file that is named by itself. A source takes nothing from the `folders` that are named with it.
fn named_file(path: &Path, folders: &[PathBuf]) -> anyhow::Result<Submission> {
    let is_file = path.metadata()?.is_file();
    if is_file && Language::of_source(path).is_some() {
        let path = path::absolute(path)?;
        let (root, name) =
            path.parent().zip(path.file_name()).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let files = group::with_files_beside(root, name.as_ref(), folders)?;
        return Ok(Submission::Sources { root: root.to_owned(), files });
    }
    if is_file && is_executable(path) {
        return Ok(Submission::Command(path::absolute(path)?.into(), Vec::new()));
    }
    bail!("this is neither an executable nor a C, C++, Java, Python or Rust source; {}", names::COMMAND_WAY)
}
