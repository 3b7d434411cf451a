//! Relaxes every cell of a small maze at once, in registers, until nothing improves.
//!
//! ```text
//! time = 0 at the start, and unreached everywhere else
//! repeat until nothing changes:
//!     for every cell at once: time = min(time, min(above, below, left, right) + cost)
//! for every cell at once: way in = the side of the neighbour with the least time
//! ```
//!
//! A row is a block of 16 lanes, filled out with traps, and a vector is four rows. A time is one
//! byte, and 255 means unreached. A trap costs 255, so a saturating addition keeps it unreached.
//! Each round settles one more step of every route, so there are at most 256 rounds.

use super::grid::cost;
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::{Route, Step};
use fearless_simd::{Simd, prelude::*, u8x16, u8x64};

const SIDE: usize = 16;
const CELLS: usize = SIDE * SIDE;
/// The most that one step and its fight take.
const WORST_STEP: u8 = 10;
/// Every cell, in each of as many rounds as there are cells.
pub(super) const MOST_WORK: usize = CELLS * CELLS;

pub(super) fn fits(maze: &Maze) -> bool {
    maze.rows() <= SIDE && maze.cols() <= SIDE
}

/// With no monsters the queue has no uneven buckets to mispredict, and is the quicker.
#[inline(always)]
pub(super) fn suits(maze: &Maze) -> bool {
    fits(maze) && maze.cells().iter().fold(false, |any, cell| any | cell.is_ascii_digit())
}

/// `None` where the maze or its times do not fit. With `LABEL`, it also writes the certificate.
#[inline(always)]
pub(super) fn search<S: Simd, const LABEL: bool>(
    simd: S,
    maze: &Maze,
    labels: &mut Vec<u32>,
    work: &mut u64,
) -> Option<Option<Route>> {
    if !fits(maze) {
        return None;
    }
    let (rows, cols) = (maze.rows(), maze.cols());
    let (mut cells, mut costs) = ([0; CELLS], [u8::MAX; CELLS]);
    cells[..rows * cols].copy_from_slice(maze.cells());
    let outside = u8x16::from_fn(simd, |col| col as u8).simd_ge(cols as u8);
    for (row, costs) in costs.as_chunks_mut::<SIDE>().0[..rows].iter_mut().enumerate() {
        for (to, &cell) in costs.iter_mut().zip(&cells[row * cols..][..SIDE]) {
            *to = cost(cell);
        }
        let row = u8x16::load_array_ref(simd, costs);
        (outside | row.simd_eq(0)).select(u8x16::splat(simd, u8::MAX), row).store_array(costs);
    }

    let (mut times, mut ways) = ([u8::MAX; CELLS], [0; CELLS]);
    *work += match rows {
        ..=8 => settle::<S, 2>(simd, &costs, &mut times, &mut ways),
        _ => settle::<S, 4>(simd, &costs, &mut times, &mut ways),
    };

    let mut at = (rows - 1) * SIDE + cols - 1;
    let seconds = Some(times[at]).filter(|&time| time != u8::MAX);
    // Times rise by ten at most, so if none is nearly 255, then 255 is truly unreached.
    if seconds.is_none()
        && times.iter().fold(false, |high, time| high | (u8::MAX - WORST_STEP..u8::MAX).contains(time))
    {
        return None;
    }
    if LABEL {
        let last = if seconds.is_some() { u8::MAX.into() } else { UNREACHED };
        labels.resize(rows * cols + SIDE, 0);
        for (row, times) in times.as_chunks::<SIDE>().0[..rows].iter().enumerate() {
            for (label, &time) in labels[row * cols..][..SIDE].iter_mut().zip(times) {
                *label = if time == u8::MAX { last } else { time.into() };
            }
        }
        labels.truncate(rows * cols);
    }
    Some(seconds.map(|seconds| {
        let (mut steps, mut first) = ([Step::new(0, 0); CELLS], CELLS);
        while at != 0 {
            first -= 1;
            steps[first] = Step::new(ways[at], costs[at]);
            at = at.wrapping_sub(Step::offset(ways[at], SIDE));
        }
        Route::new(seconds.into(), steps[first..].to_vec())
    }))
}

/// Relaxes the first `N` × 4 rows, writes each cell's time and best way in, and gives the work.
#[inline(always)]
fn settle<S: Simd, const N: usize>(
    simd: S,
    costs: &[u8; CELLS],
    times: &mut [u8; CELLS],
    ways: &mut [u8; CELLS],
) -> u64 {
    let unreached = u8x64::splat(simd, u8::MAX);
    let mut now = [unreached; N];
    now[0] = u8x64::splat(simd, 0).slide::<63>(unreached);
    let mut work = 0;
    loop {
        let (old, mut changed) = (now, u8x64::splat(simd, 0));
        for part in 0..N {
            let [above, left, below, right] = neighbours(&old, part, unreached);
            let cost = u8x64::from_slice(simd, &costs[part * 64..][..64]);
            now[part] = old[part].min(above.min(below).min(left.min(right)).saturating_add(cost));
            changed |= now[part] ^ old[part];
            work += 64;
        }
        if changed.simd_eq(0).all_true() {
            break;
        }
    }
    for part in 0..N {
        let (mut best, mut way_in) = (unreached, u8x64::splat(simd, 0));
        for (way, from) in Step::WAYS.into_iter().zip(neighbours(&now, part, unreached)) {
            way_in = from.simd_lt(best).select(u8x64::splat(simd, way), way_in);
            best = best.min(from);
        }
        now[part].store_slice(&mut times[part * 64..][..64]);
        way_in.store_slice(&mut ways[part * 64..][..64]);
    }
    work
}

/// The times of the cells from which each of [`Step::WAYS`] leads into `part`.
#[inline(always)]
fn neighbours<S: Simd, const N: usize>(
    times: &[u8x64<S>; N],
    part: usize,
    unreached: u8x64<S>,
) -> [u8x64<S>; 4] {
    let (before, after) =
        (if part == 0 { unreached } else { times[part - 1] }, *times.get(part + 1).unwrap_or(&unreached));
    let here = times[part];
    [
        before.slide::<48>(here),
        unreached.slide_within_blocks::<15>(here),
        here.slide::<16>(after),
        here.slide_within_blocks::<1>(unreached),
    ]
}
