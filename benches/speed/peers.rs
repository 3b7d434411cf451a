//! What `ignatius` is timed against, other than `baseline.cpp`.

use ignatius::Maze;
use pathfinding::prelude::{astar, dijkstra};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::{self, File};
use std::io::{self, Read, Write};

type Pos = (u32, u32);

struct Grid<'a> {
    rows: u32,
    cols: u32,
    cells: &'a [u8],
}

impl<'a> Grid<'a> {
    fn of(maze: &'a Maze) -> Self {
        Self { rows: maze.rows() as u32, cols: maze.cols() as u32, cells: maze.cells() }
    }

    fn target(&self) -> Pos {
        (self.rows - 1, self.cols - 1)
    }

    fn index(&self, (row, col): Pos) -> usize {
        (row * self.cols + col) as usize
    }

    fn cost(&self, at: Pos) -> Option<u32> {
        match (at.0 < self.rows && at.1 < self.cols).then(|| self.cells[self.index(at)])? {
            b'X' => None,
            b'.' => Some(1),
            digit => Some(1 + u32::from(digit - b'0')),
        }
    }

    fn steps(&self, (row, col): Pos) -> impl Iterator<Item = (Pos, u32)> {
        let around = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
        around.into_iter().filter_map(|to| Some((to, self.cost(to)?)))
    }

    fn heap_search(&self) -> Option<u32> {
        let mut seen = vec![false; self.cells.len()];
        let mut queue = BinaryHeap::from([Reverse((0, (0, 0)))]);
        seen[0] = true;
        while let Some(Reverse((seconds, at))) = queue.pop() {
            if at == self.target() {
                return Some(seconds);
            }
            for (to, cost) in self.steps(at) {
                if !std::mem::replace(&mut seen[self.index(to)], true) {
                    queue.push(Reverse((seconds + cost, to)));
                }
            }
        }
        None
    }
}

pub fn by_dijkstra(maze: &Maze) -> Option<u32> {
    let grid = Grid::of(maze);
    dijkstra(&(0, 0), |&at| grid.steps(at), |&at| at == grid.target()).map(|(_, seconds)| seconds)
}

pub fn by_astar(maze: &Maze) -> Option<u32> {
    let grid = Grid::of(maze);
    let left = |&(row, col): &Pos| grid.target().0 - row + grid.target().1 - col;
    astar(&(0, 0), |&at| grid.steps(at), left, |&at| at == grid.target()).map(|(_, seconds)| seconds)
}

/// An ordinary judge: a heap search, then split and parse. `None` is a rejection.
pub fn judge(input: &str, output: &str) -> Option<()> {
    let (input, output) = (fs::read_to_string(input).ok()?, fs::read_to_string(output).ok()?);
    let (mut words, mut lines) = (input.split_ascii_whitespace(), output.lines());
    let position = |text: &str| -> Option<Pos> {
        let (row, col) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        Some((row.parse().ok()?, col.parse().ok()?))
    };
    while let Some(rows) = words.next() {
        let (rows, cols): (u32, u32) = (rows.parse().ok()?, words.next()?.parse().ok()?);
        let cells: String = words.by_ref().take(rows as usize).collect();
        let grid = Grid { rows, cols, cells: cells.as_bytes() };
        let header = lines.next()?;
        if let Some(fastest) = grid.heap_search() {
            let claim =
                header.strip_suffix(" seconds to reach the target position, let me show you the way.")?;
            (claim.strip_prefix("It takes ")?.parse() == Ok(fastest)).then_some(())?;
            let (mut at, mut fight) = ((0, 0), 0);
            for second in 1..=fastest {
                let (number, act) = lines.next()?.split_once("s:")?;
                (number.parse() == Ok(second)).then_some(())?;
                if let Some(place) = act.strip_prefix("FIGHT AT ") {
                    (fight > 0 && position(place)? == at).then_some(())?;
                } else {
                    let (from, to) = act.split_once("->")?;
                    let to = position(to)?;
                    (fight == 0 && position(from)? == at && at.0.abs_diff(to.0) + at.1.abs_diff(to.1) == 1)
                        .then_some(())?;
                    (at, fight) = (to, grid.cost(to)?);
                }
                fight -= 1;
            }
            (at == grid.target() && fight == 0).then_some(())?;
        } else {
            (header == "God please help our poor hero.").then_some(())?;
        }
        (lines.next()? == "FINISH").then_some(())?;
    }
    lines.next().is_none().then_some(())
}

/// Only reads the input and writes `bytes` bytes.
pub fn floor(input: &str, mut bytes: usize) -> io::Result<()> {
    let (mut input, mut block) = (File::open(input)?, vec![0; 1 << 17]);
    while input.read(&mut block)? > 0 {}
    block.fill(b'\n');
    while bytes > 0 {
        bytes -= io::stdout().write(&block[..bytes.min(block.len())])?;
    }
    Ok(())
}
