//! Mazes with two routes that lie far apart and differ by one second.
//!
//! A search gets these right only if it keeps both routes in exact order all the way. So they expose
//! an estimate that is a little too high, pruning by a margin, and a key that wraps round.

use super::build::{FULL, drawn, of_cells, reversed, route, turns};
use crate::Maze;
use crate::generate::cells::{FLOOR, TRAP, open};

/// The places of a route's cells in a square maze, in order.
type Lane = Vec<usize>;

/// Two lanes from the start to the target with equally many steps.
pub struct Lanes {
    side: usize,
    faster: Lane,
    slower: Lane,
}

impl Lanes {
    /// Down the left and along the bottom, against along the top and down the right.
    pub fn edges(side: usize) -> Self {
        Self::mirrored(
            side,
            (0..side).map(|row| row * side).chain(side * side - side + 1..side * side).collect(),
        )
    }

    /// The edge against the diagonal, which estimates favour.
    pub fn edge_and_diagonal(side: usize) -> Self {
        Self {
            slower: (0..2 * side - 1).map(|step| step / 2 * side + step.div_ceil(2)).collect(),
            ..Self::edges(side)
        }
    }

    /// Two corridors that each wind through half of the maze.
    pub fn winding(side: usize) -> Self {
        Self::mirrored(side, route(&forked(side, 0, FLOOR)))
    }

    fn mirrored(side: usize, faster: Lane) -> Self {
        Self { side, slower: faster.iter().map(|at| at % side * side + at / side).collect(), faster }
    }

    /// The faster lane has up to `fights` seconds of monsters at its start, and the slower lane has one
    /// second more at its end.
    pub fn paying_early(&self, fights: usize) -> Maze {
        // The lanes touch in their first and last cells, so those stay free.
        let [faster, slower] = [&self.faster, &self.slower].map(|lane| &lane[3..lane.len() - 3]);
        let fights = fights.min(faster.len() / 2 * 9);
        let mut cells = vec![TRAP; self.side * self.side];
        self.faster.iter().chain(&self.slower).for_each(|&at| cells[at] = FLOOR);
        let mut lay = |places: &mut dyn Iterator<Item = &usize>, seconds: usize| {
            (0..)
                .step_by(9)
                .zip(places)
                .for_each(|(laid, &at)| cells[at] = open(seconds.saturating_sub(laid).min(9)));
        };
        lay(&mut faster.iter(), fights);
        lay(&mut slower.iter().rev(), fights + 1);
        of_cells(self.side, self.side, cells)
    }

    /// As [`paying_early`](Self::paying_early), but the free lane is a dead end.
    fn with_dead_end(&self) -> Maze {
        let mut cells = self.paying_early(usize::MAX).cells().to_vec();
        cells[self.slower[self.slower.len() - 4]] = TRAP;
        of_cells(self.side, self.side, cells)
    }
}

pub fn all() -> Vec<Maze> {
    let mut mazes = Vec::new();
    for side in [10, 40, FULL] {
        mazes.extend(turns(&detour(side)));
        for lanes in [Lanes::edges(side), Lanes::edge_and_diagonal(side)] {
            let paying = [0, 9, 60, usize::MAX].map(|fights| lanes.paying_early(fights));
            for maze in paying.into_iter().chain([lanes.with_dead_end()]) {
                mazes.extend(turns(&maze));
            }
        }
        let winding = Lanes::winding(side).paying_early(usize::MAX);
        mazes.extend([reversed(&winding), winding]);
    }
    mazes
}

/// One corridor that almost reaches the target, and then goes back almost to the start.
pub fn detour(side: usize) -> Maze {
    let last = side - 1;
    drawn(side, side, |row, col| {
        let goes_out = row == 0 || (col == last && row <= last - 2);
        let comes_back = (row == last - 2 && col >= 2) || (col == 2 && (2..last - 2).contains(&row));
        let goes_on = (row == 2 && col <= 2) || (col == 0 && row >= 2) || row == last;
        if goes_out || comes_back || goes_on { FLOOR } else { TRAP }
    })
}

/// Each third anti-diagonal is a wall with a door. From wall number `fork` on, which must be even,
/// the main diagonal is a wall too, and a corridor winds on each side of it.
///
/// ```text
/// ..X....
/// ....X..
/// X.XX..X
/// ..XX.X.
/// .X..X..
/// ...X.X.
/// ..X....
/// ```
fn forked(side: usize, fork: usize, ground: u8) -> Maze {
    drawn(side, side, |row, col| {
        let (wall, from_middle) = ((row + col) / 3, row.abs_diff(col));
        let ends = [col == 0 || row == side - 1, row == 0 || col == side - 1];
        let is_open = match ((row + col) % 3 == 2, wall.cmp(&fork)) {
            (_, std::cmp::Ordering::Greater) if from_middle == 0 => row == side - 1,
            (false, _) => true,
            (true, std::cmp::Ordering::Less) => ends[wall % 2],
            (true, std::cmp::Ordering::Equal) => from_middle == 0,
            (true, _) if wall % 2 == 1 => ends.contains(&true),
            (true, _) => from_middle <= 2,
        };
        if is_open { ground } else { TRAP }
    })
}

/// One corridor of nines that forks into two. The slower stays a second ahead until its last cell, so
/// it is nearly always the first to pass any time. If keys wrap round there, it runs on and wins.
/// The times at which it is not first are ten seconds apart, and `door` shifts them.
pub fn late_choice(side: usize, fork: usize, door: u8) -> Maze {
    let mut cells = forked(side, fork, b'9').cells().to_vec();
    let door_at = (3 * fork + 2) / 2 * (side + 1);
    (cells[door_at], cells[door_at + side], cells[side * side - 1 - side]) = (door, b'8', b'7');
    of_cells(side, side, cells)
}

/// Each fork comes before the two corridors of the last one end, so together they span nearly all times.
pub fn late_choices() -> Vec<Maze> {
    let forwards = [0, 30, 38, 44, 50].map(|fork| late_choice(FULL, fork, FLOOR));
    let shifted = [0, 30].map(|fork| late_choice(FULL, fork, b'2'));
    let backwards = [30, 38].map(|fork| reversed(&late_choice(FULL, fork, FLOOR)));
    forwards.into_iter().chain(shifted).chain(backwards).collect()
}
