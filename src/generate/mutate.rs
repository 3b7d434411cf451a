//! Random edits that lead from one legal maze to another.
//!
//! Most edits are small, so that a fuzzer or a hill climber keeps what it has already reached. A few
//! are large, so that a pattern which pays in one corner can spread over the whole maze.

use super::canvas::{Block, Canvas};
use super::cells::{self, FLOOR, TRAP, open};
use super::dice::Dice;
use super::family::Family;
use super::{shapes, ties};
use crate::batch::Batch;
use crate::maze::Maze;
use std::ops::{Range, RangeInclusive};

/// No case is added to an input that already has this many.
const MOST_CASES: usize = 8;

/// Makes one random edit to a maze or an input at each call. A seed fixes the edits on every
/// platform, but a later release may choose others.
///
/// An edit may happen to change nothing.
///
/// ```
/// use ignatius::{Maze, generate::Mutator};
///
/// // Climbs to a 6×6 maze that takes a long time.
/// let seconds = |maze: &Maze| ignatius::solve(maze).map(|route| route.seconds());
/// let (mut mutator, mut best) = (Mutator::new(1), Maze::new(6, 6, [b'.'; 36])?);
/// for _ in 0..2000 {
///     let next = mutator.repaint(&best);
///     if seconds(&next) >= seconds(&best) {
///         best = next;
///     }
/// }
/// assert!(seconds(&best) >= Some(100));
/// # Ok::<(), ignatius::MazeError>(())
/// ```
pub struct Mutator {
    dice: Dice,
    sides: RangeInclusive<usize>,
    most_cells: usize,
}

impl Mutator {
    /// A mutator that keeps official mazes official.
    pub fn new(seed: u64) -> Self {
        Self::within(seed, Maze::OFFICIAL_SIDES, usize::MAX)
    }

    /// A mutator that resizes within `sides`, which must lie within [`Maze::SIDES`], and to no more
    /// than about `most_cells`.
    pub(crate) fn within(seed: u64, sides: RangeInclusive<usize>, most_cells: usize) -> Self {
        Self { dice: Dice::new(seed), sides, most_cells }
    }

    /// Edits one case, splices two, or adds, drops or moves one.
    pub fn batch(&mut self, batch: &Batch) -> Batch {
        let mut mazes = batch.mazes().to_vec();
        self.cases(&mut mazes);
        Batch::new(mazes).expect("a case is left, and every side is official")
    }

    /// As [`batch`](Self::batch), in place. There must be a case, and one is always left.
    pub(crate) fn cases(&mut self, mazes: &mut Vec<Maze>) {
        let [case, other] = [(); 2].map(|()| self.dice.below(mazes.len()));
        match self.dice.below(24) {
            0 if mazes.len() < MOST_CASES => {
                let added = self.maze(&mazes[other]);
                mazes.insert(self.dice.below(mazes.len() + 1), added);
            }
            1..=3 if mazes.len() > 1 => drop(mazes.remove(case)),
            4 if case != other => mazes.swap(case, other),
            5 if case != other => mazes[case] = self.splice(&mazes[case], &mazes[other]),
            _ => mazes[case] = self.maze(&mazes[case]),
        }
    }

    /// Resizes the maze, transposes it, or [repaints](Self::repaint) it.
    pub fn maze(&mut self, maze: &Maze) -> Maze {
        match self.dice.below(16) {
            0 => maze.transposed(),
            1..=4 => self.resize(maze),
            _ => self.repaint(maze),
        }
    }

    /// Changes a cell, draws a run, a wall or a shape, or fills, copies or tiles a block. The size is kept.
    pub fn repaint(&mut self, maze: &Maze) -> Maze {
        let mut canvas = Canvas::of(maze);
        match self.dice.below(16) {
            0 if self.dice.one_in(2) => ties::draw(&mut canvas),
            0..=4 => self.change_cell(&mut canvas),
            5..=6 => self.draw_run(&mut canvas),
            7..=8 => self.draw_wall(&mut canvas),
            9 => self.fill_block(&mut canvas),
            10 => self.replace_in_block(&mut canvas),
            11 => self.draw_family(&mut canvas),
            12..=13 => self.copy_block(&mut canvas, &Canvas::of(maze)),
            _ => self.tile_block(&mut canvas, &Canvas::of(maze)),
        }
        canvas.finish()
    }

    /// `maze` with a part of `other` in it. The size of `maze` is kept.
    pub fn splice(&mut self, maze: &Maze, other: &Maze) -> Maze {
        let (mut canvas, other) = (Canvas::of(maze), Canvas::of(other));
        if self.dice.one_in(2) {
            self.copy_block(&mut canvas, &other);
        } else {
            // The lower rows keep their places, so two related mazes can pool their gains.
            let seam = self.dice.below(canvas.rows);
            canvas.paint(|row, col| (row >= seam).then(|| other.at(row % other.rows, col % other.cols)));
        }
        canvas.finish()
    }

    fn change_cell(&mut self, canvas: &mut Canvas) {
        let place = self.dice.below(canvas.cells.len());
        canvas.cells[place] = self.cell();
    }

