//! Searches that go wrong as real solutions do. Each is a right search with one thing changed.

use ignatius::{Cell, Maze, Pos};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

pub type Cells = Option<Vec<Pos>>;

/// The open neighbours of `at`, with their costs: down, right, up, left.
fn steps(maze: &Maze, Pos { row, col }: Pos) -> impl Iterator<Item = (Pos, u32)> {
    let around = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
    around.into_iter().map(|(row, col)| Pos { row, col }).filter_map(|to| match maze.get(to)? {
        Cell::Trap => None,
        Cell::Floor => Some((to, 1)),
        Cell::Monster(fight) => Some((to, 1 + u32::from(fight))),
    })
}

fn index(maze: &Maze, at: Pos) -> usize {
    at.row * maze.cols() + at.col
}

fn followed_back(maze: &Maze, parents: &[Option<Pos>]) -> Cells {
    let parent = |&at: &Pos| parents[index(maze, at)].filter(|_| at != Pos::START);
    let mut cells: Vec<Pos> = std::iter::successors(Some(maze.target()), parent).collect();
    cells.reverse();
    (cells[0] == Pos::START).then_some(cells)
}

/// Best-first search, with each of its parts open to a slip.
pub struct BestFirst {
    pub may_step: fn(&Maze, Pos, Pos) -> bool,
    pub cost: fn(u32) -> u32,
    /// What the queue is ordered by, given the time and the distance left.
    pub key: fn(u32, u32) -> u32,
    pub infinity: u32,
    /// Marks a cell only when it leaves the queue, and does not look at the mark then.
    pub marks_late: bool,
    /// The pushes that the queue's array has room for.
    pub room: usize,
    /// The most entries with one key that the queue's ordering can bear.
    pub ties: usize,
}

impl BestFirst {
    pub const RIGHT: Self = Self {
        may_step: |_, _, _| true,
        cost: |cost| cost,
        key: |time, _| time,
        infinity: u32::MAX,
        marks_late: false,
        room: 100 * 100,
        ties: usize::MAX,
    };

    pub fn search(&self, maze: &Maze) -> Cells {
        let (mut parents, mut marked) = (vec![None; maze.cells().len()], vec![false; maze.cells().len()]);
        let mut queue = BinaryHeap::from([Reverse((0, 0, 0, 0))]);
        let (mut pushes, mut last_key, mut ties) = (0, 0, 0);
        while let Some(Reverse((key, time, row, col))) = queue.pop() {
            let at = Pos { row, col };
            (ties, last_key) = (if key == last_key { ties + 1 } else { 1 }, key);
            if at == maze.target() || pushes > self.room || ties > self.ties {
                return followed_back(maze, &parents).filter(|_| at == maze.target());
            }
            marked[index(maze, at)] = true;
            for (to, cost) in steps(maze, at).filter(|&(to, _)| (self.may_step)(maze, at, to)) {
                let time = time + (self.cost)(cost);
                if !marked[index(maze, to)] && time < self.infinity {
                    marked[index(maze, to)] = !self.marks_late;
                    parents[index(maze, to)].get_or_insert(at);
                    let left = maze.rows() - 1 - to.row + maze.cols() - 1 - to.col;
                    queue.push(Reverse(((self.key)(time, left as u32), time, to.row, to.col)));
                    pushes += 1;
                }
            }
        }
        None
    }
}

/// Relaxes until nothing improves, or until `effort` cells have been taken: the oldest first, or
/// the newest, which is a depth-first search that prunes by the best time so far.
pub fn relaxing(maze: &Maze, oldest_first: bool, effort: usize) -> Cells {
    let (mut parents, mut times) = (vec![None; maze.cells().len()], vec![u32::MAX; maze.cells().len()]);
    let mut queue = VecDeque::from([Pos::START]);
    times[0] = 0;
    for _ in 0..effort {
        let Some(at) = (if oldest_first { queue.pop_front() } else { queue.pop_back() }) else {
            return followed_back(maze, &parents);
        };
        for (to, cost) in steps(maze, at) {
            if times[index(maze, at)] + cost < times[index(maze, to)] {
                (times[index(maze, to)], parents[index(maze, to)]) =
                    (times[index(maze, at)] + cost, Some(at));
                queue.push_back(to);
            }
        }
    }
    None
}

/// Depth-first search that remembers each cell's best way on, though that depended on the way in.
pub fn memoised(maze: &Maze) -> Cells {
    fn onward(maze: &Maze, at: Pos, memo: &mut [Option<Option<(u32, Pos)>>]) -> Option<u32> {
        if at == maze.target() {
            return Some(0);
        }
        if memo[index(maze, at)].is_none() {
            memo[index(maze, at)] = Some(None);
            let ways = steps(maze, at).filter_map(|(to, cost)| Some((cost + onward(maze, to, memo)?, to)));
            memo[index(maze, at)] = Some(ways.min_by_key(|way| way.0));
        }
        Some(memo[index(maze, at)]??.0)
    }
    let mut memo = vec![None; maze.cells().len()];
    onward(maze, Pos::START, &mut memo)?;
    Some(std::iter::successors(Some(Pos::START), |&at| Some(memo[index(maze, at)]??.1)).collect())
}
