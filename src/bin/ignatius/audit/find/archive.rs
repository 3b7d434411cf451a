//! Unpacks zips into a temporary folder, within limits.
//!
//! Only plain files and folders are made, and never a link, so a name without `..` or a root
//! cannot lead out of the folder. Sizes are counted as the bytes come, since a header can lie.

use super::names;
use ignatius::draw::printable;
use ignatius::process::{self, Launcher};
use std::collections::BTreeMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use zip::ZipArchive;

/// What one student's zips may unpack to.
const STUDENT: Size = Size { bytes: 64 << 20, files: 2_000 };
/// What the zip of a whole class may unpack to.
const CLASS: Size = Size { bytes: 4 << 30, files: 200_000 };
/// How many zips of a student may lie one inside another.
pub const MOST_NESTED_ZIPS: usize = 3;
/// How many folders of a zip may lie one inside another.
const MOST_NESTED_FOLDERS: usize = 32;
/// The bit of an entry's flags which says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;

pub enum Problem {
    /// The zip is at fault. The reason is safe to print.
    Refused(String),
    /// The trouble is ours, such as a full disk.
    Io(io::Error),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn damaged(error: impl ToString) -> Problem {
    Problem::Refused(format!("the zip cannot be unpacked: {}", printable(error.to_string())))
}

/// An amount of unpacked data. Folders count as files.
#[derive(Clone, Copy, Default)]
pub struct Size {
    bytes: u64,
    files: usize,
}

impl Size {
    fn ensure_within(self, limit: Self) -> Result<(), Problem> {
        let excess = if self.bytes > limit.bytes {
            format!("{} MiB", limit.bytes >> 20)
        } else if self.files > limit.files {
            format!("{} files", limit.files)
        } else {
            return Ok(());
        };
        Err(Problem::Refused(format!("the zip unpacks to more than {excess}")))
    }
}

/// A class's zip, unpacked.
pub struct UnpackedClass {
    pub folder: PathBuf,
    /// The folders that lay around the whole class, and are left out of `folder`.
    pub wrapper: PathBuf,
    /// The entries that are not in `folder`, by name, each with the reason.
    pub refused: BTreeMap<String, String>,
}

/// Owns the temporary folder.
pub struct Unpacker {
    home: TempDir,
    folders: usize,
    launcher: Launcher,
}

impl Unpacker {
    pub fn new(launcher: &Launcher) -> io::Result<Self> {
        let home = tempfile::Builder::new().prefix("ignatius-").tempdir_in(process::temp_dir())?;
        Ok(Self { home, folders: 0, launcher: launcher.clone() })
    }

    pub fn folder(&self) -> &Path {
        self.home.path()
    }

    pub fn new_folder(&mut self) -> io::Result<PathBuf> {
        if self.launcher.is_stopped() {
            return Err(ErrorKind::Interrupted.into());
        }
        self.folders += 1;
        let folder = self.home.path().join(self.folders.to_string());
        fs::create_dir(&folder).map(|()| folder)
    }

    /// Unpacks one of a student's zips. `size` is what that student has unpacked so far.
    pub fn student(&mut self, path: &Path, size: &mut Size) -> Result<PathBuf, Problem> {
        let (mut zip, members) = open(path)?;
        let folder = self.new_folder()?;
        members.iter().try_for_each(|member| member.unpack(&mut zip, &folder, size)).inspect_err(|_| {
            let _ = fs::remove_dir_all(&folder);
        })?;
        Ok(folder)
    }

    /// Unpacks a class. Each entry at its top has a student's limits, and is refused by itself.
    pub fn class(&mut self, path: &Path) -> Result<UnpackedClass, Problem> {
        let (mut zip, mut members) = open(path)?;
        let wrapper = strip_wrapper(&mut members);
        let mut entries = BTreeMap::<&str, Vec<&Member>>::new();
        for member in &members {
            entries.entry(member.top().unwrap_or(&member.name)).or_default().push(member);
        }
        let (folder, mut refused, mut total) = (self.new_folder()?, BTreeMap::new(), Size::default());
        for (name, members) in entries.iter().take_while(|_| !self.launcher.is_stopped()) {
            let mut size = Size::default();
            match members.iter().try_for_each(|member| member.unpack(&mut zip, &folder, &mut size)) {
                Ok(()) => {}
                Err(Problem::Refused(reason)) => {
                    refused.insert((*name).to_owned(), reason);
                    if let Some(written) = members[0].top().map(|top| folder.join(top)) {
                        let _ = fs::remove_dir_all(&written).or_else(|_| fs::remove_file(&written));
                    }
                }
                Err(ours) => return Err(ours),
            }
            total = Size { bytes: total.bytes + size.bytes, files: total.files + size.files };
            total.ensure_within(CLASS)?;
        }
        Ok(UnpackedClass { folder, wrapper, refused })
    }
}

type Zip = ZipArchive<BufReader<File>>;

/// A file or a folder in a zip.
struct Member {
    index: usize,
    name: String,
    /// The parts of its path. An absolute path starts with `..`, as it too leads outside.
    parts: Vec<String>,
    is_folder: bool,
}

fn open(path: &Path) -> Result<(Zip, Vec<Member>), Problem> {
    let zip = ZipArchive::new(BufReader::new(File::open(path)?)).map_err(damaged)?;
    let mut raw_names = Vec::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index).map_err(damaged)?;
        raw_names.push((entry.name_raw().to_vec(), entry.flags().as_u16() & UTF8_FLAG != 0));
    }
    // Some tools write UTF-8 without the flag, and some GBK is valid UTF-8, so the zip is judged whole.
    let is_gbk = raw_names.iter().any(|(name, is_flagged)| !is_flagged && str::from_utf8(name).is_err());
    let members = raw_names.iter().enumerate().map(|(index, (name, is_flagged))| {
        Member::new(index, if is_gbk && !is_flagged { names::decode_gbk(name) } else { names::decode(name) })
    });
    Ok((zip, members.filter(|member| !member.parts.is_empty()).collect()))
}

