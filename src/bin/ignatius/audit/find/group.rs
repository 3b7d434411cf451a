//! Decides which files make one program.
//!
//! A program starts from a source with an entry point. It takes the files that it names, and then,
//! as a linker does with a library, the sources that define what it still wants. All paths are
//! relative to one root, and no name or link is followed out of that root.

use super::names;
use super::source::Outline;
use crate::files;
use ignatius::process::Language;
use std::collections::HashMap;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

/// The programs among one student's files.
#[derive(Default)]
pub struct Groups {
    /// The files of each program, with the entry point first.
    pub programs: Vec<Vec<PathBuf>>,
    /// The entry points that were left out as tests or set-up scripts.
    pub tests: Vec<PathBuf>,
}

/// Whose the files below the root are.
#[derive(Clone, Copy)]
enum Owner<'a> {
    /// They are all one student's, and these are they.
    Student(&'a [PathBuf]),
    /// They may be anyone's. Only headers and modules are taken, and none from these folders.
    Anyone { barred: &'a [PathBuf] },
}

pub struct Grouper<'a> {
    /// It has no link in it.
    root: PathBuf,
    owner: Owner<'a>,
    outlines: HashMap<PathBuf, Rc<Outline>>,
}

/// A source that is named by itself, and the headers and modules that it names in or below its folder.
pub fn with_files_beside(root: &Path, source: &Path, barred: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    let root = root.canonicalize()?;
    Grouper { root, owner: Owner::Anyone { barred }, outlines: HashMap::new() }.program(source)
}

impl<'a> Grouper<'a> {
    pub fn of_student(root: &Path, files: &'a [PathBuf]) -> io::Result<Self> {
        Ok(Self { root: root.canonicalize()?, owner: Owner::Student(files), outlines: HashMap::new() })
    }

    pub fn groups(&mut self) -> io::Result<Groups> {
        let (tests, others): (Vec<_>, Vec<_>) =
            self.entry_points()?.into_iter().partition(|path| names::is_test_or_setup(path));
        let (starts, tests) = if others.is_empty() { (tests, others) } else { (others, tests) };
        let mut programs: Vec<Vec<PathBuf>> = Vec::new();
        for start in starts {
            // A module may have an entry point for trying it out, and is still only a module.
            if programs.iter().all(|program| !program.contains(start)) {
                let program = self.program(start)?;
                programs.retain(|earlier| !program.contains(&earlier[0]));
                programs.push(program);
            }
        }
        Ok(Groups { programs, tests: tests.into_iter().cloned().collect() })
    }

    /// Where no source has an entry point, the likeliest is built, so that the compiler says what is wrong.
    pub fn likeliest_program(&mut self) -> io::Result<Option<Vec<PathBuf>>> {
        let programs = self.sources().map(|source| self.program(source)).collect::<io::Result<Vec<_>>>()?;
        let is_main = |program: &[PathBuf]| names::stem(&program[0]).eq_ignore_ascii_case("main");
        Ok(programs.into_iter().rev().max_by_key(|program| (is_main(program), program.len())))
    }

