//! An input that any right program must handle.

use crate::check::check;
use crate::judge::Rejection;
use crate::maze::Maze;
use std::fmt;

/// One or more official mazes. `Display` is the input's clean text, and `Debug` can be pasted too.
///
/// It implements `arbitrary::Arbitrary` and `quickcheck::Arbitrary` under those features.
///
/// ```
/// fn mine(_input: &str) -> String {
///     "God please help our poor hero.\nFINISH\n".to_owned()
/// }
///
/// let batch = ignatius::Batch::new(ignatius::parse("2 2\n..\n..\n")?).unwrap();
/// assert!(batch.check(mine).is_err());
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Batch(Vec<Maze>);

impl Batch {
    /// `None` if there is no maze, or one is not [official](Maze::is_official).
    pub fn new(mazes: Vec<Maze>) -> Option<Self> {
        (!mazes.is_empty() && mazes.iter().all(Maze::is_official)).then_some(Self(mazes))
    }

    /// The cases, in order.
    pub fn mazes(&self) -> &[Maze] {
        &self.0
    }

    /// Runs `solver` on this input, and checks that the time is optimal, the path is legal and the
    /// output is well formed.
    pub fn check(&self, solver: impl FnOnce(&str) -> String) -> Result<(), Rejection> {
        check(&self.0, solver(&self.to_string()))
    }

    /// As [`check`](Self::check), for a fuzz target.
    ///
    /// # Panics
    /// With the rejection and the input, if the output is not accepted.
    #[track_caller]
    pub fn assert_solved_by(&self, solver: impl FnOnce(&str) -> String) {
        if let Err(rejection) = self.check(solver) {
            panic!("{rejection:?}\non this input:{self:?}");
        }
    }
}

impl fmt::Display for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|maze| write!(f, "{maze}"))
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
