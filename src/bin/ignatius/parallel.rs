//! The command's one parallel loop: it works on items with several threads, and delivers in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};
use std::thread;

const UNPOISONED: &str = "a panic ends the process";

/// How much of the machine a loop may take.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The threads that work, the calling one included.
    pub threads: usize,
    /// The most items that are taken and not yet delivered. It bounds the memory.
    pub most_pending: usize,
}

struct Progress<R, E> {
    taken: usize,
    delivered: usize,
    /// Results that wait for an earlier one, by their item's index.
    finished: BTreeMap<usize, R>,
    error: Option<E>,
}

/// Calls `work` on every item, and `deliver` on each result, one at a time and in the items' order.
///
/// A result is delivered as soon as its turn has come, even while `items` is waiting for input. After
/// the first error nothing more is taken or delivered, and the results that wait are dropped.
pub fn map_in_order<T, R: Send, E: Send>(
    items: impl Iterator<Item = T> + Send,
    limits: Limits,
    work: impl Fn(T) -> R + Sync,
    deliver: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let (items, deliver) = (Mutex::new(items.fuse()), Mutex::new(deliver));
    let progress = Mutex::new(Progress { taken: 0, delivered: 0, finished: BTreeMap::new(), error: None });
    let (lock, advanced) = (|| progress.lock().expect(UNPOISONED), Condvar::new());

    let take = || {
        let mut items = items.lock().expect(UNPOISONED);
        let is_full = |now: &mut Progress<R, E>| {
            now.error.is_none() && now.taken - now.delivered >= limits.most_pending
        };
        let mut now = advanced.wait_while(lock(), is_full).expect(UNPOISONED);
        let index = now.error.is_none().then_some(now.taken)?;
        now.taken += 1;
        drop(now);
        let item = items.next();
        lock().taken -= usize::from(item.is_none());
        Some((index, item?))
    };
    // The thread that holds the next result delivers it, and then any that waited for it.
    let finish = |index: usize, result: R| {
        let mut now = lock();
        now.finished.insert(index, result);
        while now.error.is_none()
            && let next = now.delivered
            && let Some(result) = now.finished.remove(&next)
        {
            drop(now);
            let delivered = deliver.lock().expect(UNPOISONED)(result);
            now = lock();
            (now.delivered, now.error) = (next + 1, delivered.err());
            advanced.notify_all();
        }
        if now.error.is_some() {
            now.finished.clear();
        }
    };
    let serve = || {
        while let Some((index, item)) = take() {
            finish(index, work(item));
        }
    };
    thread::scope(|scope| {
        for _ in 1..limits.threads {
            // Where the host allows no more threads, the others do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, serve);
        }
        serve();
    });
    progress.into_inner().expect(UNPOISONED).error.map_or(Ok(()), Err)
}
