//! A fastest time that has been shown from both sides.
//!
//! Labels show that no route is faster, and a route that obeys the rules shows that the time can
//! be had. So nobody is called slow, or wrong to give up, without a better route in hand.

use super::fault::Fault;
use super::hero::Hero;
use crate::maze::{Maze, Pos};
use crate::oracle::certificate::{BadLabels, lower_bound};
use std::borrow::Borrow;

/// A maze, owned or borrowed, with its true fastest time. Only [`confirm`](Self::confirm) makes one.
#[derive(Clone, Debug)]
pub struct Optimum<M> {
    maze: M,
    seconds: Option<u32>,
}

/// A search's answer did not stand up. This is the search's fault, never a contestant's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unconfirmed {
    /// The labels break the certificate's rule.
    #[error("the certificate fails: {0}")]
    Labels(BadLabels),
    /// The route breaks a rule of the maze.
    #[error("the route offered as fastest is illegal: {0}")]
    Route(Fault),
    /// The labels and the route are each sound, but do not meet.
    #[error("the certificate shows {bound:?} seconds, but the route offered takes {taken:?}")]
    Gap {
        /// What the labels show, with `None` for no route.
        bound: Option<u32>,
        /// What the route takes, with `None` where none was offered.
        taken: Option<u64>,
    },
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
    #[inline(always)] // See `lower_bound`.
    pub fn confirm(
        maze: M,
        labels: &[u32],
        route: Option<impl IntoIterator<Item = Pos>>,
    ) -> Result<Self, Unconfirmed> {
        let bound = lower_bound(maze.borrow(), labels).map_err(Unconfirmed::Labels)?;
        let taken = route.map(|cells| walk(maze.borrow(), cells)).transpose().map_err(Unconfirmed::Route)?;
        if taken != bound.map(u64::from) {
            return Err(Unconfirmed::Gap { bound, taken });
        }
        Ok(Self { maze, seconds: bound })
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

fn walk(maze: &Maze, cells: impl IntoIterator<Item = Pos>) -> Result<u64, Fault> {
    let mut scratch = Vec::new();
    let mut hero = Hero::new(maze, &mut scratch);
    let mut cells = cells.into_iter();
    let mut from = cells.next().unwrap_or(Pos::START);
    for to in cells {
        hero.step(from, to)?;
        hero.finish_fight();
        from = to;
    }
    hero.arrive()
}
