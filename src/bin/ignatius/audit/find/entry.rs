//! Finds the programs in one student's entry, which is a file, a folder or a zip.

use super::archive::{MOST_NESTED_ZIPS, Problem, Size, Unpacker};
use super::group::Grouper;
use super::names;
use super::target::Content;
use ignatius::draw::printable;
use ignatius::process::{Language, Submission, is_executable};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// How many of the files that are no programs a message names.
const MOST_NAMED: usize = 5;

/// What an entry holds. Paths are relative to the entry, and go through a zip as through a folder.
#[derive(Default)]
pub struct Holdings {
    /// Each program with the path of its entry point. There is always one at least, though it may
    /// only say why there is none.
    pub programs: Vec<(PathBuf, Content)>,
    /// The programs that were left out as tests or set-up scripts.
    pub tests: Vec<PathBuf>,
}

pub fn read(path: &Path, unpacker: &mut Unpacker) -> Holdings {
    let mut search = Search { unpacker, unpacked: Size::default(), found: Found::default() };
    let no_program = match search.entry(path) {
        Ok(()) => return search.found.into_holdings(),
        Err(Problem::Refused(reason)) => Content::Refused(reason),
        Err(Problem::Io(error)) => Content::Unreadable(printable(error.to_string())),
    };
    Holdings { programs: vec![(PathBuf::new(), no_program)], tests: Vec::new() }
}

/// The regular files below a folder, in order and relative to it. Leftovers and links are passed over.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let relative = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let mut files = Vec::new();
    for item in walk.filter_entry(|item| !names::is_leftover(item.file_name())) {
        let item = item.map_err(|error| {
            let path = error.path().map(relative).filter(|path| path != "");
            let name = path.map_or("the folder".to_owned(), |path| names::decode_path(&path));
            let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
            io::Error::other(format!("cannot read {name}: {cause}"))
        })?;
        files.extend(item.file_type().is_file().then(|| relative(item.path())));
    }
    Ok(files)
}

/// The outermost folders that have a `Cargo.toml` and sources in `src`.
pub fn cargo_projects(files: &[PathBuf]) -> Vec<&Path> {
    let has_sources = |folder: &&Path| files.iter().any(|file| file.starts_with(folder.join("src")));
    let manifests = files.iter().filter(|file| file.ends_with("Cargo.toml"));
    let all: Vec<&Path> = manifests.filter_map(|file| file.parent()).filter(has_sources).collect();
    let is_outermost = |folder: &&Path| !all.iter().any(|other| other != folder && folder.starts_with(other));
    all.iter().copied().filter(is_outermost).collect()
}

#[derive(Default)]
struct Found {
    programs: Vec<(PathBuf, Submission)>,
    /// They count only where there is no program, since they are usually built from one.
    executables: Vec<(PathBuf, Submission)>,
    /// Sources without an entry point count only where there is nothing else.
    fragments: Vec<(PathBuf, Submission)>,
    tests: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Found {
    fn into_holdings(self) -> Holdings {
        let kinds = [self.programs, self.executables, self.fragments];
        let programs = match kinds.into_iter().find(|kind| !kind.is_empty()) {
            Some(kind) => kind.into_iter().map(|(path, program)| (path, Content::Program(program))).collect(),
            None => vec![(PathBuf::new(), Content::NoProgram(describe(self.files)))],
        };
        Holdings { programs, tests: self.tests }
    }
}

/// Says what was found in place of a program.
fn describe(mut files: Vec<PathBuf>) -> String {
    if files.is_empty() {
        return "nothing to run: it is empty, apart from any links, hidden files and build leftovers"
            .to_owned();
    }
    files.sort_by_key(|file| !names::is_other_language(file));
    let named: Vec<_> =
        files.iter().take(MOST_NAMED).map(|file| printable(names::decode_path(file))).collect();
    let mut message = format!("nothing to run: found {}", named.join(", "));
    if files.len() > MOST_NAMED {
        message += &format!(" and {} more", files.len() - MOST_NAMED);
    }
    if names::is_other_language(&files[0]) {
        message += &format!("; {}", names::COMMAND_WAY);
    } else if files.iter().any(|file| names::is_other_archive(file)) {
        message += "; of archives, only a zip is unpacked";
    } else if files.iter().any(|file| names::is_header(file)) {
        message += "; a header is used only by the sources in the same student's folder";
    }
    message
}

struct Search<'a> {
    unpacker: &'a mut Unpacker,
    unpacked: Size,
    found: Found,
}

