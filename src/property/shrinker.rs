//! What the shrinker promises, whatever the failure that it follows.

use crate::batch::Batch;
use crate::generate::dice::Dice;
use crate::input::validate;
use crate::shrink::{candidates, minimize, size};
use std::ops::ControlFlow;

/// The cells that one run may look at, so that a large batch is cut short instead of left out.
const EFFORT: usize = 100_000;

/// Every input tried is official and smaller than the best so far. The result is the last that
/// failed and, unless shrinking was broken off, has no candidate that fails.
///
/// The failure is a made-up one with no pattern, which `seed` picks.
pub fn shrinking_is_sound(batch: &Batch, seed: u64) {
    let one_in = 1 + Dice::new(seed).below(40);
    let fails = |batch: &Batch| {
        let hash = batch.to_string().bytes().fold(seed, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte));
        Dice::new(hash).below(one_in) == 0
    };
    let (mut best, mut effort) = (batch.clone(), 0);
    let result = minimize(batch.clone(), |smaller| {
        assert!(effort <= EFFORT, "shrinking went on after it was broken off");
        assert!(validate(smaller.to_string().as_bytes()).is_ok(), "not official:{smaller:?}");
        assert!(size(smaller) < size(&best), "not smaller:{smaller:?}than:{best:?}");
        effort += size(&best).1;
        if effort > EFFORT {
            return ControlFlow::Break(());
        }
        let failed = fails(smaller);
        if failed {
            best = smaller.clone();
        }
        ControlFlow::Continue(failed)
    });
    assert_eq!(result, best);
    if effort <= EFFORT {
        assert_eq!(candidates(result).find(fails), None, "it stopped early at:{best:?}");
    }
}
