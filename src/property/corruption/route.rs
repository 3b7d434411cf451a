//! Changes to the cells of a route, before it is spelled.

use crate::generate::dice::Dice;
use crate::maze::{Cell, Maze, Pos};

#[derive(Clone, Copy, Debug)]
pub(super) enum RouteChange {
    /// Takes a corner by its other side.
    Flip,
    /// Shifts a stretch sideways by one cell.
    Bulge,
    ThereAndBack,
    SkipCell,
    StandStill,
    StopShort,
    Overshoot,
    GiveUp,
    /// Goes down and then right, through whatever is there.
    Straight,
    /// Takes a random legal route.
    Wander,
}

/// The next cell in one of four ways. It may lie past the far edges, but not past the near ones.
fn beside(at: Pos, way: usize) -> Pos {
    let (down, right) = [(1, 0), (0, 1), (-1, 0), (0, -1)][way % 4];
    Pos { row: at.row.saturating_add_signed(down), col: at.col.saturating_add_signed(right) }
}

impl RouteChange {
    pub fn apply(self, maze: &Maze, route: Option<Vec<Pos>>, dice: &mut Dice) -> Option<Vec<Pos>> {
        let mut cells = route.unwrap_or_else(|| straight(maze));
        let (place, way) = (dice.below(cells.len()), dice.below(4));
        let (at, last) = (cells[place], cells[cells.len() - 1]);
        match self {
            Self::Flip => {
                if let [from, corner, to, ..] = &mut cells[place.saturating_sub(1)..] {
                    let turn = Pos { row: from.row, col: to.col };
                    *corner = if *corner == turn { Pos { row: to.row, col: from.col } } else { turn };
                }
            }
            Self::Bulge => {
                let stretch = cells[place..].iter().take(2 + dice.below(3));
                let shifted: Vec<Pos> = stretch.map(|&at| beside(at, way)).collect();
                cells.splice(place + 1..(place + shifted.len() - 1).max(place + 1), shifted);
            }
            Self::ThereAndBack => drop(cells.splice(place..place, [at, beside(at, way)])),
            Self::SkipCell if cells.len() > 1 => drop(cells.remove(place)),
            Self::SkipCell | Self::StandStill => cells.insert(place, at),
            Self::StopShort => cells.truncate(place.max(1)),
            Self::Overshoot => cells.push(beside(last, way)),
            Self::GiveUp => return None,
            Self::Straight => cells = straight(maze),
            Self::Wander => return wander(maze, dice),
        }
        Some(cells)
    }
}

fn straight(maze: &Maze) -> Vec<Pos> {
    let down = (0..maze.rows()).map(|row| Pos { row, col: 0 });
    down.chain((1..maze.cols()).map(|col| Pos { col, ..maze.target() })).collect()
}

fn wander(maze: &Maze, dice: &mut Dice) -> Option<Vec<Pos>> {
    let mut seen = vec![false; maze.cells().len()];
    let mut cells = vec![Pos::START];
    while *cells.last()? != maze.target() {
        let (at, first) = (*cells.last()?, dice.below(4));
        seen[maze.index(at)] = true;
        let fresh = |&to: &Pos| maze.get(to).is_some_and(|cell| cell != Cell::Trap) && !seen[maze.index(to)];
        match (first..first + 4).map(|way| beside(at, way)).find(fresh) {
            Some(to) => cells.push(to),
            None => drop(cells.pop()),
        }
    }
    Some(cells)
}
