//! Random choices that a seed fixes on every platform.

use super::cells::{FLOOR, open};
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
        if self.below(100) < percent { open(1 + self.below(9)) } else { FLOOR }
    }

    /// True once in `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of `options`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// A number from 1 to `most`. Each power of two is about as likely as the next, so most are small.
    pub fn length(&mut self, most: usize) -> usize {
        let scale = 2 << self.below(most.ilog2() as usize + 1);
        1 + self.below(most.min(scale))
    }
}
