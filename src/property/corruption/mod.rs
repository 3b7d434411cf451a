//! Small changes to a right transcript, made where a careless judge would not look.
//!
//! A random change to the bytes nearly always breaks the syntax, and tests nothing else. So most of
//! these change the route or whole lines, and then make the numbers agree again.

mod route;
mod text;

use crate::generate::dice::Dice;
use crate::harness::spell::spell;
use crate::maze::{Maze, Pos};
use crate::route::Route;
use crate::solve::solve;
use arbitrary::{Arbitrary, Result, Unstructured};
use route::RouteChange;
use text::{LineChange, TextChange, renumbered};

/// One to three changes to a right transcript. The result may still be right: another fastest
/// route, say, or other line ends. [`is_right`](super::is_right) tells which.
#[derive(Clone, Debug)]
pub struct Corruption {
    /// Each change, with the seed that places it.
    changes: Vec<(Change, u64)>,
}

#[derive(Clone, Copy, Debug)]
enum Change {
    Route(RouteChange),
    Lines(LineChange),
    /// A change of lines, after which the seconds and the header are made to agree with them.
    Renumbered(LineChange),
    Text(TextChange),
}

/// How many changes are made at once.
const COUNTS: &[usize] = &[1, 1, 1, 1, 2, 3];

const CHANGES: &[Change] = {
    use {
        Change::{Lines, Renumbered, Route, Text},
        LineChange::*,
        RouteChange::*,
        TextChange::*,
    };
    &[
        Route(Flip),
        Route(Bulge),
        Route(ThereAndBack),
        Route(SkipCell),
        Route(StandStill),
        Route(StopShort),
        Route(Overshoot),
        Route(GiveUp),
        Route(Straight),
        Route(Wander),
        Lines(Drop),
        Lines(Repeat),
        Lines(Swap),
        Lines(Move),
        Lines(Nudge),
        Lines(Digit),
        Lines(Exchange),
        Renumbered(Drop),
        Renumbered(Repeat),
        Renumbered(Swap),
        Renumbered(Fight),
        Renumbered(Nudge),
        Text(Insert),
        Text(Delete),
        Text(Replace),
        Text(Truncate),
        Text(Prepend),
        Text(Append),
        Text(Pad),
        Text(CrLf),
    ]
};

impl Arbitrary<'_> for Corruption {
    fn arbitrary(data: &mut Unstructured<'_>) -> Result<Self> {
        let count = *data.choose(COUNTS)?;
        let changes = (0..count).map(|_| Ok((*data.choose(CHANGES)?, u16::arbitrary(data)?.into())));
        Ok(Self { changes: changes.collect::<Result<_>>()? })
    }
}

impl Corruption {
    /// The corruption that a seed names, on every platform.
    pub fn from_seed(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let changes = (0..dice.pick(COUNTS)).map(|_| (dice.pick(CHANGES), dice.below(1 << 30) as u64));
        Self { changes: changes.collect() }
    }

    /// One change to one number of one line. A long route has many more of those than of any other kind.
    pub(super) fn of_one_field(seed: u64) -> Self {
        use LineChange::{Digit, Exchange, Nudge};
        let change = Dice::new(!seed).pick(&[Nudge, Nudge, Digit, Digit, Exchange]);
        Self { changes: vec![(Change::Lines(change), seed)] }
    }

    /// The solver's transcript for `mazes`, with these changes.
    ///
    /// # Panics
    /// If there is no maze.
    pub fn transcript(&self, mazes: &[Maze]) -> String {
        self.of_routes(mazes, &mazes.iter().map(solve).collect::<Vec<_>>())
    }

    /// As [`transcript`](Self::transcript), where the mazes are solved already.
    pub(super) fn of_routes(&self, mazes: &[Maze], routes: &[Option<Route>]) -> String {
        let changes = || self.changes.iter().map(|&(change, seed)| (change, Dice::new(seed)));
        let mut routes: Vec<Option<Vec<Pos>>> =
            routes.iter().map(|route| Some(route.as_ref()?.cells().collect())).collect();
        for (change, mut dice) in changes() {
            if let Change::Route(change) = change {
                let case = dice.below(mazes.len());
                routes[case] = change.apply(&mazes[case], routes[case].take(), &mut dice);
            }
        }
        let mut text: String =
            mazes.iter().zip(routes).map(|(maze, route)| spell(maze, route.as_deref())).collect();
        for (change, mut dice) in changes() {
            match change {
                Change::Route(_) => {}
                Change::Lines(change) => change.apply(&mut text, &mut dice),
                Change::Renumbered(change) => {
                    change.apply(&mut text, &mut dice);
                    text = renumbered(&text);
                }
                Change::Text(change) => change.apply(&mut text, &mut dice),
            }
        }
        text
    }
}
