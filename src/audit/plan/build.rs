//! Small tools that draw and change mazes.

use crate::audit::workload::fight;
use crate::generate::cells::{FLOOR, TRAP, open};
use crate::generate::{Family, Recipe, mended};
use crate::{Maze, solve};

/// The longest official side.
pub const FULL: usize = *Maze::OFFICIAL_SIDES.end();

pub fn family(family: Family, rows: usize, cols: usize, seed: u64) -> Maze {
    Recipe::new(family, rows, cols, seed).build().expect("the sides are official")
}

/// The maze with `cell(row, col)` at each place, but for floor on the start and no trap on the target.
pub fn drawn(rows: usize, cols: usize, cell: impl Fn(usize, usize) -> u8) -> Maze {
    of_cells(rows, cols, (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect())
}

pub fn of_cells(rows: usize, cols: usize, cells: Vec<u8>) -> Maze {
    mended(rows, cols, cells).expect("the sides are official and the cells are legal")
}

pub fn filled(rows: usize, cols: usize, cell: u8) -> Maze {
    of_cells(rows, cols, vec![cell; rows * cols])
}

/// Floor round the edge, and traps within.
pub fn ring(rows: usize, cols: usize) -> Vec<u8> {
    let mut cells = vec![FLOOR; rows * cols];
    cells.chunks_mut(cols).take(rows - 1).skip(1).for_each(|row| row[1..cols - 1].fill(TRAP));
    cells
}

/// The top left part of a maze.
pub fn corner(maze: &Maze, rows: usize, cols: usize) -> Maze {
    drawn(rows.min(maze.rows()), cols.min(maze.cols()), |row, col| maze.cells()[row * maze.cols() + col])
}

/// The maze turned half round, which a search from the target meets as others meet the maze itself.
pub fn reversed(maze: &Maze) -> Maze {
    of_cells(maze.rows(), maze.cols(), maze.cells().iter().rev().copied().collect())
}

/// The maze as searches from either end, and with rows and columns swapped, would meet it.
pub fn turns(maze: &Maze) -> [Maze; 4] {
    [reversed(maze).transposed(), reversed(maze), maze.transposed(), maze.clone()]
}

/// The places in `cells` of a fastest route, from the start to the target. It is empty if there is none.
pub fn route(maze: &Maze) -> Vec<usize> {
    solve(maze).iter().flat_map(|route| route.cells()).map(|at| at.row * maze.cols() + at.col).collect()
}

pub fn seconds(maze: &Maze) -> u32 {
    solve(maze).map_or(0, |route| route.seconds())
}

/// The same maze with weaker monsters on its fastest route, which then takes `wanted` seconds, or as
/// near as it can. No other route gains more than that one does.
pub fn lightened(maze: &Maze, wanted: u32) -> Maze {
    let (mut cells, mut excess) = (maze.cells().to_vec(), seconds(maze).saturating_sub(wanted));
    for at in route(maze) {
        let cut = fight(cells[at]).min(excess);
        (cells[at], excess) = (open((fight(cells[at]) - cut) as usize), excess - cut);
    }
    of_cells(maze.rows(), maze.cols(), cells)
}
