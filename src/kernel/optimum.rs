//! Confirms a fastest time from both sides.
//!
//! Labels show that no route is faster, and a legal route shows that the time can be had. So nobody
//! is called slow, or wrong to give up, without a better route in hand.

use super::certificate::{BadLabels, lower_bound};
use super::maze::{Maze, Pos};

/// A search's answer did not stand up. This is the search's fault, never a contestant's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unconfirmed {
    /// The labels break the certificate's rule.
    Labels(BadLabels),
    /// The route takes an illegal step, or does not end on the target.
    Route,
    /// The labels and the route are each sound, but give different times.
    Gap {
        /// What the labels show, with `None` for no route.
        bound: Option<u32>,
        /// What the route takes, with `None` where none was offered.
        taken: Option<u32>,
    },
}

/// The time of a legal route, given as the cells that it steps into.
fn route_time(maze: &Maze, route: impl Iterator<Item = Pos>) -> Option<u32> {
    let mut at = Pos::START;
    let mut seconds = 0_u32;
    for to in route {
        let fight = maze.step(at, to)?;
        seconds = seconds.checked_add(1 + u32::from(fight))?;
        at = to;
    }
    if at == maze.target() { Some(seconds) } else { None }
}

/// The maze's fastest time, or `None` where it has no route, if a search's answer proves that.
#[inline(always)]
pub fn confirm(
    maze: &Maze,
    labels: &[u32],
    route: Option<impl Iterator<Item = Pos>>,
) -> Result<Option<u32>, Unconfirmed> {
    let mut taken = None;
    if let Some(route) = route {
        taken = route_time(maze, route);
        if taken.is_none() {
            return Err(Unconfirmed::Route);
        }
    }
    match lower_bound(maze, labels) {
        Err(flaw) => Err(Unconfirmed::Labels(flaw)),
        Ok(bound) => {
            if bound != taken {
                return Err(Unconfirmed::Gap { bound, taken });
            }
            Ok(bound)
        }
    }
}
