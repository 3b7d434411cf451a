//! Lays a maze out so that a vector holds 32 cells of one anti-diagonal.
//!
//! Rows are cut into bands of 32, and each row of a band is shifted right by its place in the band:
//!
//! ```text
//! a b c          a b c X X        vector 0 is a X X, vector 1 is b d X,
//! d e f    ->    X d e f X        vector 2 is c e g, and so on
//! g h i          X X g h i
//! ```
//!
//! The cells left of a vector's are then the same lanes of the vector before, and those above are
//! that vector moved over by one lane. Whatever is not a cell is a trap.

use super::grid::write_costs;
use crate::maze::Maze;
use fearless_simd::{Simd, prelude::*, u8x16};
use std::ops::Range;

pub(super) const LANES: usize = 32;
/// The side of the squares that are transposed.
const BLOCK: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Skew {
    pub bands: usize,
    /// The vectors of one band that hold a cell.
    pub length: usize,
    /// The vectors set aside for one band: whole blocks, with a blank vector at least.
    width: usize,
}

impl Skew {
    pub fn of(maze: &Maze) -> Self {
        let length = maze.cols() + LANES - 1;
        Self { bands: maze.rows().div_ceil(LANES), length, width: (length + 1).next_multiple_of(BLOCK) }
    }

    /// There is a blank band above the first and below the last, so no neighbour is out of range.
    pub fn vectors(self) -> usize {
        (self.bands + 2) * self.width
    }

    /// From a vector to the one on the same diagonal in the band below.
    pub fn stride(self) -> usize {
        self.width - LANES
    }

    /// The vector of `band` that lies on `diagonal`.
    #[inline(always)]
    pub fn vector(self, band: usize, diagonal: usize) -> usize {
        self.width + band * self.stride() + diagonal
    }

    /// The bands that `diagonal` crosses.
    #[inline(always)]
    pub fn crossed(self, diagonal: usize) -> Range<usize> {
        (diagonal + LANES).saturating_sub(self.length) / LANES..self.bands.min(diagonal / LANES + 1)
    }

    /// Where a cell is, counted in lanes. One step off the maze is a trap.
    #[inline(always)]
    pub fn lane(self, row: usize, col: usize) -> usize {
        let row = row.wrapping_add(LANES);
        (row / LANES * self.width + row % LANES).wrapping_add(col) * LANES + row % LANES
    }

    /// Writes each cell's fight, and -1 for a trap. `rows` is scratch.
    #[inline(always)]
    pub fn load<S: Simd>(self, simd: S, maze: &Maze, rows: &mut Vec<u8>, fights: &mut [[u8; LANES]]) {
        super::zero(rows, LANES * self.width);
        for (band, cells) in maze.cells().chunks(LANES * maze.cols()).enumerate() {
            for (lane, row) in cells.chunks(maze.cols()).enumerate() {
                write_costs(&mut rows[lane * self.width + lane..], row);
            }
            rows[cells.len() / maze.cols() * self.width..].fill(0);
            let blocks = fights[(band + 1) * self.width..][..self.width].as_chunks_mut::<BLOCK>().0;
            for (block, vectors) in blocks.iter_mut().enumerate() {
                for top in [0, BLOCK] {
                    let mut square = [u8x16::splat(simd, 0); BLOCK];
                    for (lane, row) in (top..).zip(&mut square) {
                        *row =
                            u8x16::from_slice(simd, &rows[lane * self.width + block * BLOCK..][..BLOCK]) - 1;
                    }
                    for (vector, column) in vectors.iter_mut().zip(shuffle(shuffle(shuffle(shuffle(square)))))
                    {
                        column.store_slice(&mut vector[top..top + BLOCK]);
                    }
                }
            }
        }
    }
}

/// A perfect shuffle of a square's bytes. Four of them transpose it.
#[inline(always)]
fn shuffle<S: Simd>(square: [u8x16<S>; BLOCK]) -> [u8x16<S>; BLOCK] {
    let mut shuffled = square;
    for row in 0..BLOCK / 2 {
        (shuffled[2 * row], shuffled[2 * row + 1]) = square[row].interleave(square[row + BLOCK / 2]);
    }
    shuffled
}
