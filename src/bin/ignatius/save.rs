//! The one place where the command writes the user's files.
//!
//! A file or a folder is written whole or not at all: it is made under a hidden name, and then
//! renamed. What is already there is replaced only if it is empty, or if the caller knows it for our own.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

/// How the name of unfinished work begins.
const UNFINISHED: &str = ".ignatius-unfinished-";
/// How much more of an old file is read than the new one holds.
const EXTRA_READ: u64 = 64 << 10;

/// Writes a regular file. `is_ours` is shown what the file holds now, cut at 64 KiB more than the
/// length of `bytes`. If something else is in the way, the error's kind is `AlreadyExists`.
pub fn file(path: &Path, bytes: &[u8], is_ours: impl FnOnce(&[u8]) -> bool) -> io::Result<()> {
    let Some(old) = read_replaceable(path, bytes.len(), is_ours)? else {
        return Ok(stage(path, bytes)?.persist_noclobber(path)?);
    };
    if old == bytes {
        return Ok(());
    }
    // Opening it shows that we may change it, which a rename would not ask.
    let mut file = OpenOptions::new().write(true).open(path)?;
    // An empty file has nothing to lose, and whoever made it for us may still hold it open.
    if old.is_empty() {
        return overwrite(&mut file, bytes);
    }
    // A link stays a link, and the file that it names is replaced.
    let target = path.canonicalize()?;
    let renamed = stage(&target, bytes).and_then(|staged| {
        fs::set_permissions(&staged, file.metadata()?.permissions())?;
        Ok(staged.persist(&target)?)
    });
    match renamed.as_ref().map_err(io::Error::kind) {
        // A judging host may let us write this one file, but not the folder around it.
        Err(ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem | ErrorKind::ResourceBusy) => {
            overwrite(&mut file, bytes)
        }
        _ => renamed,
    }
}

/// As [`file`], for a path that the user gave, which may also name a device, a pipe or an open stream.
pub fn file_or_stream(path: &Path, bytes: &[u8], is_ours: impl FnOnce(&[u8]) -> bool) -> io::Result<()> {
    let streams = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    let is_special = path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir());
    if is_special || streams.iter().any(|stream| path.starts_with(stream)) {
        return OpenOptions::new().append(true).open(path)?.write_all(bytes);
    }
    file(path, bytes, is_ours)
}

/// Refuses what [`file`] would refuse, so that a caller can do so before any long work.
pub fn ensure_replaceable(path: &Path, is_ours: impl FnOnce(&[u8]) -> bool) -> io::Result<()> {
    read_replaceable(path, 0, is_ours).map(drop)
}

/// The start of the file that is to be replaced, or `None` where there is no file.
fn read_replaceable(
    path: &Path,
    new_length: usize,
    is_ours: impl FnOnce(&[u8]) -> bool,
) -> io::Result<Option<Vec<u8>>> {
    if !path.try_exists()? {
        return Ok(None);
    }
    if path.is_file() {
        let mut old = Vec::new();
        File::open(path)?.take(new_length as u64 + EXTRA_READ).read_to_end(&mut old)?;
        if old.is_empty() || is_ours(&old) {
            return Ok(Some(old));
        }
    }
    let message = "it exists and is not ours to replace, so it is left as it is";
    Err(io::Error::new(ErrorKind::AlreadyExists, message))
}

/// Writes `bytes` under a hidden name beside `path`. Dropping the result removes them.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<tempfile::TempPath> {
    let mut builder = tempfile::Builder::new();
    let mut staged = builder.prefix(UNFINISHED).make_in(parent(path), |path| File::create_new(path))?;
    staged.as_file_mut().write_all(bytes)?;
    Ok(staged.into_temp_path())
}

/// Writes in place. A failure leaves the file empty, and never half written.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.set_len(0)?;
    file.write_all(bytes).inspect_err(|_| drop(file.set_len(0)))
}

fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| *parent != "").unwrap_or(Path::new("."))
}

/// One file of a folder that is to be written.
#[cfg(unix)]
pub struct Entry {
    /// Relative to the folder, with `/` between the parts.
    pub path: String,
    pub bytes: Vec<u8>,
    pub executable: bool,
}

/// Writes a folder where there is none, or an empty one. It clears away what a killed run left.
#[cfg(unix)]
pub fn folder(path: &Path, entries: &[Entry]) -> io::Result<()> {
    use std::os::unix::fs::OpenOptionsExt;

    // A folder that exists is filled and not replaced, since a shell may be standing in it.
    let exists = path.try_exists()?;
    let (place, prefix) = match path.file_name().filter(|_| !exists) {
        Some(name) => (parent(path), format!("{UNFINISHED}{}-", name.display())),
        None => (path, UNFINISHED.to_owned()),
    };
    if !exists {
        fs::create_dir_all(place)?;
    }
    let (unfinished, others): (Vec<_>, Vec<_>) = list(place)?
        .into_iter()
        .partition(|entry| entry.file_name().as_encoded_bytes().starts_with(prefix.as_bytes()));
    if exists && !others.is_empty() {
        return Err(io::Error::new(ErrorKind::AlreadyExists, "it is not empty: name a new or empty folder"));
    }
    for entry in unfinished {
        let _ = fs::remove_dir_all(entry.path());
    }

    let staged = tempfile::Builder::new().prefix(&prefix).tempdir_in(place)?;
    for Entry { path, bytes, executable } in entries {
        let path = staged.path().join(path);
        fs::create_dir_all(parent(&path))?;
        let mode = if *executable { 0o777 } else { 0o666 };
        OpenOptions::new().write(true).create_new(true).mode(mode).open(path)?.write_all(bytes)?;
    }
    if !exists {
        return fs::rename(&staged, path);
    }
    list(staged.path())?.iter().try_for_each(|entry| fs::rename(entry.path(), path.join(entry.file_name())))
}

#[cfg(unix)]
fn list(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    fs::read_dir(folder)?.collect()
}
