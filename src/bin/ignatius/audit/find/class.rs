//! Reads a folder or a zip that the command line names. It is a class, unless it is plainly one project.

use super::archive::{Problem, UnpackedClass, Unpacker};
use super::entry::{self, Holdings};
use super::group::Grouper;
use super::names;
use super::target::{Content, Student, Target};
use crate::audit::shell;
use anyhow::{Context, bail, ensure};
use ignatius::draw::printable;
use ignatius::process::Language;
use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Class<'a> {
    pub path: &'a Path,
    /// The name of the one student or program to take.
    pub only: Option<&'a str>,
    /// Whether the command line names nothing else, so that the students' names need no folder.
    pub is_alone: bool,
}

pub enum Members {
    Class(Vec<Student>),
    /// The whole folder or zip is one submission.
    One(Student),
}

impl Class<'_> {
    pub fn read(
        &self,
        unpacker: &mut Unpacker,
        is_our_output: &dyn Fn(&Path) -> bool,
    ) -> anyhow::Result<Members> {
        let UnpackedClass { folder, wrapper, refused } = if self.path.is_dir() {
            UnpackedClass { folder: self.path.into(), wrapper: PathBuf::new(), refused: BTreeMap::new() }
        } else {
            match unpacker.class(self.path) {
                Ok(unpacked) => unpacked,
                Err(Problem::Refused(reason)) => bail!(reason),
                Err(Problem::Io(error)) => return Err(error).context("cannot unpack it"),
            }
        };
        let (mut entries, skipped) = top_entries(&folder, is_our_output).context("cannot read it")?;
        // The class may be the very folder that temporary files go in.
        entries.retain(|entry| !unpacker.folder().ends_with(entry));
        let place = if wrapper == Path::new("") { self.path.to_owned() } else { self.path.join(&wrapper) };
        let is_lone_entry = entries.len() == 1 && wrapper != Path::new("");
        if refused.is_empty() && self.only.is_none() && (is_lone_entry || is_one_project(&folder, &entries)) {
            note(&format!("{} is taken as one submission, and not as a class", shown(&place)));
            return Ok(Members::One(self.whole(&folder, &wrapper, &place, unpacker)?));
        }
        if self.only.is_none() {
            skipped
                .iter()
                .for_each(|(name, why)| note(&format!("skipped {}: {why}", shown(&place.join(name)))));
        }
        ensure!(
            !entries.is_empty() || !refused.is_empty(),
            "it holds no executable, no source and nothing else that could be a submission"
        );

        let mut students = Vec::new();
        for entry in entries.iter().filter(|entry| self.may_take(&names::decode_path(entry))) {
            let path = folder.join(entry);
            let name = names::decode_path(entry);
            let stem = if path.is_dir() { name.clone() } else { names::stem(entry) };
            students.push(self.student(&place, &name, stem, entry::read(&path, unpacker)));
        }
        for (name, reason) in refused.into_iter().filter(|(name, _)| self.may_take(name)) {
            let programs = vec![(PathBuf::new(), Content::Refused(reason))];
            students.push(self.student(
                &place,
                &name,
                name.clone(),
                Holdings { programs, tests: Vec::new() },
            ));
        }
        students.retain(|student| !student.targets.is_empty());
        students.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Members::Class(students))
    }

    fn may_take(&self, student: &str) -> bool {
        self.only.is_none_or(|only| Path::new(only).starts_with(student))
    }

    /// The student called `name`, whose entry is in `place`.
    fn student(&self, place: &Path, name: &str, stem: String, holdings: Holdings) -> Student {
        let place = names::decode_path(place);
        let folder = if self.is_alone { "" } else { &place };
        let has_several = holdings.programs.len() > 1;
        let mut targets = Vec::new();
        for (inner, content) in holdings.programs {
            let inner_name = names::decode_path(&inner);
            let (row, stem) = match has_several {
                true => (join(name, &inner_name), format!("{stem}-{}", names::stem(&inner))),
                false => (name.to_owned(), stem.clone()),
            };
            if self.only.is_none_or(|only| Path::new(&row).starts_with(only)) {
                let arguments = vec!["--only".into(), row.clone().into(), shell::path_argument(self.path)];
                let path = join(&place, &join(name, &inner_name));
                targets.push(Target { name: join(folder, &row), path, stem, arguments, content });
            }
        }
        for test in &holdings.tests {
            let path = join(&join(&place, name), &names::decode_path(test));
            note(&format!("skipped {}: a test or a set-up script", printable(path)));
        }
        Student { name: join(folder, name), stem, targets }
    }

    /// The student whose entry is the whole of `folder`.
    fn whole(
        &self,
        folder: &Path,
        wrapper: &Path,
        place: &Path,
        unpacker: &mut Unpacker,
    ) -> io::Result<Student> {
        let folder = folder.canonicalize()?;
        let stem = match wrapper.file_name() {
            Some(inner) => format!("{}-{}", names::stem(self.path), inner.display()),
            None if self.path.is_dir() => names::decode_path(folder.file_name().unwrap_or_default().as_ref()),
            None => names::stem(self.path),
        };
        let mut student =
            self.student("".as_ref(), &names::decode_path(place), stem, entry::read(&folder, unpacker));
        student
            .targets
            .iter_mut()
            .for_each(|target| target.arguments = vec![shell::path_argument(self.path)]);
        Ok(student)
    }
}

