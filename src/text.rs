//! Other people's bytes: how they become UTF-8, and how they are quoted back.

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, Read};

pub(crate) type Decoded<R> = DecodeReaderBytes<Retrying<R>, Vec<u8>>;

/// Drops a byte order mark, and converts from UTF-16 where the mark says so.
pub(crate) fn decode<R: Read>(bytes: R) -> Decoded<R> {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(Retrying(bytes))
}

/// Repeats an interrupted read. The decoder, if interrupted at the end, would lose half a character
/// that it must report.
pub(crate) struct Retrying<R>(R);

impl<R: Read> Read for Retrying<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

/// Spells `bytes` in printable ASCII, so that they can neither steer a terminal nor hide a
/// character that only looks right.
pub(crate) fn escape(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                ' '..='~' => text.push(c),
                _ => text.extend(c.escape_default()),
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}
