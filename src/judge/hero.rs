//! The rules of the maze, a second at a time.
//!
//! A [`Hero`] has only ever done what is legal: an act that is refused changes nothing.

use super::fault::Fault;
use crate::maze::{Cell, Maze, Pos};

pub(super) struct Hero<'a> {
    maze: &'a Maze,
    /// One bit a cell.
    visited: &'a mut [u8],
    at: Pos,
    /// The seconds that the monster here takes, 0 on floor, and how many of them are done.
    monster: u8,
    fought: u8,
    seconds: u64,
}

impl<'a> Hero<'a> {
    /// A hero at the start. `scratch` is only memory to reuse.
    pub fn new(maze: &'a Maze, scratch: &'a mut Vec<u8>) -> Self {
        scratch.clear();
        scratch.resize(maze.cells().len().div_ceil(8), 0);
        scratch[0] = 1;
        Self { maze, visited: scratch, at: Pos::START, monster: 0, fought: 0, seconds: 0 }
    }

    pub fn at(&self) -> Pos {
        self.at
    }

    pub fn seconds(&self) -> u64 {
        self.seconds
    }

    #[inline(always)]
    pub fn step(&mut self, from: Pos, to: Pos) -> Result<(), Fault> {
        if from != self.at {
            return Err(Fault::WrongOrigin { from, at: self.at });
        }
        self.may_leave()?;
        if from.row.abs_diff(to.row).saturating_add(from.col.abs_diff(to.col)) != 1 {
            return Err(Fault::Jump { from, to });
        }
        let monster = match self.maze.get(to) {
            None => return Err(Fault::OffMaze { to, target: self.maze.target() }),
            Some(Cell::Trap) => return Err(Fault::IntoTrap { to }),
            Some(Cell::Floor) => 0,
            Some(Cell::Monster(seconds)) => seconds,
        };
        let (byte, bit) = (self.maze.index(to) / 8, 1 << (self.maze.index(to) % 8));
        if self.visited[byte] & bit != 0 {
            return Err(Fault::Revisit { to });
        }
        self.visited[byte] += bit;
        (self.at, self.monster, self.fought) = (to, monster, 0);
        self.seconds += 1;
        Ok(())
    }

    #[inline]
    pub fn fight(&mut self, named: Pos) -> Result<(), Fault> {
        let Self { at, monster, .. } = *self;
        if named != at {
            return Err(Fault::FightElsewhere { named, at });
        }
        if self.fought == monster {
            return Err(if monster == 0 {
                Fault::NoMonster { at }
            } else {
                Fault::FightTooLong { at, monster }
            });
        }
        self.fought += 1;
        self.seconds += 1;
        Ok(())
    }

    pub fn finish_fight(&mut self) {
        self.seconds += u64::from(self.monster - self.fought);
        self.fought = self.monster;
    }

    /// The whole time, if the hero is on the target with no fight left.
    pub fn arrive(&self) -> Result<u64, Fault> {
        self.may_leave()?;
        if self.at != self.maze.target() {
            return Err(Fault::EndsOffTarget { at: self.at, target: self.maze.target() });
        }
        Ok(self.seconds)
    }

    #[inline]
    fn may_leave(&self) -> Result<(), Fault> {
        let Self { at, monster, fought, .. } = *self;
        match fought {
            _ if fought == monster => Ok(()),
            0 => Err(Fault::FightSkipped { at, monster }),
            _ => Err(Fault::FightCutShort { at, fought, monster }),
        }
    }
}
