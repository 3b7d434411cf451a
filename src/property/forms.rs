//! Every way of writing an input that reads as the clean file does.

use super::parser::{only_the_clean_form_is_official, read_in_pieces};
use super::reads::Pieces;
use crate::generate::dice::Dice;
use crate::input::parse;
use crate::maze::Maze;

/// Printing and parsing round-trip, in the accepted form that `seed` picks, however the reads are split.
pub fn every_form_reads_the_same(mazes: &[Maze], seed: u64) {
    let mut dice = Dice::new(seed);
    let bytes = written(mazes, &mut dice);
    let read = read_in_pieces(Pieces::new(&bytes, dice.length(8192)), &bytes);
    assert!(read.iter().map(Result::as_ref).eq(mazes.iter().map(Ok)), "{read:?}\n{}", bytes.escape_ascii());
    assert_eq!(parse(&bytes).ok().as_deref(), Some(mazes), "{}", bytes.escape_ascii());
    only_the_clean_form_is_official(&bytes, Some(mazes));
}

/// The spellings that one file uses for one thing: the clean one, any other, or a mixture.
fn spellings<'a>(clean_first: &'a [&'a str], dice: &mut Dice) -> &'a [&'a str] {
    let any = dice.below(clean_first.len());
    dice.pick(&[&clean_first[..1], &clean_first[..1], &clean_first[any..=any], clean_first])
}

fn written(mazes: &[Maze], dice: &mut Dice) -> Vec<u8> {
    let line_ends = spellings(&["\n", "\r\n", "\r", "\n\n", "\r\n \r\n", " ", "\t"], dice);
    let margins = spellings(&["", " ", "\t", "\u{a0}", "   "], dice);
    let between_sides = spellings(&[" ", "\t", ",", ", ", "\u{a0}"], dice);
    let between_cells = spellings(&["", " ", "\t", ",", ", "], dice);
    let traps = spellings(&["X", "x"], dice);

    let mut text =
        dice.pick(&["", "", "", "\n", "Sample Input\n", "Case 1:\r\n\r\n\u{6837}\u{4f8b} 2 2\r"]).to_owned();
    for maze in mazes {
        text.extend([dice.pick(margins), &maze.rows().to_string(), dice.pick(between_sides)]);
        text.extend([maze.cols().to_string().as_str(), dice.pick(margins), dice.pick(line_ends)]);
        for row in maze.cells().chunks(maze.cols()) {
            let gap = dice.pick(between_cells);
            for (col, &cell) in row.iter().enumerate() {
                text += if col == 0 { dice.pick(margins) } else { gap };
                match cell {
                    b'X' => text += dice.pick(traps),
                    _ => text.push(cell.into()),
                }
            }
            text.extend([dice.pick(margins), dice.pick(line_ends)]);
        }
    }
    let text = dice.pick(&[&text[..], text.trim_end()]);
    let marked = format!("\u{feff}{text}");
    match dice.below(8) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}
