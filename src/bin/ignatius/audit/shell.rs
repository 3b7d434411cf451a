//! Spells words so that a shell takes them back, with nothing that could steer a terminal.

use ignatius::draw::printable;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use unicode_width::UnicodeWidthStr;

/// A path as an argument that cannot be taken for a flag.
pub fn path_argument(path: &Path) -> OsString {
    let looks_like_a_flag = path != "-" && path.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_a_flag { Path::new(".").join(path).into() } else { path.into() }
}

pub fn line(words: &[OsString]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// The same command, continued with backslashes so that no line is wider than `width`. The first
/// line starts in the column `indent`, and the others are indented as far.
pub fn wrapped_line(words: &[OsString], indent: usize, width: usize) -> String {
    let room = width.saturating_sub(indent + " \\".len());
    let (mut text, mut used) = (String::new(), 0);
    for word in words {
        let pieces = quote_in_pieces(word, room);
        if used > 0 && used + 1 + pieces[0].width() > room {
            text += &format!(" \\\n{:indent$}", "");
            used = 0;
        } else if used > 0 {
            text += " ";
            used += 1;
        }
        // Within a word, a continued line must not be indented.
        text += &pieces.join("\\\n");
        used += pieces.last().map_or(0, |piece| piece.width());
    }
    text
}

/// A quoted word, in pieces no wider than `room` that a shell joins up again.
fn quote_in_pieces(word: &OsStr, room: usize) -> Vec<String> {
    let Some(text) = word.to_str() else { return vec![quote(word)] };
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (place, c) in text.char_indices() {
        if place > start && quote(text[start..place + c.len_utf8()].as_ref()).width() > room {
            pieces.push(quote(text[start..place].as_ref()));
            start = place;
        }
    }
    pieces.push(quote(text[start..].as_ref()));
    pieces
}

fn quote(word: &OsStr) -> String {
    match word.to_str().filter(|text| printable(text) == *text).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
