//! One maze from a family, a size and a seed.

use super::cells::mended;
use super::dice::Dice;
use super::family::Family;
use super::shapes;
use crate::maze::{Maze, MazeError};

/// All that decides one generated maze.
///
/// ```
/// use ignatius::generate::{Family, Recipe};
///
/// let recipe = Recipe { ground: Some(b'2'), ..Recipe::new(Family::Serpentine, 3, 4, 0) };
/// assert_eq!(recipe.build()?.to_string(), "3 4\n.222\nXXX2\n2222\n");
/// # Ok::<(), ignatius::MazeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recipe {
    /// The shape.
    pub family: Family,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The cell, `.` or a digit, to lay between the traps in place of the family's own choice. A
    /// ladder puts it on its rungs.
    pub ground: Option<u8>,
    /// Fixes every random choice.
    pub seed: u64,
}

impl Recipe {
    /// A recipe with the family's own ground.
    pub fn new(family: Family, rows: usize, cols: usize, seed: u64) -> Self {
        Self { family, rows, cols, ground: None, seed }
    }

    /// The recipe for case `index` of a series, which does not depend on the other cases.
    pub fn case(self, index: u64) -> Self {
        // An odd multiplier keeps the series of neighbouring seeds far apart.
        Self { seed: self.seed.wrapping_mul(0x2545_f491_4f6c_dd1d).wrapping_add(index), ..self }
    }

    /// Draws the maze. It fails only for a side outside [`Maze::SIDES`], or a ground that is no cell.
    pub fn build(self) -> Result<Maze, MazeError> {
        let Self { family, rows, cols, ground, seed } = self;
        if !Maze::SIDES.contains(&rows) || !Maze::SIDES.contains(&cols) {
            return Err(MazeError::Side);
        }
        mended(rows, cols, shapes::draw(family, rows, cols, ground, &mut Dice::new(seed)))
    }
}
