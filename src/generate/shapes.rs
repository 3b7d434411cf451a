//! Draws each family. The caller mends the start and the target afterwards.

use super::canvas::Canvas;
use super::cells::{FLOOR, TRAP, open};
use super::dice::Dice;
use super::family::Family;

/// The cells of one maze, row after row. `ground` replaces the family's own filling.
pub(super) fn draw(family: Family, rows: usize, cols: usize, ground: Option<u8>, dice: &mut Dice) -> Vec<u8> {
    let cells = match ground {
        Some(cell) => vec![cell; rows * cols],
        None => filling(family, rows * cols, dice),
    };
    let mut canvas = Canvas { cells, rows, cols };
    match family {
        Family::Empty | Family::Uniform | Family::Digits | Family::NearTies => {}
        Family::Random => canvas.scatter([0, 5, 10, 20, 30, 40][dice.below(6)], dice),
        Family::Sparse => canvas.scatter(20, dice),
        Family::Dense => canvas.scatter(36, dice),
        Family::Labyrinth => canvas.labyrinth(0, dice),
        Family::Mixed => canvas.labyrinth(rows / 2, dice),
        Family::Serpentine => canvas.serpentine(2, rows),
        Family::Halls => canvas.serpentine(8, rows),
        Family::Diagonal => canvas.diagonal(),
        Family::Ladder => canvas.ladder(ground.unwrap_or(open(9))),
        Family::TwoRows => canvas.traps(|row, col| row >= 2 && col + 2 < cols),
        Family::TwoCols => canvas.traps(|row, col| col >= 2 && row + 2 < rows),
        Family::SealedStart => canvas.traps(|row, col| row + col == 1),
        Family::SealedTarget => canvas.traps(|row, col| row + col + 3 == rows + cols),
        Family::Backward => canvas.backward(dice),
    }
    canvas.cells
}

/// What lies between the traps.
fn filling(family: Family, count: usize, dice: &mut Dice) -> Vec<u8> {
    // The monsters' share of the cells that are not traps, in a hundred.
    let monsters = match family {
        Family::Empty | Family::Labyrinth | Family::Ladder | Family::TwoRows | Family::TwoCols => {
            return vec![FLOOR; count];
        }
        Family::Serpentine | Family::Diagonal => return vec![open(9); count],
        Family::Uniform => return vec![dice.monster(100); count],
        Family::NearTies => {
            let easier = dice.below(9);
            return (0..count).map(|_| open(easier + dice.below(2))).collect();
        }
        Family::Digits => 100,
        Family::Random => [0, 10, 30, 60, 90][dice.below(5)],
        Family::Sparse => 38,
        Family::Dense => 47,
        Family::Halls | Family::SealedStart | Family::SealedTarget | Family::Backward | Family::Mixed => 30,
    };
    (0..count).map(|_| dice.monster(monsters)).collect()
}

impl Canvas {
    fn traps(&mut self, mut is_trap: impl FnMut(usize, usize) -> bool) {
        self.paint(|row, col| is_trap(row, col).then_some(TRAP));
    }

    fn scatter(&mut self, percent: usize, dice: &mut Dice) {
        self.traps(|_, _| dice.below(100) < percent);
    }

    /// Above row `end`, each `period`th row is a wall with a door at alternate ends.
    ///
    /// ```text
    /// .....
    /// XXXX.
    /// .....
    /// .XXXX
    /// ```
    fn serpentine(&mut self, period: usize, end: usize) {
        let doors = [self.cols - 1, 0];
        self.traps(|row, col| row < end && row % period == period - 1 && col != doors[row / period % 2]);
    }

    /// Each third anti-diagonal is a wall with a door at alternate ends.
    ///
    /// ```text
    /// ..X...
    /// .X..X.
    /// ...X..
    /// ..X..X
    /// ```
    fn diagonal(&mut self) {
        let (rows, cols) = (self.rows, self.cols);
        self.traps(|row, col| {
            let doors = [col == 0 || row == rows - 1, row == 0 || col == cols - 1];
            (row + col) % 3 == 2 && !doors[(row + col) / 3 % 2]
        });
    }

    /// The top half is rungs, each short through a monster or longer and free. The rest is a hall.
    ///
    /// ```text
    /// ..9...9..
    /// ....X....
    /// XXXXXXXX.
    /// .........
    /// ```
    fn ladder(&mut self, monster: u8) {
        let (hall, cols) = (self.rows / 6 * 3, self.cols);
        self.paint(|row, col| match (row % 3, col % 4) {
            _ if row >= hall || col == 0 || col == cols - 1 => Some(FLOOR),
            (0, 2) => Some(monster),
            (1, 0) => Some(TRAP),
            _ => Some(FLOOR),
        });
        self.serpentine(3, hall);
    }

    /// Two upright walls force the route up, then two level ones force it left.
    ///
    /// ```text
    /// .X....
    /// .X.XX.
    /// .X.X..
    /// .X.X.X
    /// ...X..
    /// ```
    fn backward(&mut self, dice: &mut Dice) {
        let (rows, cols) = (self.rows, self.cols);
        let mut pair = |side: usize| {
            let first = 1 + dice.below(side / 2 - 1);
            [first, first + 2 + dice.below(side - first - 3)]
        };
        let mut left = 0;
        if cols >= 5 {
            // Where it can, this leaves two columns for the level walls.
            let [a, b] = pair((cols - 1).max(5));
            self.traps(|row, col| (col == a && row != rows - 1) || (col == b && row != 0));
            left = b + 1;
        }
        if rows >= 5 {
            let [a, b] = pair(rows);
            self.traps(|row, col| (row == a && (left..cols - 1).contains(&col)) || (row == b && col > left));
        }
    }

    /// From row `top` down, rooms at even offsets are joined into a tree by a random depth-first walk.
    fn labyrinth(&mut self, top: usize, dice: &mut Dice) {
        let (rows, cols) = (self.rows - top, self.cols);
        let mut dug = vec![false; rows * cols];
        let mut trail = vec![(0_u16, 0_u16)];
        dug[0] = true;
        while let Some(&(row, col)) = trail.last() {
            let index = |(row, col): (u16, u16)| usize::from(row) * cols + usize::from(col);
            let around =
                [(row + 2, col), (row, col + 2), (row.wrapping_sub(2), col), (row, col.wrapping_sub(2))];
            let unseen =
                |&to: &(u16, u16)| usize::from(to.0) < rows && usize::from(to.1) < cols && !dug[index(to)];
            let choices = around.into_iter().filter(unseen);
            match choices.clone().nth(dice.below(choices.count())) {
                Some(to) => {
                    dug[index(to)] = true;
                    dug[index((row, col)).midpoint(index(to))] = true;
                    trail.push(to);
                }
                None => drop(trail.pop()),
            }
        }
        // With an even side the target lies beyond the last room, and is joined to it.
        dug[(rows - 1) / 2 * 2 * cols + cols - 1] = true;
        self.traps(|row, col| row >= top && !dug[(row - top) * cols + col]);
    }
}
