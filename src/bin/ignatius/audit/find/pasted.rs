//! A source that comes on standard input.

use super::{names, source};
use anyhow::{Context, ensure};
use ignatius::process::Submission;
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

const MOST_MIB: usize = 16;

pub struct Pasted {
    bytes: Vec<u8>,
    file_name: &'static str,
}

impl Pasted {
    /// Reads the source, and tells its language from its text.
    pub fn read() -> anyhow::Result<Self> {
        if io::stdin().is_terminal() {
            let _ = writeln!(io::stderr(), "Paste the source, and then press Ctrl-D on a line of its own.");
        }
        let mut bytes = Vec::new();
        io::stdin()
            .take((MOST_MIB << 20) as u64 + 1)
            .read_to_end(&mut bytes)
            .context("cannot read <stdin>")?;
        ensure!(bytes.len() <= MOST_MIB << 20, "<stdin>: it is larger than the limit of {MOST_MIB} MiB");
        let text = source::decode(&bytes);
        ensure!(!text.trim().is_empty(), "<stdin>: there is no source in it");
        let file_name = source::guess_file_name(&text).with_context(|| {
            format!("<stdin>: it does not look like C, C++, Java, Python or Rust; {}", names::COMMAND_WAY)
        })?;
        Ok(Self { bytes, file_name })
    }

    /// Writes the source in a temporary folder.
    pub(super) fn write_in(&self, folder: &Path) -> io::Result<Submission> {
        fs::write(folder.join(self.file_name), &self.bytes)?;
        Ok(Submission::Sources { root: folder.to_owned(), files: vec![self.file_name.into()] })
    }
}
