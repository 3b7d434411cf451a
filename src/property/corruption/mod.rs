//! Small changes to a right transcript, made where a careless judge would not look.
//!
//! A random change to the bytes nearly always breaks the syntax, and tests nothing else. So most of
//! these change the route or whole lines, and then make the numbers agree again.

mod route;
mod text;

use super::reference::spell;
use crate::generate::dice::Dice;
use crate::maze::{Maze, Pos};
use crate::solve::solve;
use arbitrary::{Arbitrary, Result, Unstructured};
use route::RouteChange;
use text::{LineChange, TextChange, renumbered};

/// One to three changes to a right transcript. The result may still be right: another fastest
/// route, say, or other line ends. [`is_right`](super::is_right) tells which.
///
/// ```
/// use ignatius::property::{Corruption, is_right};
///
/// let mazes = ignatius::parse("2 3\n.1.\n.2.\n")?;
/// for seed in 0..100 {
///     let output = Corruption::from_seed(seed).transcript(&mazes);
///     assert_eq!(ignatius::check(&mazes, &output).is_ok(), is_right(&mazes, output.as_bytes()));
/// }
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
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

const CHANGES: &[Change] = {
    use {Change::*, LineChange::*, RouteChange::*, TextChange::*};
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
        let count = *data.choose(&[1, 1, 1, 1, 2, 3])?;
        let changes = (0..count).map(|_| Ok((*data.choose(CHANGES)?, u16::arbitrary(data)?.into())));
        Ok(Self { changes: changes.collect::<Result<_>>()? })
    }
}

impl Corruption {
    /// The corruption that a seed names, on every platform.
    pub fn from_seed(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let bytes = [(); 16].map(|()| dice.below(256) as u8);
        Self::arbitrary(&mut Unstructured::new(&bytes)).expect("any bytes make a corruption")
    }

    /// The solver's transcript for `mazes`, with these changes.
    ///
    /// # Panics
    /// If there is no maze.
    pub fn transcript(&self, mazes: &[Maze]) -> String {
        let changes = || self.changes.iter().map(|&(change, seed)| (change, Dice::new(seed)));
        let mut routes: Vec<Option<Vec<Pos>>> =
            mazes.iter().map(|maze| Some(solve(maze)?.cells().collect())).collect();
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
                Change::Lines(change) => text = change.apply(&text, &mut dice),
                Change::Renumbered(change) => text = renumbered(&change.apply(&text, &mut dice)),
                Change::Text(change) => change.apply(&mut text, &mut dice),
            }
        }
        text
    }
}
