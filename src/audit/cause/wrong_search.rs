//! Searches that beginners write, each in all its usual variants. Each gives the time that it finds.

use crate::Maze;
use crate::audit::workload::{Directions, every_order, fight, steps};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// The choices that do not matter to a right search, and change what a wrong one finds.
#[derive(Clone, Copy)]
pub(super) struct Variant {
    pub directions: Directions,
    pub from_target: bool,
    pub marking: Marking,
    /// Whether equal keys leave the queue by their place in the maze, or else in the order that they came.
    pub ties_by_place: bool,
}

/// When a search stops taking a cell into its queue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    OncePushed,
    OncePopped,
    UnlessImproved,
}

impl Variant {
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for marking in [Marking::OncePushed, Marking::OncePopped, Marking::UnlessImproved] {
            for (from_target, ties_by_place) in [(false, false), (false, true), (true, false), (true, true)] {
                all.extend(every_order().map(|directions| Self {
                    directions,
                    from_target,
                    marking,
                    ties_by_place,
                }));
            }
        }
        all
    }

    /// The cell where the search starts, its time there, and the cell where it ends.
    fn ends(self, maze: &Maze) -> (usize, u32, usize) {
        let target = maze.cells().len() - 1;
        if self.from_target { (target, fight(maze.cells()[target]), 0) } else { (0, 0, target) }
    }
}

/// A right search under other rules. `cost` gives the seconds for entering a cell, or `None` to bar it.
pub(super) fn under_rules(
    maze: &Maze,
    moves: &[(isize, isize)],
    cost: impl Fn(u8) -> Option<u32>,
) -> Option<u32> {
    let (mut heap, mut is_done) =
        (BinaryHeap::from([Reverse((0, 0_usize, 0_usize))]), vec![false; maze.cells().len()]);
    while let Some(Reverse((time, row, col))) = heap.pop() {
        if (row + 1, col + 1) == (maze.rows(), maze.cols()) {
            return Some(time);
        } else if std::mem::replace(&mut is_done[row * maze.cols() + col], true) {
            continue;
        }
        for &(down, right) in moves {
            let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
            if row < maze.rows() && col < maze.cols() {
                heap.extend(
                    cost(maze.cells()[row * maze.cols() + col]).map(|cost| Reverse((time + cost, row, col))),
                );
            }
        }
    }
    None
}

/// Takes cells from its queue by `key(time)`, and stops when it takes the last cell.
pub(super) fn ordered_by<K: Ord>(maze: &Maze, variant: Variant, key: impl Fn(u32) -> K) -> Option<u32> {
    let ((start, time, end), cells) = (variant.ends(maze), maze.cells().len());
    let (mut times, mut is_popped, mut pushes) = (vec![u32::MAX; cells], vec![false; cells], 0);
    let mut queue = BinaryHeap::from([Reverse((key(time), 0, time, start))]);
    times[start] = time;
    // A bad order can take exponential time, which the program would have taken too.
    while let Some(Reverse((_, _, time, at))) = queue.pop().filter(|_| pushes < 100 * cells) {
        if at == end {
            return Some(time);
        } else if std::mem::replace(&mut is_popped[at], true) && variant.marking == Marking::OncePopped {
            continue;
        }
        for (to, cost) in steps(maze, at, &variant.directions) {
            let is_wanted = match variant.marking {
                Marking::OncePushed => times[to] == u32::MAX,
                Marking::OncePopped => !is_popped[to],
                Marking::UnlessImproved => time + cost < times[to],
            };
            if is_wanted {
                (times[to], pushes) = (time + cost, pushes + 1);
                let tie = if variant.ties_by_place { to } else { pushes };
                queue.push(Reverse((key(time + cost), tie, time + cost, to)));
            }
        }
    }
    None
}

/// Breadth-first search that lowers a cell's time, but does not queue the cell again.
pub(super) fn never_requeued(maze: &Maze, variant: Variant) -> Option<u32> {
    let (start, time, end) = variant.ends(maze);
    let (mut times, mut queue) = (vec![u32::MAX; maze.cells().len()], VecDeque::from([start]));
    times[start] = time;
    while let Some(at) = queue.pop_front().filter(|&at| at != end || variant.marking == Marking::OncePushed) {
        for (to, cost) in steps(maze, at, &variant.directions) {
            queue.extend((times[to] == u32::MAX).then_some(to));
            times[to] = times[to].min(times[at] + cost);
        }
    }
    Some(times[end]).filter(|&time| time != u32::MAX)
}

/// Depth-first search that visits each cell once, and remembers the time from there to the end. With
/// `takes_first`, it does not look for a second way.
pub(super) fn depth_first(maze: &Maze, variant: Variant, takes_first: bool) -> Option<u32> {
    let (start, time, end) = variant.ends(maze);
    let mut known = vec![None; maze.cells().len()];
    known[end] = Some(Some(0));
    Some(time + time_from(start, maze, &variant.directions, takes_first, &mut known)?)
}

/// `known` holds the result for each visited cell. A cell whose search is under way counts as a dead end.
fn time_from(
    at: usize,
    maze: &Maze,
    directions: &Directions,
    takes_first: bool,
    known: &mut [Option<Option<u32>>],
) -> Option<u32> {
    if known[at].is_none() {
        known[at] = Some(None);
        let onward = |(to, cost)| Some(cost + time_from(to, maze, directions, takes_first, known)?);
        let mut ways = steps(maze, at, directions).filter_map(onward);
        let time = if takes_first { ways.next() } else { ways.min() };
        known[at] = Some(time);
    }
    known[at].flatten()
}
