//! Best-first search with a bucket for each second, in linear time.
//!
//! A cell is fixed when it is first reached, as in the heap search. No step costs more than ten
//! seconds, so sixteen buckets in a ring hold the whole queue.
//!
//! A neighbour is queued without asking whether it is open, because that branch cannot be
//! predicted. A closed one costs 0, so it lands past the end of the bucket being emptied, and is
//! dropped with it. While the queue holds one cell alone, it is not used at all.

use super::grid::{COST, Grid, fixed};
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::{Route, Step};

const RING: usize = 16;

#[derive(Default)]
pub(super) struct Queue {
    grid: Grid,
    /// The buckets, side by side. An entry is a cell's index times four, plus the way in.
    entries: Vec<u32>,
    pub work: u64,
}

impl Queue {
    /// With `LABEL`, it also writes the certificate to `labels`.
    #[inline(always)]
    pub fn search<const LABEL: bool>(&mut self, maze: &Maze, labels: &mut Vec<u32>) -> Option<Route> {
        self.grid.load(maze);
        if LABEL {
            super::zero(labels, self.grid.cells.len());
        }
        let seconds = self.run::<LABEL>(labels);
        if LABEL {
            // Drop the border. What was not fixed before the target is no earlier than it.
            let (cols, cap) = (maze.cols(), seconds.unwrap_or(UNREACHED));
            for row in 0..maze.rows() {
                let from = (row + 1) * self.grid.stride;
                labels.copy_within(from..from + cols, row * cols);
                labels[row * cols..][..cols]
                    .iter_mut()
                    .for_each(|label| *label = if *label == 0 { cap } else { *label });
            }
            labels.truncate(maze.cells().len());
            labels[0] = 0;
        }
        Some(self.grid.route(maze, seconds?))
    }

    #[inline(always)]
    fn run<const LABEL: bool>(&mut self, labels: &mut [u32]) -> Option<u32> {
        let (start, target, stride) = (self.grid.start(), self.grid.target(), self.grid.stride);
        let cells = &mut self.grid.cells[..];
        // For each way in, what each way on adds to an entry. The way back is never open.
        let onward = Step::WAYS.map(|way| {
            [way, (way + 1) % 4, (way + 3) % 4].map(|on| {
                (Step::offset(on, stride) as u32)
                    .wrapping_mul(4)
                    .wrapping_add(u32::from(on))
                    .wrapping_sub(u32::from(way))
            })
        });
        let mut fix = |cells: &mut [u8], entry: u32, now: u32| {
            cells[entry as usize / 4] = fixed(entry as u8 % 4);
            if LABEL {
                labels[entry as usize / 4] = now;
            }
            onward[entry as usize % 4].map(|delta| entry.wrapping_add(delta))
        };

        if self.entries.is_empty() {
            self.entries.resize(RING * 80, 0);
        }
        let mut room = self.entries.len() / RING;
        let mut entries = &mut self.entries[..];
        let mut ends: [u32; RING] = std::array::from_fn(|bucket| (bucket * room) as u32);
        entries[0] = start as u32 * 4 + u32::from(Step::DOWN);
        ends[0] += 1;
        let (mut now, mut queued) = (0_u32, 1);
        let mut work = 0;
        let found = loop {
            let bucket = now as usize % RING;
            let count = ends[bucket] as usize - bucket * room;
            if queued + 3 * count > room {
                let wider = 2 * (queued + 3 * count) + 1;
                self.entries.resize(RING * wider, 0);
                entries = &mut self.entries[..];
                for (bucket, end) in ends.iter_mut().enumerate().rev() {
                    entries.copy_within(bucket * room..*end as usize, bucket * wider);
                    *end += (bucket * (wider - room)) as u32;
                }
                room = wider;
            }
            let first = bucket * room;
            if queued == 1 && count == 1 {
                let (mut entry, then) = (entries[first], now);
                loop {
                    let next = fix(cells, entry, now);
                    let (next, cost) = match next.map(|next| cells[next as usize / 4] & COST) {
                        _ if entry as usize / 4 == target => break,
                        [cost @ 1..=COST, 0, 0] => (next[0], cost),
                        [0, cost @ 1..=COST, 0] => (next[1], cost),
                        [0, 0, cost @ 1..=COST] => (next[2], cost),
                        _ => break,
                    };
                    (entry, now) = (next, now + u32::from(cost));
                    work += 1;
                }
                if now != then {
                    let moved = now as usize % RING;
                    ends[bucket] -= 1;
                    entries[ends[moved] as usize] = entry;
                    ends[moved] += 1;
                    continue;
                }
            }
            for index in first..first + count {
                let next = fix(cells, entries[index], now);
                let bytes = next.map(|next| cells[next as usize / 4]);
                for (next, byte) in next.into_iter().zip(bytes) {
                    cells[next as usize / 4] = byte & !COST;
                    let end = &mut ends[(bucket + usize::from(byte)) % RING];
                    entries[*end as usize] = next;
                    *end += 1;
                }
            }
            work += count as u64;
            let closed = ends[bucket] as usize - first - count;
            queued = queued + 2 * count - closed;
            ends[bucket] = first as u32;
            if cells[target] > COST {
                break Some(now);
            } else if queued == 0 {
                break None;
            }
            now += 1;
        };
        self.work = work;
        found
    }
}
