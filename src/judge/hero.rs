//! The rules of the maze a second at a time, with a [`Fault`] for each way to break them.
//!
//! A [`Hero`] has only ever done what is legal: an act that is refused changes nothing.

use super::fault::Fault;
use super::history::History;
use crate::kernel;
use crate::maze::{Cell, Maze, Pos};

pub(super) struct Hero<'a> {
    maze: &'a Maze,
    history: History<'a>,
    at: Pos,
    /// The seconds that the monster here takes, 0 on floor, and how many of them are done.
    monster: u8,
    fought: u8,
    seconds: u64,
}

impl<'a> Hero<'a> {
    /// Takes over from the kernel's hero, who has spent `seconds` on the steps in `history`.
    pub fn resume(maze: &'a Maze, history: History<'a>, hero: kernel::Hero, seconds: u64) -> Self {
        let monster = if let Cell::Monster(seconds) = maze[hero.at] { seconds } else { 0 };
        Self { maze, history, at: hero.at, monster, fought: monster - hero.fight_left as u8, seconds }
    }

    pub fn seconds(&self) -> u64 {
        self.seconds
    }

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
        if !self.history.enter(to) {
            return Err(Fault::Revisit { to });
        }
        (self.at, self.monster, self.fought) = (to, monster, 0);
        self.seconds += 1;
        Ok(())
    }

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

    /// The whole time, if the hero is on the target with no fight left.
    pub fn arrive(&self) -> Result<u64, Fault> {
        self.may_leave()?;
        if self.at != self.maze.target() {
            return Err(Fault::EndsOffTarget { at: self.at, target: self.maze.target() });
        }
        Ok(self.seconds)
    }

    fn may_leave(&self) -> Result<(), Fault> {
        let Self { at, monster, fought, .. } = *self;
        match fought {
            _ if fought == monster => Ok(()),
            0 => Err(Fault::FightSkipped { at, monster }),
            _ => Err(Fault::FightCutShort { at, fought, monster }),
        }
    }
}
