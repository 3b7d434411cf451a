//! Saved inputs as regression tests.

use crate::audit::Audit;
use crate::batch::Batch;
use crate::text::printable;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// Audits `solver` on a saved input, or on every input in a folder and the folders below it. Names
/// that start with a dot are passed over.
///
/// ```no_run
/// # fn mine(_input: &str) -> String { String::new() }
/// ignatius::harness::replay("tests/failures", mine);
/// ```
///
/// # Panics
/// With the file's name and the audit's report, if the solver fails. Also if there is no file, or
/// one is not an official input, so that a mistyped path cannot pass.
#[track_caller]
pub fn replay(path: impl AsRef<Path>, solver: impl Fn(&str) -> String + Send + Sync + 'static) {
    let shown = |path: &Path| printable(path.as_os_str().as_encoded_bytes());
    let (path, solver) = (path.as_ref(), Arc::new(solver));
    let files = match files_under(path) {
        Ok(files) if files.is_empty() => panic!("{}: there is no input to replay", shown(path)),
        Ok(files) => files,
        Err(error) => panic!("{}: {error}", shown(path)),
    };
    for file in files {
        if let Err(error) = replay_file(&file, &solver) {
            panic!("{}: {error}", shown(&file));
        }
    }
}

fn replay_file(
    file: &Path,
    solver: &Arc<impl Fn(&str) -> String + Send + Sync + 'static>,
) -> Result<(), Box<dyn Error>> {
    let whole = Batch::read(&fs::read(file)?)?;
    // Each case goes alone first, so that an overflow of the stack leaves just the case that caused it.
    let alone = whole.mazes().iter().filter(|_| whole.mazes().len() > 1);
    for input in alone.filter_map(|maze| Batch::new(vec![maze.clone()])).chain([whole.clone()]) {
        let solver = Arc::clone(solver);
        let report = Audit::new(move |input| solver(input)).input(input).run()?;
        if let Some(failure) = report.failure {
            return Err(failure.to_string().into());
        }
    }
    Ok(())
}

/// The file itself, or a folder's files in the order of their names.
fn files_under(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.extend(files_under(&entry.path())?);
        }
    }
    files.sort();
    Ok(files)
}
