//! Full-size mazes for faults that no family exposes.

use crate::Maze;
use crate::generate::{Family, Recipe, mended};

const SIDE: usize = 100;

/// The few 100×100 mazes that an audit tries beside the families: long corridors that end in a
/// choice, and searches that spread from the middle.
pub fn special_mazes(seed: u64) -> Vec<Maze> {
    let late = (0..).zip([32, 64, 64, 64]).map(|(index, rows)| late_choice(rows, seed, index));
    late.chain([from_the_middle(b'.'), from_the_middle(b'9')]).collect()
}

/// A corridor of nines that opens into a hall, after 32 rows just short of 2^14 seconds and after
/// 64 of 2^15. Other long mazes offer no choice by then, so keys that wrap round do no harm there.
fn late_choice(rows: usize, seed: u64, index: u64) -> Maze {
    let draw =
        |family| Recipe::new(family, SIDE, SIDE, seed).case(index).build().expect("the side is official");
    let (corridor, hall) = (draw(Family::Serpentine), draw(Family::Digits));
    let cells = [&corridor.cells()[..rows * SIDE], &hall.cells()[rows * SIDE..]].concat();
    mended(SIDE, SIDE, cells).expect("the parts fit")
}

/// A tunnel leads to the middle, so that a search spreads every way at once. Its lanes are lined
/// with `lining`, where nines wait long in the queue: the widest frontier, for a small fixed heap.
fn from_the_middle(lining: u8) -> Maze {
    let cell = |index| match (index / SIDE, index % SIDE) {
        (0..=50, 0) | (50, 0..49) => b'.',
        (0..50, 1) | (49 | 51, 0..49) => b'X',
        (48 | 52, _) => b'.',
        (_, col) if col % 3 == 1 => b'.',
        _ => lining,
    };
    mended(SIDE, SIDE, (0..SIDE * SIDE).map(cell).collect()).expect("the cells are legal")
}
