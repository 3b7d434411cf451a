//! Decides which files make one program.
//!
//! A program starts from a source with an entry point. It takes the files that it names, and then,
//! as a linker does with a library, the sources that define what it still wants. All paths are
//! relative to one root, and no name or link is followed out of that root.

use super::names;
use super::source::Outline;
use crate::files;
use ignatius::process::Language;
use std::collections::{HashMap, HashSet};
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
    /// These two save reading a file, or searching for its headers, a second time.
    outlines: HashMap<PathBuf, Rc<Outline>>,
    headers: HashMap<PathBuf, Vec<PathBuf>>,
}

/// A source that is named by itself, and the headers and modules that it names in or below its folder.
pub fn with_files_beside(root: &Path, source: &Path, barred: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
    Grouper::new(root, Owner::Anyone { barred })?.program(source)
}

impl<'a> Grouper<'a> {
    pub fn of_student(root: &Path, files: &'a [PathBuf]) -> io::Result<Self> {
        Self::new(root, Owner::Student(files))
    }

    fn new(root: &Path, owner: Owner<'a>) -> io::Result<Self> {
        Ok(Self { root: root.canonicalize()?, owner, outlines: HashMap::new(), headers: HashMap::new() })
    }

    pub fn groups(&mut self) -> io::Result<Groups> {
        let (tests, others): (Vec<_>, Vec<_>) =
            self.entry_points()?.into_iter().partition(|path| names::is_test_or_setup(path));
        let (starts, tests) = if others.is_empty() { (tests, others) } else { (others, tests) };
        Ok(Groups { programs: self.programs(starts)?, tests: tests.into_iter().cloned().collect() })
    }

    /// The program that grows from each of `starts`, except from one that is a part of another.
    fn programs(&mut self, starts: impl IntoIterator<Item = &'a PathBuf>) -> io::Result<Vec<Vec<PathBuf>>> {
        let (mut programs, mut taken) = (Vec::<Vec<PathBuf>>::new(), HashSet::new());
        for start in starts {
            if !taken.contains(start) {
                let program = self.program(start)?;
                programs.retain(|earlier| !program.contains(&earlier[0]));
                taken.extend(program.iter().cloned());
                programs.push(program);
            }
        }
        Ok(programs)
    }

    /// Where no source has an entry point, the likeliest is built, so that the compiler says what is wrong.
    pub fn likeliest_program(&mut self) -> io::Result<Option<Vec<PathBuf>>> {
        let programs = self.programs(self.sources())?;
        let is_main = |program: &[PathBuf]| names::stem(&program[0]).eq_ignore_ascii_case("main");
        Ok(programs.into_iter().rev().max_by_key(|program| (is_main(program), program.len())))
    }

    /// The sources with an entry point.
    fn entry_points(&mut self) -> io::Result<Vec<&'a PathBuf>> {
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
                program.extend(self.next_helpers(&program)?);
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
        if beside.is_some() || !names::is_header(name) {
            return beside;
        }
        let headers = self.listed().iter().filter(|file| file.ends_with(name));
        headers.max_by_key(|header| nearness(header, user)).cloned()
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

    /// The sources that share a header with the program, or else the nearest that defines something
    /// that it wants.
    fn next_helpers(&mut self, program: &[PathBuf]) -> io::Result<Vec<PathBuf>> {
        let start = &program[0];
        let outlines = program.iter().map(|file| self.outline(file)).collect::<io::Result<Vec<_>>>()?;
        let defined: HashSet<_> = outlines.iter().flat_map(|outline| &outline.defined).collect();
        let wanted = outlines.iter().flat_map(|outline| &outline.wanted);
        let missing: HashSet<_> = wanted.filter(|name| !defined.contains(name)).collect();
        let links_with_start = |source: &Path| match Language::of_source(start) {
            Some(Language::C | Language::Cpp) => names::is_c_or_cpp(source),
            Some(Language::Java) => Language::of_source(source) == Some(Language::Java),
            _ => false,
        };
        let (mut sharers, mut definers) = (Vec::new(), Vec::new());
        for source in self.sources().filter(|source| links_with_start(source) && !program.contains(source)) {
            let outline = self.outline(source)?;
            // A Java class may have a `main` for trying it out. In C there can be only one.
            let is_wanted_class = !names::is_c_or_cpp(source) && missing.contains(&names::stem(source));
            let is_test = names::is_test_or_setup(source) && !names::is_test_or_setup(start);
            if is_test || (outline.is_program && !is_wanted_class) {
                continue;
            }
            if self.headers_of(source, &outline).iter().any(|header| program.contains(header)) {
                sharers.push(source.clone());
            } else if outline.defined.iter().any(|name| missing.contains(name)) {
                definers.push(source);
            }
        }
        let nearest = definers.into_iter().rev().max_by_key(|definer| nearness(definer, start));
        Ok(if sharers.is_empty() { Vec::from_iter(nearest.cloned()) } else { sharers })
    }

    /// The student's own headers that a source includes.
    fn headers_of(&mut self, source: &Path, outline: &Outline) -> &[PathBuf] {
        if !self.headers.contains_key(source) {
            let named = outline.named_files.iter().filter(|name| names::is_header(name));
            let headers = named.filter_map(|name| self.locate(name, source, source)).collect();
            self.headers.insert(source.to_owned(), headers);
        }
        &self.headers[source]
    }
}

/// Greater for paths that share more folders, and then for the shorter path.
fn nearness(path: &Path, other: &Path) -> (usize, isize) {
    (path.iter().zip(other).take_while(|(a, b)| a == b).count(), -(path.iter().count() as isize))
}