    /// The sources with an entry point.
    pub fn entry_points(&mut self) -> io::Result<Vec<&'a PathBuf>> {
        let mut found = Vec::new();
        for source in self.sources() {
            found.extend(self.outline(source)?.has_entry_point.then_some(source));
        }
        Ok(found)
    }

    pub fn outline(&mut self, file: &Path) -> io::Result<Rc<Outline>> {
        if let Some(known) = self.outlines.get(file) {
            return Ok(Rc::clone(known));
        }
        let outline = Outline::read(&self.root.join(file)).map_err(|error| {
            io::Error::new(error.kind(), format!("cannot read {}: {error}", files::name(file)))
        })?;
        Ok(Rc::clone(self.outlines.entry(file.to_owned()).or_insert(outline.into())))
    }

    fn listed(&self) -> &'a [PathBuf] {
        match self.owner {
            Owner::Student(files) => files,
            Owner::Anyone { .. } => &[],
        }
    }

    fn sources(&self) -> impl Iterator<Item = &'a PathBuf> + use<'a> {
        self.listed().iter().filter(|file| Language::of_source(file).is_some())
    }

    fn program(&mut self, start: &Path) -> io::Result<Vec<PathBuf>> {
        let (mut program, mut followed) = (vec![start.to_owned()], 0);
        while let Some(file) = program.get(followed).cloned() {
            for named in self.named_by(&file, start)? {
                if !program.contains(&named) {
                    program.push(named);
                }
            }
            followed += 1;
            if followed == program.len() {
                program.extend(self.next_helper(&program)?);
            }
        }
        Ok(program)
    }

    /// The files that `file` names. A header also stands for the source of the same name.
    fn named_by(&mut self, file: &Path, start: &Path) -> io::Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for name in &self.outline(file)?.named_files {
            let Some(named) = self.locate(name, file, start) else { continue };
            if matches!(self.owner, Owner::Student(_)) || !self.outline(&named)?.is_program {
                found.push(named);
            }
        }
        if names::is_header(file) {
            let sources = ["cpp", "cc", "cxx", "c"].map(|ending| file.with_extension(ending));
            if let Some(source) = sources.iter().find_map(|source| self.admit(source))
                && !self.outline(&source)?.is_program
            {
                found.push(source);
            }
        }
        Ok(found)
    }

    /// Looks beside the file that uses the name, and beside the entry point. A header may be in any
    /// of the student's folders, as their own build may have had an include path.
    fn locate(&self, name: &Path, user: &Path, start: &Path) -> Option<PathBuf> {
        let beside = [user, start].into_iter().find_map(|file| self.admit(&file.with_file_name(name)));
        beside.or_else(|| {
            let headers = self.listed().iter().filter(|file| names::is_header(file) && file.ends_with(name));
            headers.max_by_key(|header| nearness(header, user)).cloned()
        })
    }

    /// The path without `.` and `..`, if it is a file that a program here may have.
    fn admit(&self, path: &Path) -> Option<PathBuf> {
        let mut plain = PathBuf::new();
        for part in path.components() {
            match part {
                Component::Normal(name) => plain.push(name),
                Component::CurDir => {}
                Component::ParentDir if plain.pop() => {}
                _ => return None,
            }
        }
        let real = self.root.join(&plain).canonicalize().ok()?;
        let is_allowed = match self.owner {
            Owner::Student(_) => true,
            Owner::Anyone { barred } => {
                let is_barred = |folder: &PathBuf| real.starts_with(folder) && !self.root.starts_with(folder);
                (names::is_header(&real) || Language::of_source(&real).is_some())
                    && !barred.iter().any(is_barred)
            }
        };
        (is_allowed && real.starts_with(&self.root) && real.is_file()).then_some(plain)
    }

    /// The nearest source that shares a header with the program, or defines something that it wants.
    fn next_helper(&mut self, program: &[PathBuf]) -> io::Result<Option<PathBuf>> {
        let start = &program[0];
        let outlines = program.iter().map(|file| self.outline(file)).collect::<io::Result<Vec<_>>>()?;
        let is_missing = |name: &String| {
            outlines.iter().any(|outline| outline.wanted.contains(name))
                && !outlines.iter().any(|outline| outline.defined.contains(name))
        };
        let links_with_start = |source: &Path| match Language::of_source(start) {
            Some(Language::C | Language::Cpp) => names::is_c_or_cpp(source),
            Some(Language::Java) => Language::of_source(source) == Some(Language::Java),
            _ => false,
        };
        let mut helpers = Vec::new();
        for source in self.sources().filter(|source| links_with_start(source) && !program.contains(source)) {
            let outline = self.outline(source)?;
            // A Java class may have a `main` for trying it out. In C there can be only one.
            let is_wanted_class = !names::is_c_or_cpp(source) && is_missing(&names::stem(source));
            let is_test = names::is_test_or_setup(source) && !names::is_test_or_setup(start);
            if is_test || (outline.is_program && !is_wanted_class) {
                continue;
            }
            let mut headers = outline.named_files.iter().filter(|name| names::is_header(name));
            let shares_header = headers
                .any(|name| self.locate(name, source, source).is_some_and(|found| program.contains(&found)));
            helpers.extend((shares_header || outline.defined.iter().any(is_missing)).then_some(source));
        }
        Ok(helpers.into_iter().rev().max_by_key(|helper| nearness(helper, start)).cloned())
    }
}

/// Greater for paths that share more folders, and then for the shorter path.
fn nearness(path: &Path, other: &Path) -> (usize, isize) {
    (path.iter().zip(other).take_while(|(a, b)| a == b).count(), -(path.iter().count() as isize))
}