/// Joins two parts of a path, either of which may be empty.
fn join(first: &str, second: &str) -> String {
    let needs_slash = !first.is_empty() && !second.is_empty() && !first.ends_with('/');
    format!("{first}{}{second}", if needs_slash { "/" } else { "" })
}

fn shown(path: &Path) -> String {
    printable(names::decode_path(path))
}

fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}

/// A name at the top of a class that is nobody's submission, with what it is instead.
type Skipped = (PathBuf, &'static str);

/// The names at the top of a folder that are submissions, and those that are not.
fn top_entries(
    folder: &Path,
    is_our_output: &dyn Fn(&Path) -> bool,
) -> io::Result<(Vec<PathBuf>, Vec<Skipped>)> {
    let mut all = fs::read_dir(folder)?
        .map(|item| Ok(item?.file_name().into()))
        .collect::<io::Result<Vec<PathBuf>>>()?;
    all.sort();
    let (mut entries, mut skipped) = (Vec::new(), Vec::new());
    for name in all {
        let path = folder.join(&name);
        if names::is_leftover(name.as_os_str()) {
            skipped.push((name, "hidden, or left by a tool"));
        } else if (names::is_class_paper(&name) && !path.is_dir()) || is_our_output(&path) {
            skipped.push((name, "not a submission"));
        } else {
            entries.push(name);
        }
    }
    Ok((entries, skipped))
}

/// Whether a folder is one student's project. Taking a class for a project would lose students, so
/// there must be exactly one program, which uses every source and is laid out as no class is.
fn is_one_project(folder: &Path, entries: &[PathBuf]) -> bool {
    if folder.join("Cargo.toml").is_file() && folder.join("src").is_dir() {
        return true;
    }
    let Ok(files) = entry::list(folder) else { return false };
    !entries.iter().any(|entry| names::is_zip(entry)) && has_one_program(folder, &files).unwrap_or(false)
}

fn has_one_program(folder: &Path, files: &[PathBuf]) -> io::Result<bool> {
    let sources =
        files.iter().filter(|file| Language::of_source(file).is_some() && !names::is_test_or_setup(file));
    let mut grouper = Grouper::of_student(folder, files)?;
    // A class shows itself here after a few files, and a neighbour's program is never taken for a module.
    let mut whole_programs = 0;
    for source in sources.clone() {
        whole_programs += usize::from(grouper.outline(source)?.is_program);
        if whole_programs > 1 {
            return Ok(false);
        }
    }
    let groups = grouper.groups()?;
    let [program] = &groups.programs[..] else { return Ok(false) };
    let (start, is_at_top) = (&program[0], program[0].iter().count() == 1);
    let is_laid_out_as_project =
        start.starts_with("src") || (is_at_top && names::stem(start).eq_ignore_ascii_case("main"));
    let has_modules =
        is_at_top && program.len() > 1 && (whole_programs == 0 || grouper.outline(start)?.is_program);
    Ok((is_laid_out_as_project || has_modules) && sources.into_iter().all(|source| program.contains(source)))
}
