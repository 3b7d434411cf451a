//! Cuts an input into batches of cases, which `solve` and `check` work on with several threads.
//!
//! A batch is the cases that have already arrived. So output keeps pace with a slow source, and
//! memory follows the largest case and not the whole input.

use crate::files::{self, Source};
use crate::parallel::{Limits, map_in_order};
use ignatius::input::Mazes;
use ignatius::{Maze, Solver};
use std::cell::RefCell;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, thread};

/// An input of fewer cells is done before a thread would have started.
const CELLS_BEFORE_THREADS: usize = 20_000;
/// A batch of more cells is worked on alone, so that memory follows one large case and not several.
const MOST_CELLS_SHARED: usize = 8_000_000;
/// Delivery is serial, so more threads would only cost memory.
const MOST_THREADS: usize = 4;
/// More small cases than this at once would only leave the cache.
const MOST_CASES: usize = 512;

thread_local! {
    /// Each thread keeps its solver's memory from one batch to the next.
    static SOLVER: RefCell<Solver> = RefCell::default();
}

/// Consecutive cases.
pub struct Batch {
    /// The number of the first, counted from 1.
    pub first_case: u64,
    pub mazes: Vec<Maze>,
}

/// Goes along with a batch that is worked on alone. Nothing more is read until it is dropped.
type Alone = Sender<()>;

struct Reader<'a> {
    path: &'a Path,
    mazes: Mazes<Source>,
    cases: u64,
    cells: usize,
    last_alone: Option<Receiver<()>>,
}

impl Reader<'_> {
    fn next_batch(&mut self) -> Option<anyhow::Result<(Batch, Option<Alone>)>> {
        if let Some(alone) = self.last_alone.take() {
            let _dropped = alone.recv();
        }
        let first = match self.mazes.next()? {
            Ok(maze) => maze,
            Err(error) => return Some(Err(files::locate(self.path, error))),
        };
        let buffered = iter::from_fn(|| self.mazes.next_buffered());
        let mazes: Vec<Maze> = iter::once(first).chain(buffered).take(MOST_CASES).collect();
        let cells: usize = mazes.iter().map(|maze| maze.cells().len()).sum();
        let batch = Batch { first_case: self.cases + 1, mazes };
        self.cases += batch.mazes.len() as u64;
        self.cells = self.cells.saturating_add(cells);
        let (alone, dropped) = (cells > MOST_CELLS_SHARED).then(mpsc::channel).unzip();
        self.last_alone = dropped;
        Some(Ok((batch, alone)))
    }
}

/// Calls `work` on every batch of `input`, which was opened from `path`, and `deliver` on each result
/// in order. It gives the number of cases, or the first error in the input's order.
pub fn map_batches<R: Send>(
    path: &Path,
    input: Source,
    work: impl Fn(&mut Solver, Batch) -> R + Sync,
    mut deliver: impl FnMut(R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<u64> {
    let work = |read: anyhow::Result<(Batch, Option<Alone>)>| {
        read.map(|(batch, alone)| match alone {
            Some(_) => (work(&mut Solver::new(), batch), alone),
            None => (SOLVER.with_borrow_mut(|solver| work(solver, batch)), None),
        })
    };
    let mut deliver = |worked: anyhow::Result<(R, Option<Alone>)>| {
        let (result, _alone) = worked?;
        deliver(result)
    };
    let mut reader = Reader { path, mazes: Mazes::new(input), cases: 0, cells: 0, last_alone: None };
    while reader.cells < CELLS_BEFORE_THREADS {
        let Some(read) = reader.next_batch() else { return Ok(reader.cases) };
        deliver(work(read))?;
    }
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let limits = Limits { threads, most_pending: threads + 1 };
    map_in_order(iter::from_fn(|| reader.next_batch()), limits, work, deliver)?;
    Ok(reader.cases)
}
