//! Every way of writing an input that reads as the clean file does.

use super::parser::parser_is_faithful;
use crate::generate::dice::Dice;
use crate::input::parse;
use crate::maze::Maze;

/// Printing and parsing round-trip, in the accepted form that `seed` picks, however the reads are split.
pub fn every_form_reads_the_same(mazes: &[Maze], seed: u64) {
    let bytes = written(mazes, &mut Dice::new(seed));
    let read = parse(&bytes).unwrap_or_else(|error| panic!("{error}\n{}", bytes.escape_ascii()));
    assert_eq!(read, mazes, "{}", bytes.escape_ascii());
    parser_is_faithful(&bytes);
}

fn pick<T: Copy>(options: &[T], dice: &mut Dice) -> T {
    options[dice.below(options.len())]
}

/// The spellings that one file uses for one thing: the clean one, any other, or a mixture.
fn habit<'a>(clean_first: &'a [&'a str], dice: &mut Dice) -> &'a [&'a str] {
    let any = dice.below(clean_first.len());
    pick(&[&clean_first[..1], &clean_first[..1], &clean_first[any..=any], clean_first], dice)
}

fn written(mazes: &[Maze], dice: &mut Dice) -> Vec<u8> {
    let line_ends = habit(&["\n", "\r\n", "\r", "\n\n", "\r\n \r\n", " ", "\t"], dice);
    let margins = habit(&["", " ", "\t", "\u{a0}", "   "], dice);
    let between_sides = habit(&[" ", "\t", ",", ", ", "\u{a0}"], dice);
    let between_cells = habit(&["", " ", "\t", ",", ", "], dice);
    let traps = habit(&["X", "x"], dice);

    let mut text =
        pick(&["", "", "", "\n", "Sample Input\n", "Case 1:\r\n\r\n\u{6837}\u{4f8b} 2 2\r"], dice).to_owned();
    for maze in mazes {
        let size = format!("{}{}{}", maze.rows(), pick(between_sides, dice), maze.cols());
        let mut lines = vec![size];
        for row in maze.cells().chunks(maze.cols()) {
            let cells = row.iter().map(|&cell| match cell {
                b'X' => pick(traps, dice).to_owned(),
                _ => char::from(cell).to_string(),
            });
            lines.push(cells.collect::<Vec<_>>().join(pick(between_cells, dice)));
        }
        for line in lines {
            text.extend([pick(margins, dice), &line, pick(margins, dice), pick(line_ends, dice)]);
        }
    }
    let text = pick(&[&text[..], text.trim_end()], dice);
    let marked = format!("\u{feff}{text}");
    match dice.below(8) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => text.into(),
    }
}
