//! The folder that `--report` writes: a grade sheet, a web page for each student, and an index.
//!
//! It replaces only pages that we wrote, and a sheet that nobody has changed since. To know the
//! sheet again, the index carries a hash of it.

mod page;
mod sheet;

use super::find::Student;
use super::replay::plain_file_name;
use super::row::Marks;
use crate::{files, save};
use anyhow::{Context, ensure};
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

const SHEET: &str = "grades.csv";
const INDEX: &str = "index.html";

pub struct Folder {
    path: PathBuf,
    /// The file name of each student's page.
    pages: Vec<String>,
}

impl Folder {
    /// Makes the folder, and fails now, before the long audit, if a file is in the way.
    pub fn prepare(path: &Path, students: &[Student]) -> anyhow::Result<Self> {
        let folder = Self { path: path.to_owned(), pages: page_names(students) };
        fs::create_dir_all(path)
            .and_then(|()| tempfile::tempfile_in(path))
            .with_context(|| format!("cannot write in {}", files::name(path)))?;
        folder.ensure_free()?;
        Ok(folder)
    }

    pub fn write(&self, class: &[Marks]) -> anyhow::Result<()> {
        self.ensure_free()?;
        let write = |name: &str, bytes: &[u8]| {
            let path = self.path.join(name);
            save::file(&path, bytes, |_| true).with_context(|| format!("cannot write {}", files::name(&path)))
        };
        for (marks, name) in class.iter().zip(&self.pages) {
            write(name, page::student(marks).as_bytes())?;
        }
        let sheet = sheet::bytes(class, &self.pages)?;
        write(SHEET, &sheet)?;
        write(INDEX, (page::index(class, &self.pages) + &sheet_mark(&sheet)).as_bytes())
    }

    fn ensure_free(&self) -> anyhow::Result<()> {
        for name in [SHEET, INDEX].into_iter().chain(self.pages.iter().map(String::as_str)) {
            let path = self.path.join(name);
            let is_vacant = path.metadata().map_or(true, |old| old.is_file() && old.len() == 0);
            ensure!(
                is_vacant || is_part_of_one(&path),
                "cannot write {}: it exists, and is not as an earlier report left it; move it, or name another folder",
                files::name(&path)
            );
        }
        Ok(())
    }
}

/// Whether this is the folder, a page or the unchanged sheet of an earlier report.
pub fn is_part_of_one(path: &Path) -> bool {
    let index_of_sheet = || fs::read_to_string(path.with_file_name(INDEX));
    if path.is_dir() {
        let is_of_our_kind = |item: &Path| {
            item.extension().is_some_and(|ending| ["html", "csv", "in"].iter().any(|ours| ending == *ours))
        };
        is_page(&path.join(INDEX))
            && fs::read_dir(path)
                .is_ok_and(|mut items| items.all(|item| item.is_ok_and(|item| is_of_our_kind(&item.path()))))
    } else if path.ends_with(SHEET) && path.is_file() && is_page(&path.with_file_name(INDEX)) {
        fs::read(path)
            .is_ok_and(|sheet| index_of_sheet().is_ok_and(|index| index.ends_with(&sheet_mark(&sheet))))
    } else {
        is_page(path)
    }
}

fn is_page(path: &Path) -> bool {
    let mut opening = [0; page::OPENING.len()];
    path.extension().is_some_and(|ending| ending == "html")
        && path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut opening)).is_ok()
        && opening == page::OPENING.as_bytes()
}

/// The last line of the index that goes with this sheet.
fn sheet_mark(sheet: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(sheet);
    format!("<!-- The hash of {SHEET} is {:016x}. -->\n", hasher.finish())
}

/// A file name for each student, different from the others even where case is ignored.
fn page_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let unused = |student: &Student| {
        let stem =
            Some(plain_file_name(&student.stem)).filter(|stem| !stem.is_empty()).unwrap_or("_".to_owned());
        let numbered = (2..).map(|number| format!("{stem}-{number}.html"));
        let mut names = std::iter::once(format!("{stem}.html")).chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).expect("the numbers do not run out")
    };
    students.iter().map(unused).collect()
}
