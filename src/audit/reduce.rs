//! Shrinks a failure, by cases, then by its family's size, then by cells, and confirms it.
//!
//! The budget counts runs and their sizes, so that it ends at the same place on every machine.
//! Only a slow program meets the deadline first.

use super::plan::{self, Shape};
use super::trial::{Examiner, Trial};
use crate::generate::Recipe;
use crate::shrink::{minimize, size};
use crate::{Batch, Maze};
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;
use std::{io, mem};

/// In runs of a tiny input.
const BUDGET: u64 = 800;
/// The cells read and lines printed that cost as much as starting a run.
const WORK_PER_RUN: u64 = 8000;
const PATIENCE: Duration = Duration::from_secs(10);
/// A smaller input must break a limit by this factor, or it would pass when it is replayed.
const MARGIN: f64 = 1.5;

/// What a failure may be shrunk to.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    /// Some of its own cases, as they are.
    Cases,
    /// Anything. Its mazes may have been drawn from these shapes.
    Cells(&'a [Shape]),
}

/// The smallest input found that fails as `found` does, and whether its failure is flaky.
pub(super) fn reduce(examiner: &Examiner, found: Trial, scope: Scope) -> io::Result<(Trial, bool)> {
    if found.overran() && !examiner.subject.can_be_stopped() {
        return Ok((found, false));
    }
    let deadline = examiner.spent() + PATIENCE.max(examiner.limits.time * 3);
    let mut reducer = Reducer { examiner, best: found, passed: HashSet::new(), budget: BUDGET, deadline };
    reducer.by_cases()?;
    let whole = reducer.best.input.clone();
    if let Scope::Cells(shapes) = scope {
        if let Some(shape) = shapes.iter().find(|shape| Some(&shape.maze()) == reducer.best.lone_maze()) {
            reducer.by_size(*shape)?;
        }
        reducer.by_edits(|_| false)?;
        reducer.among_tiny()?;
    }
    let best = reducer.best;
    if repeats(examiner, &best.input, &best, 4)?.is_some() {
        return Ok((best, false));
    }
    // Shrinking leads to the very edge of a fault, such as a stack that is only just too small.
    // The mazes as they were found may lie well past it.
    let steady = if whole == best.input { None } else { repeats(examiner, &whole, &best, 8)? };
    Ok(steady.map_or((best, true), |steady| (steady, false)))
}

/// The last of some trials of `input`, if all fail as `like` does. An overrun is dear to repeat and
/// has been seen twice already, or once with a margin, so it gets one.
fn repeats(examiner: &Examiner, input: &Batch, like: &Trial, times: usize) -> io::Result<Option<Trial>> {
    let again = examiner.trial(input.mazes(), like.build)?;
    match like.overran() {
        true => Ok(again.overran().then_some(again)),
        false if !again.fails_like(like) => Ok(None),
        false if times > 1 => repeats(examiner, input, like, times - 1),
        false => Ok(Some(again)),
    }
}

struct Reducer<'a> {
    examiner: &'a Examiner<'a>,
    best: Trial,
    passed: HashSet<Vec<Maze>>,
    budget: u64,
    deadline: Duration,
}

impl Reducer<'_> {
    fn is_spent(&self) -> bool {
        self.budget == 0 || self.examiner.spent() > self.deadline
    }

    /// The trial of these mazes, if they fail in the same way.
    fn failure(&mut self, mazes: &[Maze]) -> io::Result<Option<Trial>> {
        if self.is_spent() || self.passed.contains(mazes) {
            return Ok(None);
        }
        let room = if self.best.overran() { MARGIN } else { 1.0 };
        let trial = self.examiner.trial_with_room(mazes, self.best.build, room)?;
        let work = size(&trial.input).1 as u64 + trial.lines;
        self.budget = self.budget.saturating_sub(1 + work / WORK_PER_RUN);
        if trial.fails_like(&self.best) {
            return Ok(Some(trial));
        }
        self.passed.insert(mazes.to_vec());
        Ok(None)
    }

    /// Takes these mazes as the best if they fail in the same way.
    fn adopt(&mut self, mazes: &[Maze]) -> io::Result<bool> {
        Ok(self.failure(mazes)?.map(|trial| self.best = trial).is_some())
    }

    fn by_cases(&mut self) -> io::Result<()> {
        let mazes = self.best.input.mazes().to_vec();
        if let Some(rejection) = self.best.rejection.as_ref().filter(|_| mazes.len() > 1) {
            let end = mazes.len().min(rejection.case as usize);
            for start in [end - 1, end.saturating_sub(2), 0] {
                if end - start == mazes.len() || self.adopt(&mazes[start..end])? {
                    break;
                }
            }
        }
        self.by_edits(|best| best.mazes().len() == 1)
    }

    /// Bisects on both sides in proportion, and then on each. Cutting cells would spoil a shape.
    fn by_size(&mut self, mut shape: Shape) -> io::Result<()> {
        for (down, across) in [(true, true), (true, false), (false, true)] {
            let (Shape { recipe, transposed }, mut passes) = (shape, 1);
            let whole = (recipe.rows * usize::from(down)).max(recipe.cols * usize::from(across));
            let mut fails = whole;
            while passes + 1 < fails {
                let part = passes.midpoint(fails);
                let scale = |side: usize, scaled| if scaled { (side * part / whole).max(2) } else { side };
                let recipe =
                    Recipe { rows: scale(recipe.rows, down), cols: scale(recipe.cols, across), ..recipe };
                let smaller = Shape { recipe, transposed };
                if self.adopt(&[smaller.maze()])? {
                    (shape, fails) = (smaller, part);
                } else {
                    passes = part;
                }
            }
        }
        Ok(())
    }

    fn by_edits(&mut self, enough: impl Fn(&Batch) -> bool) -> io::Result<()> {
        let mut trouble = Ok(());
        minimize(self.best.input.clone(), |smaller| {
            if self.is_spent() || enough(&self.best.input) {
                return Break(());
            }
            self.adopt(smaller.mazes()).map_err(|error| trouble = Err(error)).map_or(Break(()), Continue)
        });
        trouble
    }

    /// Edits can stop short of a smaller maze that looks nothing like this one.
    fn among_tiny(&mut self) -> io::Result<()> {
        let largest = self.best.input.mazes().iter().map(|maze| maze.cells().len()).max().unwrap_or(0);
        if self.best.overran() || largest > 64 {
            return Ok(());
        }
        self.budget = BUDGET / 2;
        for (rows, cols, cells) in plan::TINY.into_iter().filter(|(rows, cols, _)| rows * cols < largest) {
            if let Some(trial) = self.failure(&plan::every(rows, cols, cells).collect::<Vec<_>>())? {
                let earlier = mem::replace(&mut self.best, trial);
                self.by_cases()?;
                self.by_edits(|_| false)?;
                if size(&self.best.input) < size(&earlier.input) {
                    break;
                }
                self.best = earlier;
            }
        }
        Ok(())
    }
}
