//! Random choices that a seed fixes on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`. `rand`'s own ranges may change between releases, so this scales.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A random monster with this chance in a hundred, or else floor.
    pub fn monster(&mut self, percent: usize) -> u8 {
        if self.below(100) < percent { b"123456789"[self.below(9)] } else { b'.' }
    }
}
