//! Works on a stream of cases with several threads, and delivers in order.
//!
//! A thread takes the cases that are already buffered, works on them, and then waits for its turn
//! at the sink. It never waits for input while it holds a case, so output keeps pace with a slow
//! source, and memory is one batch a thread.

use crate::files::{self, Source};
use ignatius::Maze;
use ignatius::input::Mazes;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, mpsc};
use std::{hint, iter, mem, thread};

/// An input of fewer cells is done before a thread would have started.
const WORTH_THREADS: usize = 20_000;
/// A batch of more cells is worked on alone, so that memory follows one large case and not several.
const ALONE: usize = 8_000_000;
/// The sink is serial, so more threads would only cost memory.
const MOST_THREADS: usize = 4;
/// More small cases than this at once would only leave the cache.
const MOST_CASES: usize = 512;
/// How often a thread looks for its turn before it sleeps.
const PATIENCE: usize = 5000;
const UNPOISONED: &str = "a panic ends the process";

/// Consecutive cases.
pub struct Cases {
    /// The number of the first, counted from 1.
    pub first: u64,
    pub mazes: Vec<Maze>,
}

/// The right to use the sink once every earlier batch is done.
pub struct Turn<'a, S> {
    order: &'a Order<S>,
    ticket: u64,
}

/// What the threads deliver to, and whose turn it is.
pub struct Desk<S> {
    pub sink: S,
    serving: u64,
}

struct Order<S> {
    desk: Mutex<Desk<S>>,
    advanced: Condvar,
}

impl<S> Turn<'_, S> {
    pub fn wait(&self) -> MutexGuard<'_, Desk<S>> {
        // A turn usually comes sooner than a sleeping thread could be woken.
        for _ in 0..PATIENCE {
            match self.order.desk.try_lock() {
                Ok(desk) if desk.serving == self.ticket => return desk,
                busy => drop(busy),
            }
            hint::spin_loop();
        }
        let desk = self.order.desk.lock().expect(UNPOISONED);
        self.order.advanced.wait_while(desk, |desk| desk.serving != self.ticket).expect(UNPOISONED)
    }
}

struct Intake {
    mazes: Mazes<Source>,
    tickets: u64,
    cases: u64,
}

struct Shared<S, F> {
    path: PathBuf,
    intake: Mutex<Intake>,
    order: Order<S>,
    work: F,
}

/// Calls `work` on every batch of the input, and gives the sink back with the number of cases.
/// `W` is a thread's own memory. The error is the first in the input's order.
pub fn in_order<W, S, F>(path: &Path, sink: S, work: F) -> anyhow::Result<(S, u64)>
where
    W: Default + Send + 'static,
    S: Send + 'static,
    F: Fn(&mut W, Cases, &Turn<S>) -> anyhow::Result<()> + Send + Sync + 'static,
{
    let shared = Arc::new(Shared {
        path: path.to_owned(),
        intake: Mutex::new(Intake { mazes: Mazes::new(files::open(path)?), tickets: 0, cases: 0 }),
        order: Order { desk: Mutex::new(Desk { sink, serving: 0 }), advanced: Condvar::new() },
        work,
    });
    let mut memory = W::default();
    if shared.serve(&mut memory, WORTH_THREADS)? {
        // The threads are not joined: after an error one may be waiting for input that never comes.
        let (report, reports) = mpsc::channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS) {
            let (shared, report, mut memory) = (Arc::clone(&shared), report.clone(), mem::take(&mut memory));
            let serve = move || {
                let outcome = shared.serve(&mut memory, usize::MAX);
                drop(shared);
                report.send(outcome)
            };
            // Where the host allows no more threads, this one does what is left.
            let _ = thread::Builder::new().spawn(serve);
        }
        drop(report);
        reports.iter().try_for_each(|outcome| outcome.map(drop))?;
        shared.serve(&mut memory, usize::MAX)?;
    }
    let shared = Arc::into_inner(shared).expect("each thread lets go before it reports");
    let cases = shared.intake.into_inner().expect(UNPOISONED).cases;
    Ok((shared.order.desk.into_inner().expect(UNPOISONED).sink, cases))
}

impl<S, F> Shared<S, F> {
    /// Works through about `quota` cells, and says whether there may be more.
    fn serve<W: Default>(&self, memory: &mut W, mut quota: usize) -> anyhow::Result<bool>
    where
        F: Fn(&mut W, Cases, &Turn<S>) -> anyhow::Result<()>,
    {
        while quota > 0 {
            let mut intake = self.intake.lock().expect(UNPOISONED);
            let Some(first) = intake.mazes.next() else { return Ok(false) };
            let turn = Turn { order: &self.order, ticket: intake.tickets };
            intake.tickets += 1;
            let outcome = first.map_err(|error| files::locate(&self.path, error)).and_then(|first| {
                let mazes: Vec<Maze> = iter::once(first)
                    .chain(iter::from_fn(|| intake.mazes.next_buffered()))
                    .take(MOST_CASES)
                    .collect();
                let cells: usize = mazes.iter().map(|maze| maze.cells().len()).sum();
                let cases = Cases { first: intake.cases + 1, mazes };
                intake.cases += cases.mazes.len() as u64;
                quota = quota.saturating_sub(cells);
                if cells > ALONE {
                    return (self.work)(&mut W::default(), cases, &turn);
                }
                drop(intake);
                (self.work)(memory, cases, &turn)
            });
            // After an error the turn is never passed on, so nothing later is delivered.
            let mut desk = turn.wait();
            outcome?;
            desk.serving += 1;
            self.order.advanced.notify_all();
        }
        Ok(true)
    }
}
