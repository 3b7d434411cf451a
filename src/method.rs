//! The four searches behind one name.

use crate::maze::Maze;
use crate::oracle::{OverBudget, exhaustive, relax};
use crate::route::Route;
use crate::solve::{heap, solve};

/// A way to find a fastest route. All give the same time, but may break ties differently.
///
/// ```
/// let maze = ignatius::Maze::new(2, 2, ".92.").unwrap();
/// for method in ignatius::Method::ALL {
///     assert_eq!(method.solve(&maze)?.unwrap().seconds(), 4);
/// }
/// # Ok::<(), ignatius::oracle::OverBudget>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The fast solver, in linear time.
    #[default]
    Fast,
    /// Best-first search with a priority queue and parent links.
    Heap,
    /// First-in first-out relaxation. Refuses past 100 million steps; every official maze fits.
    Relax,
    /// Every simple path. Refuses past 10 million steps; every maze up to 5×5 fits.
    Exhaustive,
}

impl Method {
    /// Every method.
    pub const ALL: [Self; 4] = [Self::Fast, Self::Heap, Self::Relax, Self::Exhaustive];

    /// A fastest route, or `None` where there is no route.
    pub fn solve(self, maze: &Maze) -> Result<Option<Route>, OverBudget> {
        let walk = match self {
            Self::Fast => return Ok(solve(maze)),
            Self::Heap => return Ok(heap::fastest(maze)),
            Self::Relax => relax::fastest(maze)?,
            Self::Exhaustive => exhaustive::fastest(maze)?,
        };
        Ok(walk.map(|walk| Route::through(maze, walk.seconds, &walk.cells)))
    }
}
