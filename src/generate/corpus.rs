//! Mutates a fuzzer's corpus entries, which are plain inputs.
//!
//! A full-size maze costs as much to try as a thousand small ones, and a fuzzer keeps many large
//! ones because they raise its counters. So each mutation first draws a limit on what its result may
//! cost. A limit of ten times the usual cost comes up one time in ten, one of a hundred times one
//! time in a hundred, and so on. Large mazes are then rare, yet each scale gets a like share of the time.

use super::cells::open;
use super::dice::Dice;
use super::family::Family;
use super::mutate::Mutator;
use super::recipe::Recipe;
use crate::input::parse;
use crate::maze::Maze;
use std::ops::RangeInclusive;

/// The [`Mutator`], in the form of libFuzzer's two hooks.
pub struct TextMutator {
    /// The sides that a maze may be resized to.
    pub sides: RangeInclusive<usize>,
    /// An estimate of the work of trying a maze. It is at least the number of cells.
    pub cost: fn(&Maze) -> usize,
    /// The cost that is always allowed.
    pub usual_cost: usize,
}

impl TextMutator {
    /// Replaces the input in `buffer[..size]` with a legal one near it, and gives the new size. Where
    /// that input is illegal or costs too much this time, a fresh one takes its place.
    pub fn mutate(&self, buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
        let (mut dice, mut mutator, limit) = self.choices(seed, max_size);
        // A high limit is rare, so it is not always spent on whichever small entry came up.
        let starts_afresh = dice.one_in(if limit > 16 * self.usual_cost.max(size) { 2 } else { 8 });
        let parent = if starts_afresh { None } else { self.read(&buffer[..size], limit) };
        let (mut cells, shape) = (limit.min(max_size), dice.below(usize::MAX) as u64);
        let mut mazes = parent.unwrap_or_else(|| vec![self.fresh(cells, shape)]);
        mutator.cases(&mut mazes);
        // The fresh maze is drawn ever smaller until it is cheap enough, and short enough. It keeps its
        // shape, or the families with the longest routes would always give way to others.
        while cells > 0 {
            if let Some(size) = self.write(&mazes, limit, &mut buffer[..max_size]) {
                return size;
            }
            cells /= 2;
            mazes = vec![self.fresh(cells, shape)];
        }
        0
    }

    /// Writes `one` to `out` with a part of `other` in it, and gives the size. A size of 0 makes
    /// libFuzzer mutate instead. It asks for a splice half of the time, so most are declined.
    pub fn splice(&self, one: &[u8], other: &[u8], out: &mut [u8], seed: u32) -> usize {
        let (mut dice, mut mutator, limit) = self.choices(seed, out.len());
        let mut spliced = || {
            let (mut mazes, others) = (self.read(one, limit)?, self.read(other, limit)?);
            let case = dice.below(mazes.len());
            mazes[case] = mutator.splice(&mazes[case], &others[dice.below(others.len())]);
            self.write(&mazes, limit, out)
        };
        if seed.is_multiple_of(8) { spliced().unwrap_or(0) } else { 0 }
    }

    /// What `seed` decides: further choices, the edits, and the limit on the cost.
    fn choices(&self, seed: u32, max_size: usize) -> (Dice, Mutator, usize) {
        const RAREST: usize = 1 << 14;
        let mut dice = Dice::new(seed.into());
        let limit = self.usual_cost * RAREST / (1 + dice.below(RAREST));
        (dice, Mutator::within(!u64::from(seed), self.sides.clone(), limit.min(max_size)), limit)
    }

    /// The mazes of `text`, if it has some, and each has legal sides. Too long a text is not even read.
    fn read(&self, text: &[u8], limit: usize) -> Option<Vec<Maze>> {
        let fits = |maze: &Maze| self.sides.contains(&maze.rows()) && self.sides.contains(&maze.cols());
        let mazes = (text.len() <= 2 * limit).then(|| parse(text).ok())??;
        (!mazes.is_empty() && mazes.iter().all(fits)).then_some(mazes)
    }

    /// Writes `mazes` if they are within `limit` and fit in `out`, and gives their length.
    fn write(&self, mazes: &[Maze], limit: usize, out: &mut [u8]) -> Option<usize> {
        // The cells are counted first, as an estimate can itself take time.
        let total = |cost: fn(&Maze) -> usize| mazes.iter().map(cost).sum::<usize>();
        if total(|maze| maze.cells().len()) > limit || total(self.cost) > limit {
            return None;
        }
        let text: String = mazes.iter().map(Maze::to_string).collect();
        out.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        Some(text.len())
    }

    /// A maze of any family, with up to about `cells` cells. `seed` picks its shape.
    fn fresh(&self, cells: usize, seed: u64) -> Maze {
        let mut dice = Dice::new(seed);
        let (family, ground) = (dice.pick(Family::ALL), dice.one_in(3).then(|| open(dice.below(10))));
        // Half use most of what is allowed. The others are of any scale, down to the smallest.
        let cells = if dice.one_in(2) { cells / dice.length(4) } else { dice.length(cells.max(1)) }.max(1);
        let legal = |side: usize| side.clamp(*self.sides.start(), *self.sides.end());
        let short = legal(1 + dice.below(cells.isqrt()).max(dice.below(cells.isqrt())));
        let long = legal(cells / short);
        let (rows, cols) = dice.pick(&[(short, long), (long, short)]);
        Recipe { family, rows, cols, ground, seed }.build().expect("the sides and the ground are legal")
    }
}
