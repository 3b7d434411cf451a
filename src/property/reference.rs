//! The slow twin of the judge.
//!
//! The judge follows the hero line by line. Its twin works the other way round: it picks the cells
//! out of the text, writes that route afresh, and compares. Must not import the judge or the writer.

use crate::harness::spell::{GIVE_UP, fight, header, spell};
use crate::maze::{Cell, Maze, Pos};
use crate::oracle::relax;
use std::mem;

/// The neighbours of `at` that are not traps, each with the seconds to enter it and fight there.
pub(super) fn steps(maze: &Maze, at: Pos) -> impl Iterator<Item = (Pos, u32)> {
    let down_and_up = [at.row + 1, at.row.wrapping_sub(1)].map(|row| Pos { row, ..at });
    let across = [at.col + 1, at.col.wrapping_sub(1)].map(|col| Pos { col, ..at });
    let open = down_and_up
        .into_iter()
        .chain(across)
        .filter(|&to| maze.get(to).is_some_and(|cell| cell != Cell::Trap));
    open.map(|to| (to, 1 + fight(maze, to)))
}

/// The time of `cells`, if they are a legal route from the start to the target.
pub(super) fn time_of(maze: &Maze, cells: &[Pos]) -> Option<u32> {
    let cost = |&[from, to]: &[Pos; 2]| Some(steps(maze, from).find(|step| step.0 == to)?.1);
    let joins_the_corners = cells.first() == Some(&Pos::START) && cells.last() == Some(&maze.target());
    joins_the_corners.then(|| cells.array_windows().map(cost).sum())?
}

/// The fastest time, by the relaxing oracle.
pub(super) fn fastest(maze: &Maze) -> Option<u32> {
    relax::fastest(maze).expect("the maze fits the oracle's budget").map(|walk| walk.seconds)
}

/// Whether `output` is well formed, legal and fastest: what [`check`](crate::check) must say.
///
/// # Panics
/// If a maze is past the budget of [`relax`]. No official maze is.
pub fn is_right(mazes: &[Maze], output: &[u8]) -> bool {
    first_wrong_line(mazes.iter().map(|maze| (maze, fastest(maze))), &decoded(output)).is_none()
}

/// The line that a rejection must name, counted from 1. Each maze comes with its fastest time.
pub(super) fn first_wrong_line<'a>(
    mazes: impl Iterator<Item = (&'a Maze, Option<u32>)>,
    output: &str,
) -> Option<u64> {
    let lines: Vec<&str> = output.lines().map(str::trim_ascii_end).collect();
    let mut done = 0;
    for (maze, fastest) in mazes {
        match case_length(maze, fastest, &lines[done..]) {
            Ok(length) => done += length,
            Err(wrong) => return Some((done + wrong + 1) as u64),
        }
    }
    lines[done..].iter().position(|line| !line.is_empty()).map(|extra| (done + extra + 1) as u64)
}

/// How many of `lines` make a right case, or else the index of the line to blame. That is the header
/// where the route is legal, but is slow or does not take the time claimed.
fn case_length(maze: &Maze, fastest: Option<u32>, lines: &[&str]) -> Result<usize, usize> {
    let &first = lines.first().ok_or(0_usize)?;
    if first == GIVE_UP {
        return match (fastest, lines.get(1)) {
            (Some(_), _) => Err(0),
            (None, Some(&"FINISH")) => Ok(2),
            (None, _) => Err(1),
        };
    }
    let claimed = first.split(' ').nth(2).and_then(|word| word.parse().ok());
    let claimed = claimed.filter(|&claimed| first == header(claimed)).ok_or(0_usize)?;

    let cells = legal_start(maze, &lines[1..]);
    let mut length = 1;
    for expected in spell(maze, Some(&cells)).lines().skip(1) {
        if lines.get(length) != Some(&expected) {
            return Err(length);
        }
        length += 1;
    }
    let taken = length as u64 - 2;
    if cells.last() != Some(&maze.target()) {
        Err(length - 1)
    } else if claimed != taken || fastest.map(u64::from) != Some(taken) {
        Err(0)
    } else {
        Ok(length)
    }
}

/// The start and the cells that `lines` enter, for as long as each is a legal step to a new cell.
fn legal_start(maze: &Maze, lines: &[&str]) -> Vec<Pos> {
    let entered = lines.iter().take_while(|&&line| line != "FINISH").filter_map(|line| {
        let (before, place) = line.strip_suffix(')')?.rsplit_once('(')?;
        let (row, col) = place.split_once(',').filter(|_| before.ends_with('>'))?;
        Some(Pos { row: row.parse().ok()?, col: col.parse().ok()? })
    });
    let (mut cells, mut seen) = (vec![Pos::START], vec![false; maze.cells().len()]);
    seen[0] = true;
    for to in entered {
        let is_a_step = steps(maze, cells[cells.len() - 1]).any(|step| step.0 == to);
        if !is_a_step || mem::replace(&mut seen[maze.index(to)], true) {
            break;
        }
        cells.push(to);
    }
    cells
}

/// The text of a file, without its byte order mark.
pub(super) fn decoded(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().map(|&pair| unit(pair)).collect();
        // A program's own mark is still there after a shell has converted its output.
        String::from_utf16_lossy(units.strip_prefix(&[0xfeff]).unwrap_or(&units))
            + &"\u{fffd}".repeat(odd.len())
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    }
}
