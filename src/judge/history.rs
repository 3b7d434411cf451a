//! The cells that a transcript has entered.
//!
//! The kernel keeps no such record, and refuses a route that returns to a cell only when its time
//! runs out. By then the line is gone, so the first return is noted as it goes by.

use crate::maze::{Maze, Pos};

pub(super) struct History<'a> {
    cols: usize,
    /// One bit a cell.
    visited: &'a mut [u64],
    trail: Option<&'a mut Vec<Pos>>,
    pub first_revisit: Option<Revisit>,
}

/// A step back onto a visited cell.
#[derive(Clone, Copy)]
pub(super) struct Revisit {
    pub second: u64,
    pub from: Pos,
    pub to: Pos,
}

impl<'a> History<'a> {
    /// Only the start has been visited. `memory` is reused, and `trail` gets each new cell entered.
    pub fn new(maze: &Maze, memory: &'a mut Vec<u64>, trail: Option<&'a mut Vec<Pos>>) -> Self {
        memory.clear();
        memory.resize(maze.cells().len().div_ceil(64), 0);
        memory[0] = 1;
        Self { cols: maze.cols(), visited: memory, trail, first_revisit: None }
    }

    /// Marks a cell of the maze as visited, and says whether it is new.
    #[inline(always)]
    pub fn enter(&mut self, cell: Pos) -> bool {
        let index = cell.row * self.cols + cell.col;
        let (word, bit) = (&mut self.visited[index / 64], 1 << (index % 64));
        if *word & bit != 0 {
            return false;
        }
        *word |= bit;
        if let Some(trail) = &mut self.trail {
            trail.push(cell);
        }
        true
    }

    /// Notes where the kernel's hero was before and after it took some bytes, with `lines` lines of
    /// the case now accepted.
    #[inline(always)]
    pub fn follow(&mut self, from: Pos, to: Pos, lines: usize) {
        if to != from && !self.enter(to) {
            self.note(Revisit { second: lines as u64 - 1, from, to });
        }
    }

    #[cold]
    fn note(&mut self, revisit: Revisit) {
        self.first_revisit.get_or_insert(revisit);
        self.trail = None;
    }
}
