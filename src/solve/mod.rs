//! The fast side. Nothing here is trusted: a verdict uses its answers only through the certificate.

mod grid;
pub(crate) mod heap;
mod queue;

use crate::maze::Maze;
use crate::route::Route;
use fearless_simd::Level;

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
    /// The bucket queue, which always answers.
    Queue,
}

impl Search {
    /// Every search.
    pub const ALL: &[Self] = &[Self::Queue];
}

/// A route, with the labels that show it to be fastest.
#[derive(Debug)]
pub struct Labelled<'a> {
    /// A fastest route, or `None` where there is no route.
    pub route: Option<Route>,
    /// Input for [`lower_bound`](crate::oracle::certificate::lower_bound).
    pub labels: &'a [u32],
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
    queue: queue::Queue,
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
        Self { level: Level::baseline(), queue: queue::Queue::default(), labels: Vec::new() }
    }

    /// A fastest route, or `None` where there is no route.
    pub fn solve(&mut self, maze: &Maze) -> Option<Route> {
        self.queue.search(maze, None)
    }

    /// The route of [`solve`](Self::solve), with its labels.
    pub fn label(&mut self, maze: &Maze) -> Labelled<'_> {
        Labelled { route: self.queue.search(maze, Some(&mut self.labels)), labels: &self.labels }
    }

    /// Runs one search alone. It gives `None` where that search declines the maze or runs out of
    /// its budget.
    pub fn label_by(&mut self, search: Search, maze: &Maze) -> Option<Labelled<'_>> {
        match search {
            Search::Queue => Some(self.label(maze)),
        }
    }
}