impl Search<'_> {
    fn entry(&mut self, path: &Path) -> Result<(), Problem> {
        let kind = path.symlink_metadata()?.file_type();
        let (root, name) =
            (path.parent().unwrap_or(path), PathBuf::from(path.file_name().unwrap_or_default()));
        let here = PathBuf::new();
        if kind.is_symlink() {
            return Err(Problem::Refused("it is a link, and could lead to someone else's work".to_owned()));
        } else if kind.is_dir() {
            self.folder(path, &here, 0)?;
        } else if kind.is_file() && names::is_zip(path) {
            self.zip(path, &here, 1)?;
        } else if kind.is_file() && Language::of_source(path).is_some() {
            self.found
                .programs
                .push((here, Submission::Sources { root: root.to_owned(), files: vec![name] }));
        } else if kind.is_file() && is_runnable(path)? {
            self.found
                .programs
                .push((here, Submission::Executable { path: path.to_owned(), files: Vec::new() }));
        } else {
            self.found.files.push(name);
        }
        Ok(())
    }

    /// `place` is where the zip lies in the entry, and `depth` counts it and the zips around it.
    fn zip(&mut self, path: &Path, place: &Path, depth: usize) -> Result<(), Problem> {
        if depth > MOST_NESTED_ZIPS {
            return Err(Problem::Refused(format!("its zips are nested more than {MOST_NESTED_ZIPS} deep")));
        }
        let folder = self.unpacker.student(path, &mut self.unpacked)?;
        self.folder(&folder, place, depth)
    }

    fn folder(&mut self, root: &Path, place: &Path, depth: usize) -> Result<(), Problem> {
        let all = list(root)?;
        let projects = cargo_projects(&all);
        for project in &projects {
            self.found
                .programs
                .push((place.join(project).join("Cargo.toml"), Submission::Cargo(root.join(project))));
        }
        let in_project = |file: &PathBuf| projects.iter().any(|project| file.starts_with(project));
        let (zips, files): (Vec<_>, Vec<_>) =
            all.iter().filter(|file| !in_project(file)).cloned().partition(|file| names::is_zip(file));

        let mut grouper = Grouper::of_student(root, &files)?;
        let groups = grouper.groups()?;
        let sources =
            |files: Vec<PathBuf>| (place.join(&files[0]), Submission::Sources { root: root.into(), files });
        if groups.programs.is_empty() {
            self.found.fragments.extend(grouper.likeliest_program()?.map(sources));
            for file in files.iter().filter(|file| Language::of_source(file).is_none()) {
                let path = root.join(file);
                if is_runnable(&path)? {
                    let executable = Submission::Executable { path, files: vec![root.to_owned()] };
                    self.found.executables.push((place.join(file), executable));
                }
            }
        }
        self.found.programs.extend(groups.programs.into_iter().map(sources));
        self.found.tests.extend(groups.tests.iter().map(|file| place.join(file)));
        self.found.files.extend(files.iter().map(|file| place.join(file)));
        zips.iter().try_for_each(|zip| self.zip(&root.join(zip), &place.join(zip), depth + 1))
    }
}

/// As `is_executable`, except that a file which cannot be read is an error.
fn is_runnable(path: &Path) -> io::Result<bool> {
    std::fs::File::open(path).map(|_| is_executable(path))
}
