//! Cases on or near the boundary between right and wrong, drawn from any bytes.
//!
//! Nothing here knows which side a case falls on: the model decides that.

use arbitrary::{Arbitrary, Result, Unstructured};
use ignatius::oracle::certificate::UNREACHED;
use ignatius::property::Corruption;
use ignatius::{Maze, Method, Solver, Transcript};
use std::fmt;

pub enum Case {
    Transcript { mazes: Vec<Maze>, output: Vec<u8> },
    Labels { maze: Maze, labels: Vec<u32> },
}

impl Arbitrary<'_> for Case {
    fn arbitrary(u: &mut Unstructured<'_>) -> Result<Self> {
        if u.choose_index(4)? == 3 {
            let maze = maze(u)?;
            return Ok(Self::Labels { labels: labels(u, &maze)?, maze });
        }
        let count = *u.choose(&[1, 1, 1, 1, 1, 2, 2, 3])?;
        let mazes = (0..count).map(|_| maze(u)).collect::<Result<Vec<_>>>()?;
        Ok(Self::Transcript { output: output(u, &mazes)?, mazes })
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Transcript { mazes, output } => {
                write!(f, "{mazes:?} with output \"{}\"", output.escape_ascii())
            }
            Self::Labels { maze, labels } => write!(f, "{maze:?} with labels {labels:?}"),
        }
    }
}

/// Mostly tiny, to be cheap. A strip is the cheap way to long numbers, and the library's own
/// generator brings every family at up to the official size.
fn maze(u: &mut Unstructured<'_>) -> Result<Maze> {
    let (rows, cols, choices) = match u.choose_index(1024)? {
        0..985 => (u.int_in_range(1..=4)?, u.int_in_range(1..=5)?, ".......111259XXX"),
        985..1019 => (u.int_in_range(1..=3)?, u.int_in_range(9..=20)?, "....12345678999X"),
        1019..1023 => (u.int_in_range(1..=2)?, u.int_in_range(99..=130)?, "9999999."),
        _ => return u.arbitrary(),
    };
    let mut cells = vec![b'.'];
    for left in (1..rows * cols).rev() {
        let choices = if left == 1 { choices.trim_end_matches('X') } else { choices };
        cells.push(*u.choose(choices.as_bytes())?);
    }
    let maze = Maze::new(rows, cols, cells).expect("the sides and cells are legal");
    Ok(if u.arbitrary()? { maze.transposed() } else { maze })
}

fn output(u: &mut Unstructured<'_>, mazes: &[Maze]) -> Result<Vec<u8>> {
    let text = if u.choose_index(3)? == 0 {
        // The methods break ties differently.
        let method = *u.choose(&[Method::Fast, Method::Heap, Method::Relax])?;
        let solve = |maze| method.solve(maze).expect("the maze is within budget");
        Transcript::new(&mazes.iter().map(solve).collect::<Vec<_>>()).to_string()
    } else {
        Corruption::arbitrary(u)?.transcript(mazes)
    };
    let mut output = if u.choose_index(4)? == 3 { untidied(u, &text)? } else { text }.into_bytes();
    // A corruption is always UTF-8, but a contestant's output need not be.
    if u.choose_index(16)? == 15 && !output.is_empty() {
        let at = u.choose_index(output.len())?;
        output[at] = u.arbitrary()?;
    }
    Ok(output)
}

/// Uses the allowances: a byte order mark, white space at the ends of lines, and blank lines at the end.
fn untidied(u: &mut Unstructured<'_>, text: &str) -> Result<String> {
    let long = " ".repeat(u.int_in_range(80..=250)?) + "\n";
    let ends = ["\n", "\n", "\r\n", "\r\n", " \n", "\t\n", "\x0c\r \n", &long];
    let mut output = u.choose(&["", "", "", "\u{feff}"])?.to_string();
    for line in text.lines() {
        output += line;
        output += u.choose(&ends)?;
    }
    output.pop();
    Ok(output + u.choose(&["", "\n", "\n\n", "\n \r\n\t"])?)
}

/// The solver's labels, which are tight, after a few changes.
fn labels(u: &mut Unstructured<'_>, maze: &Maze) -> Result<Vec<u32>> {
    let mut labels = Solver::new().label(maze).labels.to_vec();
    for _ in 0..u.choose_index(4)? {
        let at = u.choose_index(labels.len())?;
        let (old, by) = (labels[at], *u.choose(&[1, 1, 1, 2, 9, 10, 11, 1 << 31])?);
        match u.choose_index(8)? {
            0 | 1 => labels[at] = old.wrapping_add(by),
            2 => labels[at] = old.wrapping_sub(by),
            3 => labels[at] = UNREACHED - (by - 1),
            4 => labels[at] = u.arbitrary()?,
            5 => labels.iter_mut().for_each(|label| *label = old.min(*label)),
            6 => labels
                .iter_mut()
                .filter(|label| **label >= old)
                .for_each(|label| *label = label.saturating_add(by)),
            // Where the add saturates.
            _ => {
                for label in labels.iter_mut().filter(|label| **label == UNREACHED) {
                    *label -= u.int_in_range(0..=by.min(11))?;
                }
            }
        }
    }
    match u.choose_index(128)? {
        126 => labels.truncate(labels.len() - 1),
        127 => labels.push(0),
        _ => {}
    }
    Ok(labels)
}
