//! Writes any list of cells as a transcript, plainly. It is also the slow twin of the fast writer.

use crate::maze::{Cell, Maze, Pos};
use std::fmt::Write;

pub(crate) const GIVE_UP: &str = "God please help our poor hero.";

/// The first line of a case that has a route.
pub(crate) fn header(seconds: u64) -> String {
    format!("It takes {seconds} seconds to reach the target position, let me show you the way.")
}

/// One case's output for a hero who passes through `cells`, the start first, or who gives up.
///
/// It checks nothing, so it can spell a wrong route too.
pub fn spell(maze: &Maze, cells: Option<&[Pos]>) -> String {
    let Some(cells) = cells else {
        return format!("{GIVE_UP}\nFINISH\n");
    };
    let (mut lines, mut seconds) = (String::new(), 0);
    for &[from, to] in cells.array_windows() {
        seconds += 1;
        _ = writeln!(lines, "{seconds}s:({},{})->({},{})", from.row, from.col, to.row, to.col);
        for _ in 0..fight(maze, to) {
            seconds += 1;
            _ = writeln!(lines, "{seconds}s:FIGHT AT ({},{})", to.row, to.col);
        }
    }
    format!("{}\n{lines}FINISH\n", header(seconds))
}

/// The seconds of the fight at `at`. There is none off the maze.
pub(crate) fn fight(maze: &Maze, at: Pos) -> u32 {
    match maze.get(at) {
        Some(Cell::Monster(seconds)) => seconds.into(),
        _ => 0,
    }
}
