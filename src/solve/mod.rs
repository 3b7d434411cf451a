//! The fast side. Nothing here is trusted: a verdict uses its answers only through the certificate.
//!
//! The searches are tried in turn, and each but the last may give up within a budget that is linear
//! in the cells. Which one answers, and with what route, depends on the maze alone.

mod grid;
pub(crate) mod heap;
mod queue;
mod skew;
mod straight;
mod sweep;
mod tiny;

use crate::maze::Maze;
use crate::route::{Route, Step};
use fearless_simd::{Level, Simd, dispatch};

/// A fastest route, or `None` where there is no route. Use a [`Solver`] for many mazes.
///
/// ```
/// let mazes = ignatius::parse("2 2\n.9\n2.\n")?;
/// assert_eq!(ignatius::solve(&mazes[0]).unwrap().seconds(), 4);
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
pub fn solve(maze: &Maze) -> Option<Route> {
    Solver::new().solve(maze)
}

/// For each cell, the time of a fastest walk to it from the target, or 0 where there is none.
pub(crate) fn times_from_target(maze: &Maze) -> Vec<u32> {
    queue::Queue::default().times_from_target(maze)
}

/// One of the searches that a [`Solver`] chooses among, for tests that drive each directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Search {
    /// A walk right and down over floor.
    Straight,
    /// Relaxation of a whole small maze in registers.
    Tiny,
    /// Vector sweeps over the anti-diagonals.
    Sweep,
    /// The bucket queue, which always answers.
    Queue,
}

impl Search {
    /// Every search, in the order in which they are tried.
    pub const ALL: &[Self] = &[Self::Straight, Self::Tiny, Self::Sweep, Self::Queue];
}

/// A route, with the labels that show it to be fastest.
#[derive(Debug)]
#[doc(hidden)]
pub struct Labelled<'a> {
    /// A fastest route, or `None` where there is no route.
    pub route: Option<Route>,
    /// Input for [`lower_bound`](crate::oracle::certificate::lower_bound).
    pub labels: &'a [u32],
    /// How many times a cell was handled, which is the same on every machine, and never more than
    /// [`Solver::most_work`].
    pub work: u64,
}

/// The fast solver. It keeps its memory from one maze to the next, and nothing else.
///
/// ```
/// let mut solver = ignatius::Solver::new();
/// let mazes = ignatius::parse("1 2\n.3\n1 3\n.X.\n")?;
/// let times: Vec<_> = mazes.iter().map(|maze| Some(solver.solve(maze)?.seconds())).collect();
/// assert_eq!(times, [Some(4), None]);
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
pub struct Solver {
    pub(crate) level: Level,
    trail: Vec<Step>,
    sweep: sweep::Sweep,
    queue: queue::Queue,
    work: u64,
    labels: Vec<u32>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that uses the widest vectors of this processor.
    pub fn new() -> Self {
        Self { level: Level::new(), ..Self::baseline() }
    }

    /// A solver that uses only what every processor of this kind has. Its routes are the same.
    #[doc(hidden)]
    pub fn baseline() -> Self {
        let (trail, sweep, queue, labels) = Default::default();
        Self { level: Level::baseline(), trail, sweep, queue, labels, work: 0 }
    }

    /// A fastest route, or `None` where there is no route.
    pub fn solve(&mut self, maze: &Maze) -> Option<Route> {
        self.choose::<false>(maze)
    }

    /// The route of [`solve`](Self::solve), with its labels.
    #[doc(hidden)]
    pub fn label(&mut self, maze: &Maze) -> Labelled<'_> {
        Labelled { route: self.choose::<true>(maze), labels: &self.labels, work: self.work }
    }

    /// Runs one search alone. It gives `None` where that search is blocked or runs out of budget.
    #[doc(hidden)]
    pub fn label_by(&mut self, search: Search, maze: &Maze) -> Option<Labelled<'_>> {
        self.work = 0;
        let route = dispatch!(self.level, simd => self.run::<_, true>(simd, search, maze))?;
        Some(Labelled { route, labels: &self.labels, work: self.work })
    }

    /// The most [work](Labelled::work) that any maze of this size takes: the sum of each search's
    /// budget. It is linear in the cells, once the sides are padded to whole vectors.
    #[doc(hidden)]
    pub fn most_work(maze: &Maze) -> u64 {
        (maze.rows() + maze.cols() + tiny::MOST_WORK + sweep::most_work(maze) + maze.cells().len()) as u64
    }

    fn choose<const LABEL: bool>(&mut self, maze: &Maze) -> Option<Route> {
        self.work = 0;
        dispatch!(self.level, simd => {
            for &search in Search::ALL {
                let promising = match search {
                    Search::Tiny => tiny::suits(maze),
                    Search::Sweep => sweep::suits(maze),
                    Search::Straight | Search::Queue => true,
                };
                if promising && let Some(answer) = self.run::<_, LABEL>(simd, search, maze) {
                    return answer;
                }
            }
            unreachable!("the queue always answers")
        })
    }

    /// The outer `None` is no answer, and the inner one no route.
    #[inline(always)]
    fn run<S: Simd, const LABEL: bool>(
        &mut self,
        simd: S,
        search: Search,
        maze: &Maze,
    ) -> Option<Option<Route>> {
        let Self { trail, sweep, queue, labels, work, .. } = self;
        match search {
            Search::Straight => straight::search::<LABEL>(maze, trail, labels, work).map(Some),
            Search::Tiny => tiny::search::<S, LABEL>(simd, maze, labels, work),
            Search::Sweep => sweep.search::<S, LABEL>(simd, maze, labels, work),
            Search::Queue => Some(queue.search::<LABEL>(maze, labels, work)),
        }
    }
}

/// Makes `buffer` hold `len` zeros. New memory comes zeroed, so it is not written twice.
#[inline(always)]
fn zero<T: Copy + Default>(buffer: &mut Vec<T>, len: usize) {
    buffer.clear();
    if len <= buffer.capacity() {
        buffer.resize(len, T::default());
    } else {
        *buffer = vec![T::default(); len];
    }
}
