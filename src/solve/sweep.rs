//! Relaxes a whole anti-diagonal at a time, forward and backward, until nothing improves.
//!
//! Cells on one diagonal are not neighbours, so they can all take `min(time, neighbour + cost)`
//! at once. Relaxation in any order ends at the true times, so the result does not depend on the
//! processor. A route that turns back needs a pass for each turn, so a window of diagonals is
//! settled before the next is opened, and past a budget the search gives up.
//!
//! ```text
//! for each window of diagonals, from the start's to the target's:
//!     repeat until a backward pass improves nothing:
//!         for each diagonal, from the first that may improve to the window's end:
//!             for each cell on it: time = min(time, min(left, above) + cost)
//!         for each diagonal back from there, into earlier windows for as long as cells improve:
//!             for each cell on it: time = min(time, min(right, below) + cost)
//! ```
//!
//! A lane has 16 bits. It holds not the time but the *slack*: 65,535 less the seconds lost against
//! one diagonal a second. A step forward loses the fight, and a step back the fight and two more.
//! So 0 means unreached, a saturating subtraction needs no test for it, and times well past 65,535 still fit.

use super::skew::{LANES, Skew};
use crate::maze::Maze;
use crate::oracle::certificate::UNREACHED;
use crate::route::{Route, Step};
use fearless_simd::{Simd, prelude::*, u16x32};

/// The diagonals that are opened at a time.
const WINDOW: usize = 16;
/// The budget, in passes over the whole maze.
const MOST_PASSES: usize = 64;
/// The most that one step loses.
const WORST_STEP: u16 = 11;
/// A maze with a shorter side leaves most lanes empty.
const LEAST_SIDE: usize = 16;
/// The columns that are labelled at a time, so that the lanes read stay in the cache.
const STRIP: usize = 256;

#[derive(Default)]
pub(super) struct Sweep {
    fights: Vec<[u8; LANES]>,
    /// Lanes, of which some at the front are skipped so that vectors are aligned.
    slack: Vec<u16>,
    rows: Vec<u8>,
}

/// Whether sweeps are likely to beat the queue: the maze fills the lanes, and has no long walls
/// or crowds of traps to turn routes back.
#[inline(always)]
pub(super) fn suits(maze: &Maze) -> bool {
    if maze.rows().min(maze.cols()) < LEAST_SIDE {
        return false;
    }
    let mut traps = 0;
    for (above, row) in maze.cells().chunks(maze.cols()).enumerate() {
        let in_row = usize::from(row.iter().map(|&cell| u16::from(cell == b'X')).fold(0, u16::wrapping_add));
        traps += in_row;
        // Half of a row, or a quarter of the cells so far, with a margin for chance in a small sample.
        let (is_wall, is_crowded) =
            (in_row > maze.cols() / 2 + 4, traps > (above + 1) * maze.cols() / 4 + 32);
        if is_wall || is_crowded {
            return false;
        }
    }
    true
}

/// The budget is looked at once every two passes.
pub(super) fn most_work(maze: &Maze) -> usize {
    let skew = Skew::of(maze);
    (MOST_PASSES + 2) * skew.bands * skew.length * LANES
}

impl Sweep {
    /// `None` where it runs out of budget, or of bits. With `LABEL`, it also writes the certificate.
    #[inline(always)]
    pub fn search<S: Simd, const LABEL: bool>(
        &mut self,
        simd: S,
        maze: &Maze,
        labels: &mut Vec<u32>,
        work: &mut u64,
    ) -> Option<Option<Route>> {
        let skew = Skew::of(maze);
        if self.fights.len() < skew.vectors() {
            self.fights = vec![[0; LANES]; skew.vectors()];
        }
        super::zero(&mut self.slack, (skew.vectors() + 1) * LANES);
        skew.load(simd, maze, &mut self.rows, &mut self.fights);
        let skipped = self.slack.as_ptr().addr().wrapping_neg() / 2 % LANES;
        let slack = self.slack[skipped..].as_chunks_mut().0;
        let mut relaxation = Relaxation { skew, fights: &self.fights, slack, relaxed: 0 };
        let settled = relaxation.settle(simd, maze.rows() + maze.cols() - 1);
        *work += (relaxation.relaxed * LANES) as u64;
        settled?;

        let slack = relaxation.slack.as_flattened();
        let target = maze.target();
        let found = slack[skew.lane(target.row, target.col)] != 0;
        // Slack runs out a step at a time, so if none is nearly out, then 0 is truly unreached.
        if !found && slack.iter().fold(false, |low, slack| low | (1..=WORST_STEP).contains(slack)) {
            return None;
        }
        if LABEL {
            super::zero(labels, maze.cells().len());
            for left in (0..maze.cols()).step_by(STRIP) {
                for (row, labels) in labels.chunks_mut(maze.cols()).enumerate() {
                    let lanes = slack[skew.lane(row, left)..].iter().step_by(LANES);
                    for ((label, &slack), col) in labels[left..].iter_mut().zip(lanes).zip(left..left + STRIP)
                    {
                        *label = if found || slack != 0 { time(slack, row + col) } else { UNREACHED };
                    }
                }
            }
        }
        Some(found.then(|| route(maze, skew, slack)))
    }
}

