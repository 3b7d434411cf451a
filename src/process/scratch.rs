//! Temporary folders: where they are, how full they are, and whether the disk has room.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{self, Path, PathBuf};
use std::{env, io};
use tempfile::TempDir;
use walkdir::WalkDir;

/// With less free space than this, a write by a right program might fail.
const LEAST_FREE: u64 = 64 << 20;

/// The folder for temporary files. An empty `TMPDIR` counts as unset.
pub fn temp_dir() -> PathBuf {
    path::absolute(env::temp_dir()).unwrap_or_else(|_| "/tmp".into())
}

/// A folder that only this user can enter. It is deleted when it is dropped.
pub(super) struct Scratch(TempDir);

impl Scratch {
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("ignatius-").permissions(Permissions::from_mode(0o700)).tempdir_in(parent).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    /// A program can make a folder that its owner may not enter, which could then not be deleted.
    fn drop(&mut self) {
        let mut folders = vec![self.path().to_owned()];
        while let Some(folder) = folders.pop() {
            let _ = fs::set_permissions(&folder, Permissions::from_mode(0o700));
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            folders.extend(inner.map(|entry| entry.path()));
        }
    }
}

/// Whether all that is in a folder takes at most `room` bytes. Even an empty file counts as a block,
/// and a folder that cannot be read does not fit.
pub(super) fn fits(folder: impl AsRef<Path>, room: u64) -> bool {
    let size = |entry: walkdir::Result<walkdir::DirEntry>| match entry.and_then(|entry| entry.metadata()) {
        Ok(file) => (file.blocks() * 512).max(4096),
        Err(error) if error.io_error().is_some_and(|error| error.kind() == io::ErrorKind::NotFound) => 0,
        Err(_) => u64::MAX,
    };
    WalkDir::new(folder).into_iter().map(size).try_fold(room, u64::checked_sub).is_some()
}

/// Fails where the disk that holds `folder` is nearly full.
pub(super) fn ensure_room(folder: &Path) -> io::Result<()> {
    let disk = rustix::fs::statvfs(folder)?;
    let free = disk.f_bavail.saturating_mul(disk.f_frsize);
    // A file system that does not know its size gives 0 blocks, or 0 files.
    if (disk.f_blocks > 0 && free < LEAST_FREE) || (disk.f_files > 0 && disk.f_favail < 100) {
        let least = LEAST_FREE >> 20;
        return Err(io::Error::other(format!(
            "the disk for temporary files is nearly full: free {least} MiB on it, or set TMPDIR"
        )));
    }
    Ok(())
}
