//! Slow twins of the transcript writer and of the judge.
//!
//! The judge follows the hero line by line. Its twin works the other way round: it picks the cells
//! out of the text, writes that route afresh, and compares. Must not import either of them.

use crate::maze::{Cell, Maze, Pos};
use crate::oracle::relax;

/// One case's output for a hero who passes through `cells`, the start first, or who gives up.
///
/// It checks nothing, so it can spell a wrong route too.
///
/// ```
/// use ignatius::{Maze, Pos, property::spell};
///
/// let maze = Maze::new(1, 2, ".1")?;
/// let output = spell(&maze, Some(&[Pos::START, maze.target()]));
/// assert!(output.ends_with("way.\n1s:(0,0)->(0,1)\n2s:FIGHT AT (0,1)\nFINISH\n"));
/// # Ok::<(), ignatius::MazeError>(())
/// ```
pub fn spell(maze: &Maze, cells: Option<&[Pos]>) -> String {
    let Some(cells) = cells else {
        return "God please help our poor hero.\nFINISH\n".to_owned();
    };
    let (mut lines, mut seconds) = (String::new(), 0);
    for &[from, to] in cells.array_windows() {
        seconds += 1;
        lines += &format!("{seconds}s:({},{})->({},{})\n", from.row, from.col, to.row, to.col);
        for _ in 0..fight(maze, to) {
            seconds += 1;
            lines += &format!("{seconds}s:FIGHT AT ({},{})\n", to.row, to.col);
        }
    }
    format!(
        "It takes {seconds} seconds to reach the target position, let me show you the way.\n{lines}FINISH\n"
    )
}

fn fight(maze: &Maze, at: Pos) -> u32 {
    match maze.get(at) {
        Some(Cell::Monster(seconds)) => seconds.into(),
        _ => 0,
    }
}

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
/// ```
/// use ignatius::property::is_right;
///
/// let mazes = ignatius::parse("1 3\n.X.\n")?;
/// assert!(is_right(&mazes, b"God please help our poor hero.\r\nFINISH"));
/// assert!(!is_right(&mazes, b"God please help our poor hero.\n"));
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
///
/// # Panics
/// If a maze is past the budget of [`relax`]. No official maze is.
pub fn is_right(mazes: &[Maze], output: &[u8]) -> bool {
    let text = decoded(output);
    let lines: Vec<&str> = text.trim_ascii_end().lines().map(str::trim_ascii_end).collect();
    let cases: Vec<&[&str]> = lines.split_inclusive(|&line| line == "FINISH").collect();
    cases.len() == mazes.len() && mazes.iter().zip(cases).all(|(maze, case)| case_is_right(maze, case))
}

fn case_is_right(maze: &Maze, lines: &[&str]) -> bool {
    let entered = lines.iter().filter_map(|line| {
        let (row, col) = line.split_once("->(")?.1.strip_suffix(')')?.split_once(',')?;
        Some(Pos { row: row.parse().ok()?, col: col.parse().ok()? })
    });
    let cells: Vec<Pos> = [Pos::START].into_iter().chain(entered).collect();
    let time = time_of(maze, &cells);
    time == fastest(maze) && spell(maze, time.map(|_| &cells[..])).lines().eq(lines.iter().copied())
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