fn time(slack: u16, diagonal: usize) -> u32 {
    u32::from(u16::MAX - slack) + diagonal as u32
}

/// Walks back from the target, always to a neighbour whose slack explains this cell's.
fn route(maze: &Maze, skew: Skew, slack: &[u16]) -> Route {
    let (mut row, mut col) = (maze.rows() - 1, maze.cols() - 1);
    let seconds = time(slack[skew.lane(row, col)], row + col);
    let mut steps = Vec::with_capacity(row + col + 16);
    while row + col != 0 {
        let cost = super::grid::cost(maze.cells()[row * maze.cols() + col]);
        let before = u32::from(slack[skew.lane(row, col)]) + u32::from(cost);
        let explains = |row, col, gain: u32| u32::from(slack[skew.lane(row, col)]) + gain == before;
        let (down, right) = (explains(row.wrapping_sub(1), col, 1), explains(row, col.wrapping_sub(1), 1));
        let way = if down | right {
            (row, col) = (row - usize::from(down), col - usize::from(!down));
            if down { Step::DOWN } else { Step::RIGHT }
        } else if u32::from(slack[skew.lane(row + 1, col)]) == before + 1 {
            row += 1;
            Step::UP
        } else {
            col += 1;
            Step::LEFT
        };
        steps.push(Step::new(way, cost));
    }
    steps.reverse();
    Route::new(seconds, steps)
}

struct Relaxation<'a> {
    skew: Skew,
    fights: &'a [[u8; LANES]],
    slack: &'a mut [[u16; LANES]],
    relaxed: usize,
}

impl Relaxation<'_> {
    /// Sweeps until nothing improves, or gives `None` at the end of the budget.
    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, diagonals: usize) -> Option<()> {
        self.slack[self.skew.vector(0, 0)][0] = u16::MAX;
        for opened in (1..diagonals).step_by(WINDOW) {
            let end = diagonals.min(opened + WINDOW);
            // No step forward into a diagonal before `stale` improves anything.
            let mut stale = Some(opened);
            while let Some(first) = stale.take() {
                if self.relaxed > MOST_PASSES * self.skew.bands * self.skew.length {
                    return None;
                }
                for diagonal in first..end {
                    self.relax::<S, true>(simd, diagonal);
                }
                for diagonal in (0..end - 1).rev() {
                    if self.relax::<S, false>(simd, diagonal) {
                        stale = Some(diagonal + 1);
                    } else if diagonal < first {
                        break;
                    }
                }
            }
        }
        Some(())
    }

    /// Tries every step forward, or every step back, into one diagonal, and says if any improved.
    #[inline(always)]
    fn relax<S: Simd, const FORWARD: bool>(&mut self, simd: S, diagonal: usize) -> bool {
        let mut changed = u16x32::splat(simd, 0);
        let bands = self.skew.crossed(diagonal);
        self.relaxed += bands.len();
        for band in bands {
            let (at, stride) = (self.skew.vector(band, diagonal), self.skew.stride());
            let load = |at: usize| u16x32::load_array_ref(simd, &self.slack[at]);
            // Widening by the sign turns a trap's -1 into a loss that no slack survives.
            let mut fight = [0; LANES];
            for (wide, &narrow) in fight.iter_mut().zip(&self.fights[at]) {
                *wide = narrow as i8 as u16;
            }
            let fight = u16x32::load_array(simd, fight);
            let best = if FORWARD {
                let left = load(at - 1);
                left.max(load(at - 1 - stride).slide::<{ LANES - 1 }>(left)).saturating_sub(fight)
            } else {
                let right = load(at + 1);
                right.max(right.slide::<1>(load(at + 1 + stride))).saturating_sub(fight.saturating_add(2))
            };
            let old = load(at);
            changed |= best.saturating_sub(old);
            best.max(old).store_array(&mut self.slack[at]);
        }
        changed.simd_ne(0).any_true()
    }
}
