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

/// Someone else's text, made safe for a terminal. What is printable stays as it is, in any script.
/// Control characters, bidirectional controls, spaces other than U+0020 and bytes that are not UTF-8
/// become escapes such as `\u{202e}`, so the result is one line that cannot steer the terminal.
pub fn printable(text: impl AsRef<[u8]>) -> String {
    escape_unless(text.as_ref(), |c, is_first| {
        // The standard library knows what is printable, and shows it by what `escape_debug` leaves
        // alone. It escapes a combining mark only at the start, where there is nothing to combine with.
        let probe = if is_first { c.to_string() } else { format!("a{c}") };
        probe.escape_debug().eq(probe.chars())
    })
}

/// Someone else's lines, set off so that none can pass for ours.
pub fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("  | {line}").trim_end().to_owned() + "\n").collect()
}

/// Spells `bytes` in printable ASCII, so that they can neither steer a terminal nor hide a
/// character that only looks right.
pub(crate) fn escape(bytes: &[u8]) -> String {
    escape_unless(bytes, |_, _| false)
}

/// Keeps printable ASCII, and each other character for which `keep(c, is_first)` holds.
fn escape_unless(bytes: &[u8], keep: impl Fn(char, bool) -> bool) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            if matches!(c, ' '..='~') || keep(c, text.is_empty()) {
                text.push(c);
            } else {
                text.extend(c.escape_default());
            }
        }
        text += &chunk.invalid().escape_ascii().to_string();
    }
    text
}
