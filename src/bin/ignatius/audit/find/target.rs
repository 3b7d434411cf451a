//! What was found. Names here are as their owners wrote them, so they must be escaped for printing.

use crate::audit::shell;
use crate::files;
use ignatius::process::Submission;
use std::ffi::OsString;
use std::path::Path;

/// An entry at the top of a class, or a program that is named by itself.
pub struct Student {
    pub name: String,
    /// The name without its folder and its ending.
    pub stem: String,
    /// One for each independent program, and never none.
    pub targets: Vec<Target>,
}

/// What gets one row of the table.
pub struct Target {
    /// The student's name, and then the program's if the student has several.
    pub name: String,
    /// The file with the entry point, spelled as if each zip were a folder; or the command.
    pub path: String,
    /// What a saved input is named after.
    pub stem: String,
    /// The arguments that make `audit` take this target alone.
    pub arguments: Vec<OsString>,
    pub content: Content,
}

/// A program, or else a sentence that says why there is none. The sentence is safe to print.
pub enum Content {
    Program(Submission),
    /// The entry holds nothing that can be run.
    NoProgram(String),
    /// The entry is not safe to open.
    Refused(String),
    /// We could not look, which is no verdict on the student.
    Unreadable(String),
}

impl Student {
    /// The student for a path on the command line that stands for one program.
    pub(super) fn alone(path: &Path, stem: String, content: Content) -> Self {
        let name = if path == "-" { files::name(path) } else { super::names::decode_path(path) };
        let target = Target {
            name: name.clone(),
            path: name.clone(),
            stem: stem.clone(),
            arguments: vec![shell::path_argument(path)],
            content,
        };
        Self { name, stem, targets: vec![target] }
    }
}

impl Content {
    pub fn is_program(&self) -> bool {
        matches!(self, Self::Program(_))
    }
}
