//! Best-first search with a bucket for each second, in linear time.
//!
//! A cell is fixed when it is first reached, as in the heap search. No step costs more than ten
//! seconds, so sixteen buckets in a ring hold the whole queue.
//!
//! ```text
//! bucket[0] = [start]
//! for now = 0, 1, 2, ... until the target is fixed or every bucket is empty:
//!     for each cell in bucket[now]:
//!         fix it: record the way in, and that its time is now
//!         for each neighbour that is open:
//!             close it, and add it to bucket[now + its cost]
//! ```
//!
//! Two things make the real loop quicker. A neighbour is queued without asking whether it is open,
//! because that branch cannot be predicted. A closed one costs 0, so it lands past the end of the
//! bucket being emptied, and is dropped with it. And a cell that is alone in the queue follows its
//! corridor with no queue at all.

use super::grid::{COST, Grid, fixed};
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::{Route, Step};
use std::array;

/// The buckets in the ring.
const RING: usize = 16;
/// The room in each bucket at first. It grows when the queue does.
const FIRST_ROOM: usize = 80;
/// The most entries taken at once, which bounds the room that closed neighbours need.
const MOST_TAKEN: usize = 1024;
/// A cell queues its neighbours ahead and on both sides. The one behind it is never open.
const WAYS_ON: usize = 3;

/// A cell's index in the grid, above two bits for the way in.
type Entry = u32;

#[inline(always)]
fn entry(at: usize, way: u8) -> Entry {
    (at << 2) as Entry + Entry::from(way)
}

#[inline(always)]
fn cell_of(entry: Entry) -> usize {
    entry as usize >> 2
}

#[inline(always)]
fn way_of(entry: Entry) -> u8 {
    entry as u8 & 3
}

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
        let start = entry(self.grid.start(), Step::DOWN);
        let seconds = match has_monster(maze) {
            true => self.run::<LABEL, true>(start, self.grid.target(), labels, work),
            false => self.run::<LABEL, false>(start, self.grid.target(), labels, work),
        };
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
        let start = entry(self.grid.target(), Step::UP);
        self.run::<true, true>(start, 0, &mut times, &mut 0);
        self.grid.drop_border(maze, &mut times);
        times
    }

    /// Searches from `start`, and gives the time at which `target` is fixed.
    ///
    /// Without `MONSTERS`, every open neighbour is due one second later. The end of that one bucket
    /// then stays in a register, so no cell waits for the one before it to be queued.
    #[inline(never)]
    fn run<const LABEL: bool, const MONSTERS: bool>(
        &mut self,
        start: Entry,
        target: usize,
        labels: &mut [u32],
        work: &mut u64,
    ) -> Option<u32> {
        let stride = self.grid.stride;
        let mut cells = Cells::<LABEL> { bytes: &mut self.grid.cells, labels };
        // For each way in, what each way on adds to an entry.
        let onward: [[Entry; WAYS_ON]; 4] = Step::WAYS.map(|way| {
            [way, way ^ 1, way ^ 3].map(|on| entry(Step::offset(on, stride), on).wrapping_sub(way.into()))
        });

        // Bucket `b` is `entries[b * room..ends[b]]`.
        if self.entries.is_empty() {
            self.entries.resize(RING * FIRST_ROOM, 0);
        }
        let (mut room, mut entries) = (self.entries.len() / RING, &mut self.entries[..]);
        let mut ends: [u32; RING] = array::from_fn(|bucket| (bucket * room) as u32);
        entries[0] = start;
        ends[0] += 1;
        let (mut now, mut queued) = (0, 1);
        loop {
            let mut bucket = now as usize % RING;
            let waiting = ends[bucket] as usize - bucket * room;
            let taken = waiting.min(MOST_TAKEN);

            // At worst, all that is queued and all that is about to be share one bucket.
            let most_queued = queued + WAYS_ON * taken;
            if most_queued > room {
                room = widen(&mut self.entries, &mut ends, 2 * most_queued + 1);
                entries = &mut self.entries;
            }

            // The queue's only entry, if it is due now, moves on to the end of its corridor.
            if queued * taken == 1 {
                ends[bucket] -= 1;
                let last = cells.corridor(entries[bucket * room], stride, target, &mut now, work);
                bucket = now as usize % RING;
                entries[bucket * room] = last;
                ends[bucket] += 1;
            }

            // Fix the cells at the end of the bucket, and queue their neighbours.
            let first = ends[bucket] as usize - taken;
            let next_bucket = (bucket + 1) % RING;
            let mut next_end = ends[next_bucket] as usize;
            for index in first..first + taken {
                let due = entries[index];
                cells.fix(cell_of(due), way_of(due), now);
                let next = onward[usize::from(way_of(due))].map(|step| due.wrapping_add(step));
                // All loads come before the first store, so that none has to wait for one.
                let bytes = next.map(|next| cells.bytes[cell_of(next)]);
                for (next, byte) in next.into_iter().zip(bytes) {
                    cells.bytes[cell_of(next)] = byte & !COST;
                    if MONSTERS {
                        // The remainder also drops the byte's high half, which leaves the cost.
                        let end = &mut ends[(bucket + usize::from(byte)) % RING];
                        entries[*end as usize] = next;
                        *end += 1;
                    } else {
                        entries[next_end] = next;
                        next_end += usize::from(byte & COST);
                    }
                }
            }

            // Drop those cells, and the closed neighbours that landed after them.
            if MONSTERS {
                queued = most_queued - (ends[bucket] as usize - first);
            } else {
                queued = queued - taken + (next_end - ends[next_bucket] as usize);
                ends[next_bucket] = next_end as u32;
            }
            ends[bucket] = first as u32;
            *work += taken as u64;

            let target_is_fixed = cells.bytes[target] > COST;
            if target_is_fixed {
                return Some(now);
            } else if queued == 0 {
                return None;
            } else if waiting == taken {
                now += 1;
            }
        }
    }
}

/// It looks at a block of cells at a time, so that it vectorises and yet stops early.
#[inline(always)]
fn has_monster(maze: &Maze) -> bool {
    maze.cells().chunks(256).any(|cells| cells.iter().fold(false, |any, cell| any | cell.is_ascii_digit()))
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

/// The grid and the labels, while a search runs.
struct Cells<'a, const LABEL: bool> {
    bytes: &'a mut [u8],
    labels: &'a mut [u32],
}

impl<const LABEL: bool> Cells<'_, LABEL> {
    #[inline(always)]
    fn fix(&mut self, at: usize, way: u8, now: u32) {
        self.bytes[at] = fixed(way);
        if LABEL {
            self.labels[at] = now;
        }
    }

    /// Fixes cells for as long as each has one way on, and gives the first that has not.
    #[inline(always)]
    fn corridor(
        &mut self,
        first: Entry,
        stride: usize,
        target: usize,
        now: &mut u32,
        work: &mut u64,
    ) -> Entry {
        let (mut at, mut way) = (cell_of(first), way_of(first));
        let (mut ahead, mut aside) = (Step::offset(way, stride), Step::offset(way ^ 1, stride));
        while at != target {
            let cost = |offset: usize| self.bytes[at.wrapping_add(offset)] & COST;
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
        self.bytes[at] = 0;
        entry(at, way)
    }
}
