//! What is tried, cheapest first. Only the seed decides it, never the subject.

use super::special;
use super::subject::Build;
use crate::generate::dice::Dice;
use crate::generate::{Family, Recipe};
use crate::{Batch, Maze};
use std::ops::RangeInclusive;

const SAMPLE: &str = include_str!("../../tests/data/sample.in");
const LONGEST_KNOWN: &str = include_str!("../../tests/data/longest-known.in");

/// The sizes at which every maze is tried, fewest cells first, and the cells used at each.
pub(super) const TINY: [(usize, usize, &[u8]); 8] = [
    (2, 2, GROUNDS_AND_TRAP),
    (2, 3, b".X129"),
    (3, 2, b".X129"),
    (2, 4, b".X2"),
    (4, 2, b".X2"),
    (3, 3, b".X3"),
    (3, 4, b".X"),
    (4, 3, b".X"),
];
const GROUNDS_AND_TRAP: &[u8] = b".123456789X";
const GROUNDS: &[u8] = GROUNDS_AND_TRAP.split_at(10).0;

/// The sizes at which every family is tried. They rise gently, so that a program that blows up
/// meets a maze that is only a little too much for it.
#[rustfmt::skip]
const SIZES: [(usize, usize); 14] = [
    (5, 7), (9, 9), (2, 40), (14, 14), (2, 100), (3, 100), (16, 21),
    (24, 24), (10, 100), (33, 32), (48, 48), (64, 65), (99, 100), (100, 100),
];

/// A recipe, and which way round its maze lies.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub recipe: Recipe,
    pub transposed: bool,
}

impl Shape {
    pub fn maze(self) -> Maze {
        let maze = self.recipe.build().expect("a shape has official sides and a legal ground");
        if self.transposed { maze.transposed() } else { maze }
    }
}

/// The mazes of one run, and the shapes of those that are worth redrawing smaller.
pub(super) struct Round {
    pub mazes: Vec<Maze>,
    pub shapes: Vec<Shape>,
}

impl Round {
    fn plain(mazes: Vec<Maze>) -> Self {
        Self { mazes, shapes: Vec::new() }
    }

    fn shaped(shapes: &[Shape]) -> Self {
        Self { mazes: shapes.iter().map(|shape| shape.maze()).collect(), shapes: shapes.to_vec() }
    }
}

pub(super) struct Stage {
    pub name: &'static str,
    pub build: Build,
    /// How many time limits a slow program may spend here before the rest is left out.
    pub patience: u32,
    pub rounds: Box<dyn Fn() -> Vec<Round>>,
}

fn stage(name: &'static str, patience: u32, rounds: impl Fn() -> Vec<Round> + 'static) -> Stage {
    Stage { name, build: Build::Optimised, patience, rounds: Box::new(rounds) }
}

fn unoptimised(patience: u32, rounds: impl Fn() -> Vec<Round> + 'static) -> Stage {
    Stage { build: Build::Unoptimised, ..stage("the unoptimised build", patience, rounds) }
}

pub(super) fn usual(seed: u64) -> Vec<Stage> {
    vec![
        stage("the sample", 10, || vec![known(SAMPLE)]),
        stage("first and last cases", 10, move || alone(seed)),
        stage("every tiny maze", 4, || ramp(all_tiny(), 4096, |mazes| Round::plain(mazes.to_vec()))),
        stage("small random mazes", 4, move || ramp(random(seed, 36_000, 2..=7), 4096, Round::shaped)),
        stage("every family", 60, move || families(seed, &SIZES)),
        stage("special shapes", 10, move || vec![Round::plain(special::special_mazes(seed))]),
        stage("one case after another", 10, move || vec![pairs(seed, 12, 5), pairs(seed, 100, 3)]),
        stage("larger random mazes", 4, move || ramp(random(seed, 1000, 6..=24), 512, Round::shaped)),
        stage("every digit", 10, move || ramp(digits(seed), 64, Round::shaped)),
        unoptimised(20, move || {
            let tiny = Round::plain(all_tiny().into_iter().step_by(13).collect());
            let small = Round::shaped(&random(seed, 1000, 2..=9));
            let mut shaped = families(seed, &[(14, 14), (2, 100), (100, 100)]);
            shaped.push(Round::plain(special::special_mazes(seed)));
            [known(SAMPLE)].into_iter().chain(alone(seed)).chain([tiny, small]).chain(shaped).collect()
        }),
    ]
}

pub(super) fn replay(input: &Batch) -> Vec<Stage> {
    let mazes = input.mazes().to_vec();
    let rounds = move || vec![Round::plain(mazes.clone())];
    vec![stage("the given input", u32::MAX, rounds.clone()), unoptimised(u32::MAX, rounds)]
}