/// Takes off the folders that hold everything else, as zipping a class's folder makes one.
fn strip_wrapper(members: &mut Vec<Member>) -> PathBuf {
    let mut wrapper = PathBuf::new();
    for _ in 0..MOST_NESTED_FOLDERS {
        let mut inside = members.iter().filter(|member| member.top().is_some() && !member.is_leftover());
        let Some(top) =
            inside.clone().find(|member| member.parts.len() > 1).map(|member| member.parts[0].clone())
        else {
            break;
        };
        if !inside.all(|member| member.parts[0] == top) {
            break;
        }
        members.retain_mut(|member| {
            member.top().is_none() || (member.parts.remove(0) == top && !member.parts.is_empty())
        });
        wrapper.push(top);
    }
    wrapper
}

impl Member {
    fn new(index: usize, name: String) -> Self {
        let separators = ['/', '\\'];
        let has_drive = matches!(name.as_bytes(), [_, b':', b'/' | b'\\', ..]);
        let is_absolute = has_drive || (name.starts_with(separators) && name.len() > 1);
        let parts = name.split(separators).filter(|part| !["", "."].contains(part));
        let parts = is_absolute.then_some("..").into_iter().chain(parts).map(str::to_owned).collect();
        Self { index, parts, is_folder: name.ends_with(separators), name }
    }

    /// The entry at the top of the zip that it belongs to.
    fn top(&self) -> Option<&str> {
        self.parts.first().map(String::as_str).filter(|top| *top != "..")
    }

    fn is_leftover(&self) -> bool {
        self.top().is_some_and(|top| names::is_leftover(top.as_ref()))
    }

    fn unpack(&self, zip: &mut Zip, folder: &Path, size: &mut Size) -> Result<(), Problem> {
        if self.parts.iter().any(|part| part == "..") {
            let name = printable(&self.name);
            return Err(Problem::Refused(format!("a name in the zip leads out of its folder: {name}")));
        }
        // A leftover becomes an empty folder, so that it costs nothing and its student still shows.
        let leftover = self.parts.iter().position(|part| names::is_leftover(part.as_ref()));
        let parts = &self.parts[..leftover.map_or(self.parts.len(), |place| place + 1)];
        if parts.len() > MOST_NESTED_FOLDERS {
            return Err(Problem::Refused(format!(
                "the zip's folders are more than {MOST_NESTED_FOLDERS} deep"
            )));
        }
        let path = folder.join(parts.join("/"));
        let is_link = zip.by_index_data(self.index).map_err(damaged)?.is_symlink();
        let is_folder = self.is_folder || is_link || leftover.is_some();
        size.files += path.ancestors().take_while(|path| !path.exists()).count();
        size.ensure_within(STUDENT)?;
        let name_at_fault = |error: io::Error| match error.kind() {
            ErrorKind::AlreadyExists
            | ErrorKind::NotADirectory
            | ErrorKind::InvalidFilename
            | ErrorKind::InvalidInput => damaged(format!("{}: {error}", self.name)),
            _ => Problem::Io(error),
        };
        fs::create_dir_all(if is_folder { &path } else { path.parent().unwrap_or(folder) })
            .map_err(name_at_fault)?;
        if is_folder {
            return Ok(());
        }
        let mut packed = zip.by_index(self.index).map_err(damaged)?;
        let mode = 0o600 | (packed.unix_mode().unwrap_or(0) & 0o100);
        let mut file =
            OpenOptions::new().write(true).create_new(true).mode(mode).open(path).map_err(name_at_fault)?;
        let mut block = [0; 1 << 15];
        loop {
            let length = packed.read(&mut block).map_err(damaged)?;
            if length == 0 {
                return Ok(());
            }
            size.bytes += length as u64;
            size.ensure_within(STUDENT)?;
            file.write_all(&block[..length])?;
        }
    }
}
