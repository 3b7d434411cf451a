//! Mazes that are enumerated, or drawn from the families.

use super::build::{FULL, family, filled, of_cells, ring};
use crate::Maze;
use crate::generate::cells::{CELLS, FLOOR, TRAP, open};
use crate::generate::dice::Dice;
use crate::generate::{Family, Recipe};
use std::ops::RangeInclusive;

/// The sizes at which every maze is tried, fewest cells first, and the cells used at each.
const TINY: [(usize, usize, &[u8]); 8] = [
    (2, 2, CELLS),
    (2, 3, b".X129"),
    (3, 2, b".X129"),
    (2, 4, b".X2"),
    (4, 2, b".X2"),
    (3, 3, b".X3"),
    (3, 4, b".X"),
    (4, 3, b".X"),
];

/// The sizes at which every family is tried. They rise gently, so that a program that blows up
/// meets a maze that is only a little too much for it.
pub const FAMILY_SIZES: [(usize, usize); 11] = [
    (5, 7),
    (9, 9),
    (2, 40),
    (14, 14),
    (2, 100),
    (3, 100),
    (16, 21),
    (24, 24),
    (10, 100),
    (48, 47),
    (100, 100),
];

/// A recipe, and which way round its maze lies. A failure can be drawn again from it, smaller.
#[derive(Clone, Copy)]
pub struct Shape {
    pub recipe: Recipe,
    pub transposed: bool,
}

impl Shape {
    pub fn maze(&self) -> Maze {
        let maze = self.recipe.build().expect("a shape has official sides and a legal ground");
        if self.transposed { maze.transposed() } else { maze }
    }
}

pub fn tiny() -> impl Iterator<Item = Maze> {
    TINY.into_iter().flat_map(|(rows, cols, cells)| {
        let free = (rows * cols - 1) as u32;
        (0..cells.len().pow(free)).filter_map(move |code| {
            let rest = (0..free).map(|place| cells[code / cells.len().pow(place) % cells.len()]);
            Maze::new(rows, cols, [FLOOR].into_iter().chain(rest).collect::<Vec<_>>()).ok()
        })
    })
}

/// Half are of the random family, and the rest of any.
pub fn random(seed: u64, count: u64, sides: RangeInclusive<usize>) -> Vec<Shape> {
    let mut dice = Dice::new(seed);
    let draw = |index| {
        let [rows, cols] = [(); 2].map(|()| sides.start() + dice.below(sides.end() + 1 - sides.start()));
        let family = if dice.one_in(2) { Family::Random } else { dice.pick(Family::ALL) };
        Shape { recipe: Recipe::new(family, rows, cols, seed).case(index), transposed: dice.one_in(2) }
    };
    (0..count).map(draw).collect()
}

/// Every family at each size, both ways round.
pub fn families(seed: u64, sizes: &[(usize, usize)]) -> Vec<Shape> {
    let at_size =
        |&(rows, cols)| Family::ALL.iter().map(move |&family| Recipe::new(family, rows, cols, seed));
    let both_ways = |recipe| [false, true].map(|transposed| Shape { recipe, transposed });
    sizes.iter().flat_map(at_size).flat_map(both_ways).collect()
}

/// Floor and each digit, under every family at a random size and then all over the largest maze.
pub fn digits(seed: u64) -> Vec<Shape> {
    let mut dice = Dice::new(seed);
    let mut shapes = Vec::new();
    for ground in (0..=9).map(|fight| Some(open(fight))) {
        for &family in Family::ALL {
            let recipe = Recipe::new(family, 2 + dice.below(29), 2 + dice.below(59), seed);
            shapes.push(Shape { recipe: Recipe { ground, ..recipe }, transposed: dice.one_in(2) });
        }
        let recipe = Recipe { ground, ..Recipe::new(Family::Uniform, FULL, FULL, seed) };
        shapes.push(Shape { recipe, transposed: false });
    }
    shapes
}

/// Mazes that differ in what they leave behind: traps, monsters, labels, a queue, or nothing.
pub fn contrasts(seed: u64, rows: usize, cols: usize) -> [Maze; 5] {
    [Family::Digits, Family::SealedTarget, Family::Empty, Family::SealedStart, Family::Labyrinth]
        .map(|kind| family(kind, rows, cols, seed))
}

/// Each large contrast before and after each small one; then shapes that repeat a size or an area.
pub fn pairs(seed: u64, large: usize, small: usize) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for (first, wide) in contrasts(seed, large, large).into_iter().zip(contrasts(seed, small, large)) {
        let seconds = contrasts(seed, small, small + 1);
        mazes.extend(seconds.into_iter().flat_map(|second| [first.clone(), second]));
        let same_area = family(Family::Digits, 2 * small, large / 2, seed);
        mazes.extend([wide.clone(), wide.clone(), wide.transposed(), wide, same_area]);
    }
    mazes
}

/// For each k, mazes of k×k, k×3 and 3×k, with random cells within a ring of weak monsters.
pub fn sides(seed: u64) -> Vec<Maze> {
    let mut dice = Dice::new(seed);
    let mut maze = |(rows, cols)| {
        let cell = |cell| match cell {
            TRAP if dice.one_in(3) => TRAP,
            TRAP => dice.monster(30),
            _ => open(dice.below(3)),
        };
        of_cells(rows, cols, ring(rows, cols).into_iter().map(cell).collect())
    };
    Maze::OFFICIAL_SIDES.flat_map(|side| [(side, side), (side, 3), (3, side)]).map(&mut maze).collect()
}

/// One maze of each official size, in a random order. Each is a ring, which costs a search little,
/// with a monster in each of the two ways round.
pub fn sizes(seed: u64) -> impl Iterator<Item = Maze> {
    let mut dice = Dice::new(seed);
    let mut left: Vec<_> =
        Maze::OFFICIAL_SIDES.flat_map(|rows| Maze::OFFICIAL_SIDES.map(move |cols| (rows, cols))).collect();
    (0..left.len()).map(move |_| {
        let (rows, cols) = left.swap_remove(dice.below(left.len()));
        let mut cells = ring(rows, cols);
        let (right, bottom) =
            (dice.below(rows - 1) * cols + cols - 1, (rows - 1) * cols + dice.below(cols - 1));
        (cells[right], cells[bottom]) = dice.pick(&[(b'1', b'2'), (b'2', b'1')]);
        of_cells(rows, cols, cells)
    })
}

/// The plainest official maze.
pub fn plainest() -> Maze {
    filled(2, 2, FLOOR)
}
