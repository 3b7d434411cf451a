//! Models of the usual right searches, which count how hard a maze makes each of them work.
//!
//! The record mazes were climbed on these models. They decide no verdict.

use crate::maze::Maze;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// The order in which a search looks at a cell's neighbours, as steps down and to the right.
pub type Directions = [(isize, isize); 4];

/// Down, right, up and left.
pub const USUAL_ORDER: Directions = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A count stops here, because some searches take exponential time.
const MOST_WORK: u64 = 100_000_000;

/// Something that a program may have guessed a bound for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// The most cells in the heap of a best-first search that pushes each cell once.
    Heap,
    /// The most entries in a heap that takes a cell again until it is popped.
    LazyHeap,
    /// The most cells in a first-in first-out queue that holds each cell once (SPFA).
    Queue,
    /// The most entries in such a queue if it takes a cell at each improvement.
    QueueWithoutFlag,
    /// All the pushes of SPFA.
    Pushes,
    /// All the pushes of SPFA where a cell that beats the front goes before it.
    SmallLabelsFirst,
    /// All the pushes of SPFA where a front above the mean is sent to the back, with those moves.
    LargeLabelsLast,
    /// All the pushes of SPFA where a cell that returns goes to the front (D'Esopo-Pape).
    ReturnsFirst,
    /// The seconds of the fastest route.
    Seconds,
}

impl Workload {
    /// The count on this maze.
    pub fn on(self, maze: &Maze, directions: &Directions) -> u64 {
        match self {
            Self::Heap | Self::LazyHeap => largest_heap(maze, directions, self == Self::LazyHeap),
            Self::Seconds => crate::solve(maze).map_or(0, |route| route.seconds().into()),
            _ => relax(maze, directions, self),
        }
    }
}

/// The neighbours of a cell that are no traps, each with the seconds that entering it takes.
pub(super) fn steps(
    maze: &Maze,
    at: usize,
    directions: &[(isize, isize)],
) -> impl Iterator<Item = (usize, u32)> {
    let (row, col) = (at / maze.cols(), at % maze.cols());
    directions.iter().filter_map(move |&(down, right)| {
        let (row, col) = (row.wrapping_add_signed(down), col.wrapping_add_signed(right));
        let to = (row < maze.rows() && col < maze.cols()).then(|| row * maze.cols() + col)?;
        let cell = maze.cells()[to];
        (cell != b'X').then(|| (to, 1 + fight(cell)))
    })
}

/// The seconds of the fight in a cell that is no trap.
pub(super) fn fight(cell: u8) -> u32 {
    cell.saturating_sub(b'0').into()
}

fn largest_heap(maze: &Maze, directions: &Directions, is_lazy: bool) -> u64 {
    let mut is_closed = vec![false; maze.cells().len()];
    let (mut heap, mut largest) = (BinaryHeap::from([Reverse((0, 0))]), 1);
    is_closed[0] = !is_lazy;
    while let Some(Reverse((time, at))) = heap.pop().filter(|top| top.0.1 + 1 != is_closed.len()) {
        if is_lazy && std::mem::replace(&mut is_closed[at], true) {
            continue;
        }
        for (to, cost) in steps(maze, at, directions) {
            if !is_closed[to] {
                is_closed[to] = !is_lazy;
                heap.push(Reverse((time + cost, to)));
            }
        }
        largest = largest.max(heap.len());
    }
    largest as u64
}

fn relax(maze: &Maze, directions: &Directions, workload: Workload) -> u64 {
    let cells = maze.cells().len();
    let (mut times, mut is_queued) = (vec![u32::MAX; cells], vec![false; cells]);
    let (mut queue, mut longest, mut pushes) = (VecDeque::from([0]), 1, 1);
    // The sum of the times of the queued cells.
    let mut sum = 0;
    times[0] = 0;
    while let Some(at) = queue.pop_front().filter(|_| pushes < MOST_WORK) {
        if workload == Workload::LargeLabelsLast && i64::from(times[at]) * (queue.len() as i64 + 1) > sum {
            queue.push_back(at);
            pushes += 1;
            continue;
        }
        is_queued[at] = false;
        sum -= i64::from(times[at]);
        for (to, cost) in steps(maze, at, directions) {
            let (old, new) = (times[to], times[at] + cost);
            if new >= old {
                continue;
            }
            times[to] = new;
            if is_queued[to] && workload != Workload::QueueWithoutFlag {
                sum -= i64::from(old - new);
                continue;
            }
            let goes_first = match workload {
                Workload::SmallLabelsFirst => queue.front().is_some_and(|&front| new < times[front]),
                Workload::ReturnsFirst => old != u32::MAX,
                _ => false,
            };
            if goes_first {
                queue.push_front(to)
            } else {
                queue.push_back(to)
            }
            is_queued[to] = true;
            sum += i64::from(new);
            pushes += 1;
        }
        longest = longest.max(queue.len() as u64);
    }
    if matches!(workload, Workload::Queue | Workload::QueueWithoutFlag) { longest } else { pushes }
}

/// All 24 orders of the four directions.
pub fn every_order() -> impl Iterator<Item = Directions> {
    let orders = (0..256).map(|code: usize| [0, 2, 4, 6].map(|shift| USUAL_ORDER[code >> shift & 3]));
    orders.filter(|order| USUAL_ORDER.iter().all(|direction| order.contains(direction)))
}