/// One more helping of random mazes, which differs for each `round`.
pub(super) fn longer(seed: u64, round: u64) -> Stage {
    let seed = Recipe::new(Family::Random, 2, 2, seed).case(round + 1).seed;
    let (count, sides) =
        [(2000, 2..=9), (200, 2..=30), (20, 2..=100), (8, 90..=100)][(round % 4) as usize].clone();
    stage("a longer hunt", 2, move || vec![Round::shaped(&random(seed, count, sides.clone()))])
}

/// Rounds that start short and grow to `most` mazes, so that a slow program shows itself cheaply.
fn ramp<T>(all: Vec<T>, most: usize, round: impl Fn(&[T]) -> Round) -> Vec<Round> {
    let (mut rounds, mut rest, mut length) = (Vec::new(), &all[..], 8);
    while let Some(next) = rest.split_off(..length.min(rest.len())).filter(|next| !next.is_empty()) {
        rounds.push(round(next));
        length = most.min(length * 8);
    }
    rounds
}

fn known(text: &str) -> Round {
    Round::plain(crate::parse(text).expect("the crate's own inputs are legal"))
}

/// Every maze of this size whose cells are among `cells`.
pub(super) fn every(rows: usize, cols: usize, cells: &[u8]) -> impl Iterator<Item = Maze> {
    let free = (rows * cols - 1) as u32;
    (0..cells.len().pow(free)).filter_map(move |code| {
        let rest = (0..free).map(|place| cells[code / cells.len().pow(place) % cells.len()]);
        Maze::new(rows, cols, [b'.'].into_iter().chain(rest).collect::<Vec<_>>()).ok()
    })
}

fn all_tiny() -> Vec<Maze> {
    TINY.into_iter().flat_map(|(rows, cols, cells)| every(rows, cols, cells)).collect()
}

/// Half are of the random family, and the rest of any.
pub(super) fn random(seed: u64, count: u64, sides: RangeInclusive<usize>) -> Vec<Shape> {
    let mut dice = Dice::new(seed);
    let draw = |index| {
        let [rows, cols] = [(); 2].map(|()| sides.start() + dice.below(sides.end() + 1 - sides.start()));
        let family =
            Family::ALL.get(dice.below(2 * Family::ALL.len())).map_or(Family::Random, |&family| family);
        Shape { recipe: Recipe::new(family, rows, cols, seed).case(index), transposed: dice.below(2) == 1 }
    };
    (0..count).map(draw).collect()
}

fn both_ways(recipe: Recipe) -> [Shape; 2] {
    [false, true].map(|transposed| Shape { recipe, transposed })
}

fn families(seed: u64, sizes: &[(usize, usize)]) -> Vec<Round> {
    let mut rounds = Vec::new();
    for &(rows, cols) in sizes {
        let recipes = Family::ALL.iter().map(|&family| Recipe::new(family, rows, cols, seed));
        let shapes: Vec<_> = recipes.flat_map(both_ways).collect();
        rounds.extend(shapes.chunks(120_000 / (rows * cols)).map(Round::shaped));
    }
    let mut longest = known(LONGEST_KNOWN);
    longest.mazes.push(longest.mazes[0].transposed());
    rounds.push(longest);
    rounds
}

/// Each ground on the largest open maze, and then under every family at a random size.
fn digits(seed: u64) -> Vec<Shape> {
    let mut dice = Dice::new(seed);
    let lay = |recipe, &ground| both_ways(Recipe { ground: Some(ground), ..recipe });
    let open = Recipe::new(Family::Uniform, 100, 100, seed);
    let mut shapes: Vec<_> = GROUNDS.iter().map(|ground| lay(open, ground)[0]).collect();
    for ground in GROUNDS {
        for &family in Family::ALL {
            shapes.extend(lay(Recipe::new(family, 2 + dice.below(49), 2 + dice.below(99), seed), ground));
        }
    }
    shapes
}

/// Mazes that differ in what they leave behind: traps, monsters, labels, a queue, or nothing.
fn contrasts(seed: u64, rows: usize, cols: usize) -> [Maze; 5] {
    [Family::Empty, Family::SealedTarget, Family::Digits, Family::SealedStart, Family::Labyrinth]
        .map(|family| Shape { recipe: Recipe::new(family, rows, cols, seed), transposed: false }.maze())
}

/// A long run hides a fault that needs a fresh start, or that shows only at the end of the input.
fn alone(seed: u64) -> Vec<Round> {
    contrasts(seed, 3, 4).into_iter().map(|maze| Round::plain(vec![maze])).collect()
}

/// Each large contrast before and after each small one, then twice in a row, wide and tall.
fn pairs(seed: u64, large: usize, small: usize) -> Round {
    let mut mazes = Vec::new();
    for (first, wide) in contrasts(seed, large, large).into_iter().zip(contrasts(seed, small, large)) {
        mazes
            .extend(contrasts(seed, small, small + 1).into_iter().flat_map(|second| [first.clone(), second]));
        mazes.extend([wide.clone(), wide.clone(), wide.transposed(), wide]);
    }
    Round::plain(mazes)
}
