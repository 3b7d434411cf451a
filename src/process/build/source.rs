//! The text of a program's files, and the copies of them that the tools are given.

use crate::process::ProgramError;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The most bytes in all the files of one program. It is far beyond what any judge accepts.
pub const LARGEST_SOURCES: u64 = 16 << 20;

#[derive(Clone)]
pub(super) struct Source {
    /// Its path within the program.
    pub path: PathBuf,
    pub text: String,
}

impl Source {
    pub fn new(path: &str, text: &str) -> Self {
        Self { path: path.into(), text: text.to_owned() }
    }

    pub fn read_all(root: &Path, files: &[PathBuf]) -> Result<Vec<Self>, ProgramError> {
        let (mut sources, mut room) = (Vec::new(), LARGEST_SOURCES);
        for path in files {
            let mut bytes = Vec::new();
            File::open(root.join(path))?.take(room + 1).read_to_end(&mut bytes)?;
            room = room.checked_sub(bytes.len() as u64).ok_or(ProgramError::TooLarge)?;
            sources.push(Self { path: path.clone(), text: decode(&bytes)? });
        }
        Ok(sources)
    }

    /// A path for the copy that reads like the original, and that no tool can misread.
    pub fn plain_path(&self, extension: &str) -> PathBuf {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let plain = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
        self.path
            .with_file_name(format!("{}.{extension}", stem.chars().map(plain).take(60).collect::<String>()))
    }
}

/// Writes the sources below `folder`, and gives the paths of the copies.
pub(super) fn write_all(sources: &[Source], folder: &Path) -> io::Result<Vec<PathBuf>> {
    let write = |source: &Source| {
        let copy = folder.join(&source.path);
        fs::create_dir_all(copy.parent().unwrap_or(folder))?;
        fs::write(&copy, &source.text).map(|()| copy)
    };
    sources.iter().map(write).collect()
}

/// The sources, with a new path for the first, which has the entry point.
pub(super) fn with_main_at(sources: &[Source], path: PathBuf) -> Vec<Source> {
    let mut sources = sources.to_vec();
    sources[0].path = path;
    sources
}

/// Text in another encoding, such as GBK, keeps its ASCII, which is all that the output needs.
fn decode(bytes: &[u8]) -> io::Result<String> {
    let mut decoded = Vec::new();
    crate::text::decode(bytes).read_to_end(&mut decoded)?;
    let text = String::from_utf8(decoded).unwrap_or_else(|foreign| {
        let mut second_half = false;
        let keep = |&byte: &u8| {
            // The second byte of a GBK character can be a backslash, which would join lines.
            let hidden = !byte.is_ascii() || (second_half && byte == b'\\');
            second_half = !second_half && !byte.is_ascii();
            if hidden { '_' } else { char::from(byte) }
        };
        foreign.as_bytes().iter().map(keep).collect()
    });
    Ok(text.replace("\r\n", "\n"))
}
