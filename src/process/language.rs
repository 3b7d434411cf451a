//! Tells what a file is, and what limits are fair to it.

use super::Options;
use crate::audit::subject::Limits;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

const MIB: u64 = 1 << 20;
/// What a Java machine needs beside its heap.
const JAVA_MACHINE: u64 = 192 * MIB;

/// A language that is built from source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is named as its users know it")]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Language {
    /// The language that a file's ending names.
    pub fn of_source(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_ascii_lowercase().to_str()? {
            "c" => Self::C,
            "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" | "py3" => Self::Python,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language whose limits suit an interpreter or a virtual machine, such as `python3.12`.
    pub(super) fn of_runtime(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        match name.split(|c: char| c.is_ascii_digit() || c == '.' || c == '-').next()? {
            "java" | "kotlin" | "node" | "nodejs" | "dotnet" | "mono" => Some(Self::Java),
            "python" | "pypy" | "ruby" | "perl" => Some(Self::Python),
            _ => None,
        }
    }

    /// The time, and the memory that is the program's own to use.
    pub(super) fn allowance(self, options: &Options) -> Limits {
        let (seconds, mebibytes) = match self {
            Self::C | Self::Cpp | Self::Rust => (1, 32),
            // The official 2 s, and one more for the threads that compile and collect.
            Self::Java => (3, 64),
            Self::Python => (5, 128),
        };
        Limits {
            time: options.time.unwrap_or(Duration::from_secs(seconds)),
            memory: options.memory.unwrap_or(mebibytes * MIB),
        }
    }

    /// The limits on the whole process.
    pub(super) fn limits(self, options: &Options) -> Limits {
        let Limits { time, memory } = self.allowance(options);
        Limits { time, memory: memory.saturating_add(if self == Self::Java { JAVA_MACHINE } else { 0 }) }
    }
}

/// The first bytes of a regular file, or none.
pub(super) fn head(path: &Path) -> Vec<u8> {
    let mut head = Vec::new();
    if path.is_file() {
        let _ = File::open(path).and_then(|file| file.take(128).read_to_end(&mut head));
    }
    head
}

/// Whether a file can be run. Some disks mark every file as executable, so the first bytes must agree.
pub fn is_executable(path: &Path) -> bool {
    const OPENINGS: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe\0\0\0\x02"];
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
        && OPENINGS.iter().any(|opening| head(path).starts_with(opening))
}
