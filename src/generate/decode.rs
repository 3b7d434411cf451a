//! Official mazes from a stream of choices, for both the fuzzer and quickcheck.
//!
//! A choice of 0 is always the plainest, so a fuzzer's exhausted data still gives a legal maze.
//! The order and the bounds of the choices are frozen, because users store the bytes that make them.

use super::cells::{self, mended, open};
use super::family::Family;
use super::recipe::Recipe;
use crate::batch::Batch;
use crate::maze::Maze;

/// The families that a choice can name. Users store the bytes that choose among them, so this list
/// never changes: a new family goes into [`Family::ALL`] alone.
const DECODED_FAMILIES: [Family; 18] = [
    Family::Empty,
    Family::Uniform,
    Family::Digits,
    Family::Random,
    Family::Sparse,
    Family::Dense,
    Family::Labyrinth,
    Family::Serpentine,
    Family::Diagonal,
    Family::Halls,
    Family::Ladder,
    Family::TwoRows,
    Family::TwoCols,
    Family::SealedStart,
    Family::SealedTarget,
    Family::Backward,
    Family::NearTies,
    Family::Mixed,
];

/// `below(n)` chooses a number below `n`. No side exceeds `largest`.
pub(super) fn maze(largest: usize, below: &mut dyn FnMut(usize) -> usize) -> Maze {
    // Most faults show on small mazes, which are also the quickest to try.
    let largest = [4, 5, 8, 8, 16, 40, 100, 100][below(8)].min(largest).max(2);
    let mut side = || (2 + below(largest - 1 + largest / 8)).min(largest);
    let (rows, cols) = (side(), side());
    if largest <= 8 && below(2) == 0 {
        let cells = (0..rows * cols).map(|_| cells::any(&mut *below)).collect();
        return mended(rows, cols, cells).expect("the sides and cells are legal");
    }
    let mut recipe =
        Recipe::new(DECODED_FAMILIES[below(DECODED_FAMILIES.len())], rows, cols, below(1 << 30) as u64);
    recipe.ground = below(30).checked_sub(20).map(open);
    let mut cells = recipe.build().expect("the sides and ground are legal").cells().to_vec();
    for _ in 0..below(8).saturating_sub(4) {
        cells[below(rows * cols)] = cells::any(&mut *below);
    }
    let maze = mended(rows, cols, cells).expect("the sides and cells are legal");
    if below(2) == 0 { maze } else { maze.transposed() }
}

pub(super) fn batch(largest: usize, below: &mut dyn FnMut(usize) -> usize) -> Batch {
    let mazes = (0..=below(4)).map(|_| maze(largest, below)).collect();
    Batch::new(mazes).expect("there is a maze, and each is official")
}

#[cfg(feature = "arbitrary")]
mod fuzzed {
    use super::{Batch, Maze};
    use arbitrary::{Arbitrary, Result, Unstructured};

    impl Arbitrary<'_> for Maze {
        fn arbitrary(data: &mut Unstructured<'_>) -> Result<Self> {
            Ok(super::maze(100, &mut |bound| data.choose_index(bound).unwrap_or(0)))
        }
    }

    impl Arbitrary<'_> for Batch {
        fn arbitrary(data: &mut Unstructured<'_>) -> Result<Self> {
            Ok(super::batch(100, &mut |bound| data.choose_index(bound).unwrap_or(0)))
        }
    }
}
