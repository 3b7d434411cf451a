//! The fast side. Nothing here is trusted: a verdict uses its answers only through the certificate.

mod grid;
pub(crate) mod heap;
mod queue;
mod skew;
mod straight;
mod sweep;

use crate::maze::Maze;
use crate::route::{Route, Step};
use fearless_simd::{Level, dispatch};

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

/// One of the searches that a [`Solver`] chooses among, for tests that drive each directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// A walk right and down over floor.
    Straight,
    /// Vector sweeps over the anti-diagonals.
    Sweep,
    /// The bucket queue, which always answers.
    Queue,
}

impl Search {
    /// Every search, in the order in which they are tried.
    pub const ALL: &[Self] = &[Self::Straight, Self::Sweep, Self::Queue];
}

/// A route, with the labels that show it to be fastest.
#[derive(Debug)]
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
    pub fn baseline() -> Self {
        let (trail, sweep, queue, labels) = Default::default();
        Self { level: Level::baseline(), trail, sweep, queue, labels, work: 0 }
    }

    /// A fastest route, or `None` where there is no route.
    pub fn solve(&mut self, maze: &Maze) -> Option<Route> {
        self.choose::<false>(maze)
    }

    /// The route of [`solve`](Self::solve), with its labels.
    pub fn label(&mut self, maze: &Maze) -> Labelled<'_> {
        Labelled { route: self.choose::<true>(maze), labels: &self.labels, work: self.work }
    }

    /// Runs one search alone. It gives `None` where that search is blocked or runs out of budget.
    pub fn label_by(&mut self, search: Search, maze: &Maze) -> Option<Labelled<'_>> {
        self.work = 0;
        Some(Labelled { route: self.run::<true>(search, maze)?, labels: &self.labels, work: self.work })
    }

    /// The most [work](Labelled::work) that any maze of this size takes: the sum of each search's
    /// budget. It is linear in the cells, once the sides are padded to whole vectors.
    pub fn most_work(maze: &Maze) -> u64 {
        let skew = skew::Skew::of(maze);
        // The budget is looked at once every two passes.
        let sweeps = (sweep::PASSES + 2) * skew.bands * skew.length * skew::LANES;
        (maze.rows() + maze.cols() + sweeps + maze.cells().len()) as u64
    }

    fn choose<const LABEL: bool>(&mut self, maze: &Maze) -> Option<Route> {
        self.work = 0;
        let mut answer = self.run::<LABEL>(Search::Straight, maze);
        if answer.is_none() && dispatch!(self.level, _ => sweep::suits(maze)) {
            answer = self.run::<LABEL>(Search::Sweep, maze);
        }
        answer.or_else(|| self.run::<LABEL>(Search::Queue, maze)).expect("the queue always answers")
    }

    /// The outer `None` is no answer, and the inner one no route.
    #[inline(always)]
    fn run<const LABEL: bool>(&mut self, search: Search, maze: &Maze) -> Option<Option<Route>> {
        let (answer, work) = match search {
            Search::Straight => {
                let route = straight::search(maze, &mut self.trail);
                if LABEL && route.is_some() {
                    straight::label(maze, &mut self.labels);
                }
                (route.map(Some), self.trail.len() as u64)
            }
            Search::Sweep => (
                dispatch!(self.level, simd => self.sweep.search::<_, LABEL>(simd, maze, &mut self.labels)),
                self.sweep.work,
            ),
            Search::Queue => (
                Some(dispatch!(self.level, _ => self.queue.search::<LABEL>(maze, &mut self.labels))),
                self.queue.work,
            ),
        };
        self.work += work;
        answer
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
