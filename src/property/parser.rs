//! What the input reader must do with any bytes at all.

use super::reads::splits;
use super::reference::decoded;
use crate::input::{InputError, Mazes, validate};
use crate::maze::Maze;
use std::io::Read;

/// The reader neither invents nor loses a cell, and does not depend on how the reads are split. A
/// refusal names a place in the text and is safe to print. `validate` takes the clean form alone.
pub fn parser_is_faithful(bytes: &[u8]) {
    let whole = Mazes::new(bytes).map(|maze| maze.map_err(|error| described(&error, bytes)));
    let whole: Vec<_> = whole.collect();
    for pieces in splits(bytes) {
        assert_eq!(read_in_pieces(pieces, bytes), whole, "{}", bytes.escape_ascii());
    }
    let mazes: Option<Vec<Maze>> = whole.into_iter().map(Result::ok).collect();
    if let Some(mazes) = &mazes {
        assert!(spells(&decoded(bytes), mazes), "{mazes:?} was read from {}", bytes.escape_ascii());
    }
    only_the_clean_form_is_official(bytes, mazes.as_deref());
}

/// `validate` takes `bytes` exactly when they are the clean form of official `mazes`, as which they read.
pub(super) fn only_the_clean_form_is_official(bytes: &[u8], mazes: Option<&[Maze]>) {
    let official = mazes.filter(|mazes| {
        let clean: String = mazes.iter().map(Maze::to_string).collect();
        !mazes.is_empty() && mazes.iter().all(Maze::is_official) && clean.as_bytes() == bytes
    });
    let cases = validate(bytes).map_err(|error| assert_printable(&error)).ok();
    assert_eq!(cases, official.map(|mazes| mazes.len() as u64), "{}", bytes.escape_ascii());
}

/// Reads as a streaming caller does, taking what is buffered before it waits for more.
pub(super) fn read_in_pieces(source: impl Read, bytes: &[u8]) -> Vec<Result<Maze, String>> {
    let mut mazes = Mazes::new(source);
    let results = std::iter::from_fn(|| mazes.next_buffered().map(Ok).or_else(|| mazes.next()));
    results.map(|maze| maze.map_err(|error| described(&error, bytes))).collect()
}

fn described(error: &InputError, bytes: &[u8]) -> String {
    assert_printable(error);
    let text = decoded(bytes).replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(error.line as usize - 1);
    let is_there = line.is_some_and(|line| (1..=line.len() as u64 + 1).contains(&error.column));
    assert!(is_there, "{error}: no such place in {}", bytes.escape_ascii());
    error.to_string()
}

fn assert_printable(error: &InputError) {
    let message = error.to_string();
    assert!(message.len() < 1000 && message.bytes().all(|byte| matches!(byte, b' '..=b'~')), "{message:?}");
}

/// Whether `text`, without its titles and gaps, is these mazes with no row broken across lines.
fn spells(text: &str, mazes: &[Maze]) -> bool {
    let significant = |c: &char| !c.is_whitespace() && !",\u{feff}".contains(*c);
    let lines = text.split(['\n', '\r']).map(|line| line.chars().filter(significant).collect::<String>());
    let lines = lines.map(|line| line.replace('x', "X")).filter(|line| !line.is_empty());
    let is_title =
        |line: &String| !mazes.is_empty() && line.contains(|c: char| c.is_alphabetic() && c != 'X');
    let body = lines.skip_while(is_title).collect::<Vec<_>>().join("\n");
    let clean: String = mazes.iter().map(Maze::to_string).collect();
    // Only a side can have leading zeros: `0` is no cell.
    let rest = clean.split_whitespace().try_fold(&body[..], |rest, word| {
        rest.trim_start_matches('\n').trim_start_matches('0').strip_prefix(word)
    });
    rest == Some("")
}
