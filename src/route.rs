//! A route as the solvers give it.

use crate::maze::{Cell, Maze, Pos};
use std::iter;

/// One step and the fight after it, in a byte: the direction above, the step's whole cost below.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step(u8);

impl Step {
    // Flipping the low bit turns a way aside, and flipping the high bit reverses it.
    pub(crate) const DOWN: u8 = 0;
    pub(crate) const RIGHT: u8 = 1;
    pub(crate) const UP: u8 = 2;
    pub(crate) const LEFT: u8 = 3;
    pub(crate) const WAYS: [u8; 4] = [Self::DOWN, Self::RIGHT, Self::UP, Self::LEFT];

    /// What `way` adds, wrapping, to an index into rows of `stride` cells. The four are packed into
    /// one word, because a shift is quicker than a table.
    #[inline(always)]
    pub(crate) fn offset(way: u8, stride: usize) -> usize {
        let packed =
            stride as u64 + (1 << 16) + (u64::from((stride as u16).wrapping_neg()) << 32) + (0xffff << 48);
        (packed >> (16 * way)) as i16 as usize
    }

    pub(crate) fn new(way: u8, cost: u8) -> Self {
        Self((way << 4) + cost)
    }

    /// One second for the step, and the fight's.
    pub(crate) fn cost(self) -> u8 {
        self.0 & 15
    }

    #[inline]
    pub(crate) fn from(self, at: Pos) -> Pos {
        static MOVES: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
        let (down, right) = MOVES[usize::from(self.0 >> 4 & 3)];
        Pos { row: at.row.wrapping_add_signed(down), col: at.col.wrapping_add_signed(right) }
    }
}

/// What the hero does in one second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Steps to a neighbouring cell.
    Move {
        /// The cell left.
        from: Pos,
        /// The cell entered.
        to: Pos,
    },
    /// Fights the monster here.
    Fight(Pos),
}

/// A way from the start to the target.
///
/// ```
/// use ignatius::{Event, Maze, Pos};
///
/// let route = ignatius::solve(&Maze::new(1, 2, ".2")?).unwrap();
/// let (from, to) = (Pos::START, Pos { row: 0, col: 1 });
/// assert_eq!(route.seconds(), 3);
/// assert!(route.cells().eq([from, to]));
/// assert!(route.events().eq([Event::Move { from, to }, Event::Fight(to), Event::Fight(to)]));
/// # Ok::<(), ignatius::MazeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    seconds: u32,
    steps: Vec<Step>,
}

impl Route {
    pub(crate) fn new(seconds: u32, steps: Vec<Step>) -> Self {
        Self { seconds, steps }
    }

    /// The route that a search found as a list of cells, the start first. The time is the
    /// search's own claim, so that the judge sees a search that adds up wrongly.
    pub(crate) fn through(maze: &Maze, seconds: u32, cells: &[Pos]) -> Self {
        let step = |&[from, to]: &[Pos; 2]| {
            let way = match (from.row == to.row, (from.row, from.col) < (to.row, to.col)) {
                (false, true) => Step::DOWN,
                (true, true) => Step::RIGHT,
                (false, false) => Step::UP,
                (true, false) => Step::LEFT,
            };
            match maze.get(to) {
                Some(Cell::Monster(fight)) => Step::new(way, 1 + fight),
                _ => Step::new(way, 1),
            }
        };
        Self::new(seconds, cells.array_windows().map(step).collect())
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The whole time, fights included.
    pub fn seconds(&self) -> u32 {
        self.seconds
    }

    /// Every cell on the way, from the start to the target.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let mut steps = self.steps.iter();
        iter::successors(Some(Pos::START), move |&at| Some(steps.next()?.from(at)))
    }

    /// One event a second.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.cells().zip(&self.steps).flat_map(|(from, step)| {
            let to = step.from(from);
            let fight = iter::repeat_n(Event::Fight(to), usize::from(step.cost() - 1));
            iter::once(Event::Move { from, to }).chain(fight)
        })
    }
}