    /// Draws a straight run of one cell.
    fn draw_run(&mut self, canvas: &mut Canvas) {
        let (mut run, cell) = (self.block(canvas), self.cell());
        let thin = if self.dice.one_in(2) { &mut run.rows } else { &mut run.cols };
        thin.end = thin.start + 1;
        canvas.fill(&run, |_, _, _| cell);
    }

    /// Draws traps from one edge to the other, but for one door.
    fn draw_wall(&mut self, canvas: &mut Canvas) {
        let mut wall = canvas.whole();
        let thin = if self.dice.one_in(2) { &mut wall.rows } else { &mut wall.cols };
        thin.start = self.dice.below(thin.end);
        thin.end = thin.start + 1;
        let length = wall.rows.len() * wall.cols.len();
        let anywhere = self.dice.below(length);
        let door = self.dice.pick(&[0, length - 1, anywhere]);
        canvas.fill(&wall, |row, col, _| if row + col == door { FLOOR } else { TRAP });
    }

    fn fill_block(&mut self, canvas: &mut Canvas) {
        let (block, cell) = (self.block_or_whole(canvas), self.cell());
        canvas.fill(&block, |_, _, _| cell);
    }

    /// Turns one kind of cell into another, which keeps a shape and changes its costs.
    fn replace_in_block(&mut self, canvas: &mut Canvas) {
        let (block, from, to) = (self.block_or_whole(canvas), self.dice.pick(&canvas.cells), self.cell());
        canvas.fill(&block, |_, _, old| if old == from { to } else { old });
    }

    fn draw_family(&mut self, canvas: &mut Canvas) {
        let (block, family) = (self.block_or_whole(canvas), self.dice.pick(Family::ALL));
        let ground = self.dice.one_in(3).then(|| open(self.dice.below(10)));
        let drawn = shapes::draw(family, block.rows.len(), block.cols.len(), ground, &mut self.dice);
        canvas.fill(&block, |row, col, _| drawn[row * block.cols.len() + col]);
    }

    fn copy_block(&mut self, canvas: &mut Canvas, source: &Canvas) {
        let rows = self.dice.length(canvas.rows.min(source.rows));
        let cols = self.dice.length(canvas.cols.min(source.cols));
        let (top, left) = (self.span(rows, source.rows).start, self.span(cols, source.cols).start);
        let block = Block { rows: self.span(rows, canvas.rows), cols: self.span(cols, canvas.cols) };
        canvas.fill(&block, |row, col, _| source.at(top + row, left + col));
    }

    /// Repeats a block of `source` over a block of `canvas`.
    fn tile_block(&mut self, canvas: &mut Canvas, source: &Canvas) {
        let (Block { rows, cols }, block) = (self.block(source), self.block_or_whole(canvas));
        canvas.fill(&block, |row, col, _| {
            source.at(rows.start + row % rows.len(), cols.start + col % cols.len())
        });
    }

    /// Changes the number of rows, of columns or of both.
    fn resize(&mut self, maze: &Maze) -> Maze {
        let (change_rows, change_cols) = self.dice.pick(&[(true, false), (false, true), (true, true)]);
        let mut kept = |side, other_side, change| match change {
            true => self.resized_side(side, other_side),
            false => (0..side).collect(),
        };
        let rows = kept(maze.rows(), maze.cols(), change_rows);
        let cols = kept(maze.cols(), rows.len(), change_cols);
        let source = Canvas::of(maze);
        Canvas::from_fn(rows.len(), cols.len(), |row, col| source.at(rows[row], cols[col])).finish()
    }

    /// For each line of a resized side, the old line that it copies. A shorter side loses some
    /// neighbouring lines, and a longer one repeats some.
    fn resized_side(&mut self, old: usize, other_side: usize) -> Vec<usize> {
        let least = *self.sides.start();
        let most = (self.most_cells / other_side).clamp(least, *self.sides.end());
        let new = match self.dice.below(16) {
            0 => most,
            1 => least + self.dice.below(most - least + 1),
            2..=8 => old + self.dice.length(old),
            _ => old - self.dice.length(old),
        };
        let new = new.clamp(least, most);
        if new <= old {
            let lost = self.span(old - new, old);
            return (0..lost.start).chain(lost.end..old).collect();
        }
        let repeated = self.any_span(old);
        (0..repeated.end).chain(repeated.clone().cycle().take(new - old)).chain(repeated.end..old).collect()
    }

    fn cell(&mut self) -> u8 {
        cells::any(|bound| self.dice.below(bound))
    }

    /// `length` neighbouring lines of a side. They often touch an edge, where many faults lie.
    fn span(&mut self, length: usize, side: usize) -> Range<usize> {
        let anywhere = self.dice.below(side - length + 1);
        let start = self.dice.pick(&[0, side - length, anywhere, anywhere, anywhere, anywhere]);
        start..start + length
    }

    fn any_span(&mut self, side: usize) -> Range<usize> {
        let length = self.dice.length(side);
        self.span(length, side)
    }

    fn block(&mut self, canvas: &Canvas) -> Block {
        Block { rows: self.any_span(canvas.rows), cols: self.any_span(canvas.cols) }
    }

    fn block_or_whole(&mut self, canvas: &Canvas) -> Block {
        if self.dice.one_in(3) { canvas.whole() } else { self.block(canvas) }
    }
}
