//! A package as one zip, with `problem.yaml` at its root, which is how DOMjudge takes it.

use crate::save::Entry;
use std::io::{self, Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

pub fn pack(entries: &[Entry]) -> io::Result<Vec<u8>> {
    // A low level is several times as quick, and the zip is still far below any upload limit.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(2));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { path, bytes, executable } in entries {
        zip.start_file(path, options.unix_permissions(if *executable { 0o755 } else { 0o644 }))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
