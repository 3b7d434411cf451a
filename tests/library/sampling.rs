//! Runs quickcheck properties from fixed seeds, one seed a case, so that any case can be replayed.
//!
//! `IGNATIUS_SEED` is the first case's seed, and `IGNATIUS_CASES` replaces each property's count.

use arbitrary::Unstructured;
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};
use std::fmt::Debug;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|value| value.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// Tries `property` on `cases` inputs, and shrinks the first that fails.
#[track_caller]
pub fn for_all<T: Arbitrary + Debug, R: Testable>(cases: u64, property: fn(T) -> R) {
    let first = setting("IGNATIUS_SEED").unwrap_or(0);
    for seed in (0..setting("IGNATIUS_CASES").unwrap_or(cases)).map(|case| first.wrapping_add(case)) {
        let mut runner = QuickCheck::new().rng(Gen::from_size_and_seed(100, seed)).tests(1);
        if let Err(failure) = runner.quicktest(property) {
            let failure = format!("{failure:?}").replace("\\n", "\n");
            panic!("{failure}\nreplay it with IGNATIUS_SEED={seed} IGNATIUS_CASES=1");
        }
    }
}

/// The first input that `seed` gives.
pub fn sample<T: Arbitrary>(seed: u64) -> T {
    T::arbitrary(&mut Gen::from_size_and_seed(100, seed))
}

/// A value of one of the fuzzer's types, made from random bytes. It does not shrink.
#[derive(Clone, Debug)]
pub struct Drawn<T>(pub T);

impl<T: for<'a> arbitrary::Arbitrary<'a> + Clone + 'static> Arbitrary for Drawn<T> {
    fn arbitrary(g: &mut Gen) -> Self {
        // `u8::arbitrary` favours a few extreme values.
        let all: Vec<u8> = (0..=255).collect();
        let bytes: Vec<u8> = (0..300).map(|_| *g.choose(&all).unwrap()).collect();
        Self(Unstructured::new(&bytes).arbitrary().unwrap())
    }
}
