//! Best-first search with a bucket for each second, in linear time.
//!
//! A cell is fixed when it is first reached, as in the heap search. No step costs more than ten
//! seconds, so sixteen buckets in a ring hold the whole queue.
//!
//! A neighbour is queued without asking whether it is open, because that branch cannot be
//! predicted. A closed one costs 0, so it lands past the end of the bucket being emptied, and is
//! dropped with it. A cell that is alone in the queue follows its corridor with no queue at all.

use super::grid::{COST, Grid, fixed};
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::{Route, Step};
use std::array;

const RING: usize = 16;
/// The most entries taken at once, which bounds the room that closed neighbours need.
const HELPING: usize = 1024;

/// A cell's index in the grid times four, plus the way in.
type Entry = u32;

#[derive(Default)]
pub(super) struct Queue {
    grid: Grid,
    /// The buckets side by side, all of one size.
    entries: Vec<Entry>,
}

impl Queue {
    /// Adds the cells fixed to `work`. With `LABEL`, it also writes the certificate.
    #[inline(always)]
    pub fn search<const LABEL: bool>(
        &mut self,
        maze: &Maze,
        labels: &mut Vec<u32>,
        work: &mut u64,
    ) -> Option<Route> {
        self.grid.load(maze);
        if LABEL {
            super::zero(labels, self.grid.cells.len());
        }
        let start = self.grid.start() as Entry * 4 + Entry::from(Step::DOWN);
        let seconds = self.run::<LABEL>(start, self.grid.target(), labels, work);
        if LABEL {
            self.grid.drop_border(maze, labels);
            // What was not fixed before the target is no earlier than it.
            let cap = seconds.unwrap_or(UNREACHED);
            labels[1..].iter_mut().for_each(|label| *label = if *label == 0 { cap } else { *label });
        }
        Some(self.grid.route(maze, seconds?))
    }

    /// For each cell, the time of a fastest walk to it from the target, or 0 where there is none.
    pub fn times_from_target(&mut self, maze: &Maze) -> Vec<u32> {
        self.grid.load(maze);
        let mut times = vec![0; self.grid.cells.len()];
        // The search is sent to a corner of the border, so it ends only when nothing is left.
        let start = self.grid.target() as Entry * 4 + Entry::from(Step::UP);
        self.run::<true>(start, 0, &mut times, &mut 0);
        self.grid.drop_border(maze, &mut times);
        times
    }

    #[inline(never)]
    fn run<const LABEL: bool>(
        &mut self,
        start: Entry,
        target: usize,
        labels: &mut [u32],
        work: &mut u64,
    ) -> Option<u32> {
        let stride = self.grid.stride;
        let mut field = Field::<LABEL> { cells: &mut self.grid.cells, labels };
        // For each way in, what each way on adds to an entry. The way back is never open.
        let onward = Step::WAYS.map(|way| {
            let delta = |on: u8| (Step::offset(on, stride) << 2) as Entry + Entry::from(on);
            [way, way ^ 1, way ^ 3].map(|on| delta(on).wrapping_sub(way.into()))
        });

        if self.entries.is_empty() {
            self.entries.resize(RING * 80, 0);
        }
        let (mut room, mut entries) = (self.entries.len() / RING, &mut self.entries[..]);
        let mut ends: [u32; RING] = array::from_fn(|bucket| (bucket * room) as u32);
        entries[0] = start;
        ends[0] += 1;
        let (mut now, mut queued) = (0, 1);
        loop {
            let mut bucket = now as usize % RING;
            let waiting = ends[bucket] as usize - bucket * room;
            let count = waiting.min(HELPING);
            if queued + 3 * count > room {
                room = widen(&mut self.entries, &mut ends, 2 * (queued + 3 * count) + 1);
                entries = &mut self.entries;
            }
            if queued * count == 1 {
                ends[bucket] -= 1;
                let last = field.corridor(entries[bucket * room], stride, target, &mut now, work);
                bucket = now as usize % RING;
                entries[bucket * room] = last;
                ends[bucket] += 1;
            }
            let first = ends[bucket] as usize - count;
            for index in first..first + count {
                let entry = entries[index];
                field.fix(entry as usize / 4, entry as u8 % 4, now);
                let next = onward[entry as usize % 4].map(|delta| entry.wrapping_add(delta));
                // All loads come before the first store, so that none has to wait for one.
                let bytes = next.map(|next| field.cells[next as usize / 4]);
                for (next, byte) in next.into_iter().zip(bytes) {
                    field.cells[next as usize / 4] = byte & !COST;
                    let end = &mut ends[(bucket + usize::from(byte)) % RING];
                    entries[*end as usize] = next;
                    *end += 1;
                }
            }
            let closed = ends[bucket] as usize - first - count;
            queued = queued + 2 * count - closed;
            ends[bucket] = first as u32;
            *work += count as u64;
            if field.cells[target] > COST {
                return Some(now);
            } else if queued == 0 {
                return None;
            } else if waiting == count {
                now += 1;
            }
        }
    }
}

/// Gives each bucket `wider` places, and returns that.
#[cold]
fn widen(entries: &mut Vec<Entry>, ends: &mut [u32; RING], wider: usize) -> usize {
    let room = entries.len() / RING;
    // New zeros cost no memory until they are written, and most of these never are.
    let old = std::mem::replace(entries, vec![0; RING * wider]);
    for (bucket, end) in ends.iter_mut().enumerate() {
        let waiting = &old[bucket * room..*end as usize];
        entries[bucket * wider..][..waiting.len()].copy_from_slice(waiting);
        *end = (bucket * wider + waiting.len()) as u32;
    }
    wider
}

struct Field<'a, const LABEL: bool> {
    cells: &'a mut [u8],
    labels: &'a mut [u32],
}

impl<const LABEL: bool> Field<'_, LABEL> {
    #[inline(always)]
    fn fix(&mut self, at: usize, way: u8, now: u32) {
        self.cells[at] = fixed(way);
        if LABEL {
            self.labels[at] = now;
        }
    }

    /// Fixes cells for as long as each has one way on, and gives the first that has not.
    #[inline(always)]
    fn corridor(
        &mut self,
        entry: Entry,
        stride: usize,
        target: usize,
        now: &mut u32,
        work: &mut u64,
    ) -> Entry {
        let (mut at, mut way) = (entry as usize / 4, entry as u8 % 4);
        let (mut ahead, mut aside) = (Step::offset(way, stride), Step::offset(way ^ 1, stride));
        while at != target {
            let cost = |offset: usize| self.cells[at.wrapping_add(offset)] & COST;
            let (on, cost) = match (cost(ahead), cost(aside), cost(aside.wrapping_neg())) {
                (cost @ 1.., 0, 0) => (way, cost),
                (0, cost @ 1.., 0) => {
                    (ahead, aside) = (aside, ahead);
                    (way ^ 1, cost)
                }
                (0, 0, cost @ 1..) => {
                    (ahead, aside) = (aside.wrapping_neg(), ahead.wrapping_neg());
                    (way ^ 3, cost)
                }
                _ => break,
            };
            self.fix(at, way, *now);
            (at, way) = (at.wrapping_add(ahead), on);
            *now += u32::from(cost);
            *work += 1;
        }
        self.cells[at] = 0;
        at as Entry * 4 + Entry::from(way)
    }
}
