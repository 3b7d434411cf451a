//! quickcheck's `Arbitrary`, with a limit on the time that shrinking takes.
//!
//! quickcheck shrinks until no candidate fails, and starts from the first candidate again after each
//! success. That takes minutes for a fault that needs a large maze. It keeps no state for us between
//! its calls, so the deadline is kept here, for each thread.

use super::dice::Dice;
use super::{decode, shrink};
use crate::batch::Batch;
use crate::maze::Maze;
use quickcheck::{Arbitrary, Gen};
use std::cell::Cell;
use std::time::Instant;

thread_local! {
    /// Set when a value is first shrunk, and cleared when the next one is made.
    static DEADLINE: Cell<Option<Instant>> = const { Cell::new(None) };
}

/// Offers no more candidates for the value in hand.
pub(crate) fn stop_shrinking() {
    DEADLINE.set(Some(Instant::now()));
}

fn candidates_until_the_deadline(batch: Batch) -> impl Iterator<Item = Batch> {
    let deadline = DEADLINE.get().unwrap_or_else(|| Instant::now() + shrink::TIME_IN_A_TEST);
    DEADLINE.set(Some(deadline));
    shrink::candidates(batch).take_while(move |_| Instant::now() < deadline)
}

/// The choices for a new value. quickcheck favours a few extreme numbers, so a seed is gathered bit by bit.
fn choices(g: &mut Gen) -> impl FnMut(usize) -> usize + use<> {
    DEADLINE.set(None);
    let mut dice = Dice::new((0..64).fold(0, |seed, _| seed * 2 + u64::from(bool::arbitrary(g))));
    move |bound| dice.below(bound)
}

/// No side exceeds the generator's size. Shrinking stops after a few seconds.
impl Arbitrary for Maze {
    fn arbitrary(g: &mut Gen) -> Self {
        decode::maze(g.size(), &mut choices(g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let smaller = Batch::new(vec![self.clone()]).into_iter().flat_map(candidates_until_the_deadline);
        Box::new(smaller.map(|batch| batch.mazes()[0].clone()))
    }
}

/// No side exceeds the generator's size. Shrinking stops after a few seconds.
impl Arbitrary for Batch {
    fn arbitrary(g: &mut Gen) -> Self {
        decode::batch(g.size(), &mut choices(g))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        Box::new(candidates_until_the_deadline(self.clone()))
    }
}
