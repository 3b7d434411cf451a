//! A failure, and the means to experiment on its program.

use super::kind::Cause;
use crate::Maze;
use crate::audit::subject::{Build, Finding};
use crate::audit::trial::{Conditions, Tester, Trial};
use std::{io, slice};

/// The share of the limits that an experiment gets after an overrun. Each may overrun too.
const ROOM_AFTER_OVERRUN: f64 = 0.25;

/// A cause that has survived its experiment, if any has.
pub(super) type Lead = io::Result<Option<Cause>>;

pub(super) struct Probe<'a> {
    pub tester: &'a Tester<'a>,
    pub failure: &'a Trial,
    /// A sanitizer's report on the failing input that it does not also make where all goes well.
    pub finding: Option<Finding>,
}

impl Probe<'_> {
    /// The conditions of the failure.
    pub fn conditions(&self) -> Conditions {
        Conditions::of(self.failure.build).with_room(if self.failure.overran() {
            ROOM_AFTER_OVERRUN
        } else {
            1.0
        })
    }

    pub fn run(&self, mazes: &[Maze]) -> io::Result<Trial> {
        self.tester.run(mazes, self.conditions())
    }

    pub fn is_right_on(&self, maze: &Maze) -> io::Result<bool> {
        Ok(self.run(slice::from_ref(maze))?.is_right())
    }

    /// The failing input in another build, if the program has it.
    pub fn in_build(&self, build: Build) -> io::Result<Option<Trial>> {
        // Another build gets five times the time, of which an overrun is spared most.
        let conditions = Conditions::of(build).with_room(if self.failure.overran() { 0.05 } else { 1.0 });
        self.tester
            .subject
            .prepare(build)?
            .then(|| self.tester.run(self.failure.mazes(), conditions))
            .transpose()
    }

    /// The greatest number from `right` on for which the program is right on `maze(number)`, given that
    /// it is right at `right` and wrong at `wrong`.
    pub fn last_right(&self, mut right: u32, mut wrong: u32, maze: impl Fn(u32) -> Maze) -> io::Result<u32> {
        while right + 1 < wrong {
            let middle = right.midpoint(wrong);
            *if self.is_right_on(&maze(middle))? { &mut right } else { &mut wrong } = middle;
        }
        Ok(right)
    }
}
