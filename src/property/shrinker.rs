//! What the shrinker promises, whatever the failure that it follows.

use super::hash;
use crate::batch::Batch;
use crate::generate::dice::Dice;
use crate::generate::shrink::{candidates, minimize, size};
use crate::input::validate;
use std::ops::ControlFlow;

/// The most candidates that one run tries, so that a large batch is cut short instead of left out.
const MOST_TRIALS: usize = 1000;

/// Every input tried is smaller than the best so far. The result is official, is the last that
/// failed and, unless shrinking was broken off, has no candidate that fails.
///
/// The failure is a made-up one with no pattern, which `seed` picks.
pub fn shrinking_is_sound(batch: &Batch, seed: u64) {
    let mut dice = Dice::new(seed);
    let (one_in, most_trials) = (dice.length(64), dice.length(MOST_TRIALS));
    let fails = |batch: &Batch| {
        let mazes = batch.mazes().iter();
        Dice::new(mazes.fold(seed, |seed, maze| hash(seed ^ maze.cols() as u64, maze.cells()))).one_in(one_in)
    };
    let (mut best, mut best_size, mut trials) = (batch.clone(), size(batch), 0);
    let result = minimize(batch.clone(), |smaller| {
        assert!(trials <= most_trials, "shrinking went on after it was broken off");
        let smaller_size = size(smaller);
        assert!(smaller_size < best_size, "not smaller:{smaller:?}than:{best:?}");
        trials += 1;
        if trials > most_trials {
            return ControlFlow::Break(());
        }
        let failed = fails(smaller);
        if failed {
            (best, best_size) = (smaller.clone(), smaller_size);
        }
        ControlFlow::Continue(failed)
    });
    assert_eq!(result, best);
    assert!(validate(result.to_string().as_bytes()).is_ok(), "not official:{result:?}");
    if trials <= most_trials {
        assert_eq!(candidates(result).find(fails), None, "it stopped early at:{best:?}");
    }
}
