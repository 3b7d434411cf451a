//! A maze together with the fastest time that the kernel confirmed for it.

use crate::kernel::{self, BadLabels, Maze, Pos, Unconfirmed};
use std::borrow::Borrow;
use std::fmt;

/// A maze, owned or borrowed, with its true fastest time. Only [`confirm`](Self::confirm) makes one.
#[derive(Clone, Debug)]
pub struct Optimum<M> {
    maze: M,
    seconds: Option<u32>,
}

impl<M: Borrow<Maze>> Optimum<M> {
    /// Checks a search's labels, and its route given as every cell from the start to the target.
    ///
    /// ```
    /// use ignatius::{Maze, Pos, judge::Optimum};
    ///
    /// let maze = Maze::new(1, 2, ".4").unwrap();
    /// let route = [Pos::START, maze.target()];
    /// assert_eq!(Optimum::confirm(&maze, &[0, 5], Some(route)).unwrap().seconds(), Some(5));
    /// assert!(Optimum::confirm(&maze, &[0, 4], Some(route)).is_err());
    /// ```
    #[inline(always)] // So that the certificate check uses whichever vectors the caller chose.
    pub fn confirm(
        maze: M,
        labels: &[u32],
        route: Option<impl IntoIterator<Item = Pos>>,
    ) -> Result<Self, Unconfirmed> {
        // The kernel takes only the cells that are stepped into.
        let mut route = route.map(IntoIterator::into_iter);
        if route.as_mut().is_some_and(|cells| cells.next() != Some(Pos::START)) {
            return Err(Unconfirmed::Route);
        }
        let seconds = kernel::confirm(maze.borrow(), labels, route)?;
        Ok(Self { maze, seconds })
    }

    /// The maze that this is about.
    pub fn maze(&self) -> &Maze {
        self.maze.borrow()
    }

    /// The fastest time, or `None` where there is no route.
    pub fn seconds(&self) -> Option<u32> {
        self.seconds
    }
}

impl fmt::Display for Unconfirmed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Labels(flaw) => write!(f, "the certificate fails: {flaw}"),
            Self::Route => f.write_str("the route offered as fastest is illegal"),
            Self::Gap { bound, taken } => {
                write!(f, "the certificate shows {bound:?} seconds, but the route offered takes {taken:?}")
            }
        }
    }
}

impl fmt::Display for BadLabels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count => f.write_str("there is not one label for each cell"),
            Self::Start => f.write_str("the start's label is not 0"),
            Self::Leap { row } => write!(
                f,
                "a step in row {row}, or between it and the next, raises the label by more than its cost"
            ),
        }
    }
}

impl std::error::Error for Unconfirmed {}
impl std::error::Error for BadLabels {}
