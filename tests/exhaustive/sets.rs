//! Every maze of one size over some cells, for the quick set and the long one.

use ignatius::{Maze, property};
use std::sync::atomic::{AtomicU64, Ordering};
use std::{iter, thread};

/// How many mazes share one solver and one transcript.
const CHUNK: u64 = 2048;

/// `cells` begins with `.` and `X`.
pub struct Set {
    pub rows: usize,
    pub cols: usize,
    pub cells: &'static str,
}

impl Set {
    /// The start is floor, the target is any cell but a trap, and the rest are free.
    pub fn count(&self) -> u64 {
        let kinds = self.cells.len() as u64;
        (self.rows * self.cols).checked_sub(2).map_or(1, |free| kinds.pow(free as u32) * (kinds - 1))
    }

    /// Maze number `index`, whose digits are its cells after the start.
    pub fn maze(&self, mut index: u64) -> Maze {
        let (kinds, mut cells) = (self.cells.as_bytes(), vec![b'.'; self.rows * self.cols]);
        if let [_start, free @ .., target] = &mut cells[..] {
            for cell in free {
                *cell = kinds[(index % kinds.len() as u64) as usize];
                index /= kinds.len() as u64;
            }
            *target = if index == 0 { b'.' } else { kinds[index as usize + 1] };
        }
        Maze::new(self.rows, self.cols, cells).expect("the start is floor, and the target no trap")
    }

    /// Solves, replays and compares every maze, on every core, and counts those that it did.
    pub fn run(&self) -> u64 {
        let (next, done) = (AtomicU64::new(0), AtomicU64::new(0));
        let work = || {
            for first in iter::repeat_with(|| next.fetch_add(CHUNK, Ordering::Relaxed))
                .take_while(|&first| first < self.count())
            {
                let mazes: Vec<_> =
                    (first..self.count().min(first + CHUNK)).map(|index| self.maze(index)).collect();
                property::solver_matches_exhaustive(&mazes);
                done.fetch_add(mazes.len() as u64, Ordering::Relaxed);
            }
        };
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
        });
        done.into_inner()
    }
}

/// Every size up to `side` × `side`.
pub fn up_to(side: usize, cells: &'static str) -> impl Iterator<Item = Set> {
    (1..=side).flat_map(move |rows| (1..=side).map(move |cols| Set { rows, cols, cells }))
}
