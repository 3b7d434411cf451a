//! Shrinks a failure, by cases, then by size, then by cells, and confirms it.
//!
//! The budget counts runs and their sizes, so that it ends at the same place on every machine.
//! Only a slow program meets the deadline first.
//!
//! Shrinking leads to the very edge of a fault, where another build or another day may pass. So a
//! smaller input must fail with a margin: under wider limits, with a larger stack, or in the build
//! that the author would make.

use super::plan::shapes::{self, Shape};
use super::plan::{build, records};
use super::subject::Build;
use super::trial::{Conditions, Tester, Trial};
use crate::generate::Recipe;
use crate::generate::shrink::{minimize, size};
use crate::{Batch, Maze};
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;
use std::{io, mem};

/// In runs of a tiny input.
const BUDGET: u64 = 400;
/// The cells read and lines printed that cost as much as starting a run.
const WORK_PER_RUN: u64 = 10_000;
/// The most of the subject's time that shrinking may take. An overrun is dear to repeat, so there
/// shrinking ends with the first smaller input that uses up its time.
const MOST_TIME: Duration = Duration::from_secs(8);
/// The factor by which a smaller input must break a limit.
const LIMIT_MARGIN: f64 = 1.5;
/// The factor by which it must outgrow the stack. Frames differ that much between compilers.
const STACK_MARGIN: u64 = 4;
/// No route needs as much stack as this, unless the recursion is endless.
pub(super) const AMPLE_STACK: u64 = 256 << 20;
/// A fault that a maze of so few cells shows is not one of size.
const SMALL: usize = 64;

/// What a failure may be shrunk to.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    /// Some of its own cases, as they are.
    Cases,
    /// Anything.
    Cells {
        /// What its mazes may have been drawn from.
        shapes: &'a [Shape],
        /// Whether the tiny mazes are known to pass, so that trying them would be a waste.
        tiny_pass: bool,
    },
}

/// The smallest input found that fails as `found` does, and whether its failure is flaky.
pub(super) fn reduce(tester: &Tester, found: Trial, scope: Scope) -> io::Result<(Trial, bool)> {
    if found.overran() && !tester.subject.can_be_stopped() {
        return Ok((found, false));
    }
    let (usual, overran) = (Conditions::of(found.build), found.overran());
    let time = if overran {
        tester.limits.time.mul_f64(LIMIT_MARGIN)
    } else {
        MOST_TIME.max(tester.limits.time * 3)
    };
    let mut reducer = Reducer {
        tester,
        best: found,
        conditions: usual.with_room(if overran { LIMIT_MARGIN } else { 1.0 }),
        margin: None,
        passed: HashSet::new(),
        budget: BUDGET,
        deadline: tester.spent() + time,
    };
    reducer.by_cases()?;
    let unedited = reducer.best.input.clone();
    if let Scope::Cells { shapes, tiny_pass } = scope {
        reducer.by_cells(shapes, tiny_pass)?;
    }
    let mut best = reducer.best;
    // An overrun is dear to repeat, and has been seen twice already or once with a margin.
    if overran {
        best.limits = tester.limits;
        return Ok((best, false));
    }
    if repeats(tester, &best.input, &best, 3)?.is_some() {
        return Ok((best, false));
    }
    let steady = if unedited == best.input { None } else { repeats(tester, &unedited, &best, 6)? };
    Ok(steady.map_or((best, true), |steady| (steady, false)))
}

/// The last of some trials of `input`, if all fail as `like` does.
fn repeats(tester: &Tester, input: &Batch, like: &Trial, times: usize) -> io::Result<Option<Trial>> {
    match tester.run(input.mazes(), Conditions::of(like.build))? {
        again if !again.fails_like(like) => Ok(None),
        _ if times > 1 && !tester.is_late() => repeats(tester, input, like, times - 1),
        again => Ok(Some(again)),
    }
}

struct Reducer<'a> {
    tester: &'a Tester<'a>,
    best: Trial,
    conditions: Conditions,
    /// Other conditions under which a smaller input must fail too, in any way.
    margin: Option<Conditions>,
    /// The hashes of the inputs that did not fail.
    passed: HashSet<u64>,
    budget: u64,
    deadline: Duration,
}

impl Reducer<'_> {
    fn is_out_of_time(&self) -> bool {
        self.tester.spent() > self.deadline || self.tester.is_late()
    }

    /// Takes these mazes as the best if they fail in the same way.
    fn adopt(&mut self, mazes: &[Maze]) -> io::Result<bool> {
        let mut hasher = DefaultHasher::new();
        mazes.hash(&mut hasher);
        if mazes == self.best.mazes() {
            return Ok(true);
        } else if self.is_out_of_time() || self.passed.contains(&hasher.finish()) {
            return Ok(false);
        }
        let trial = self.tester.run(mazes, self.conditions)?;
        self.budget = self.budget.saturating_sub(1 + (trial.input_bytes + trial.lines()) / WORK_PER_RUN);
        let fails = trial.fails_like(&self.best) && self.fails_with_margin(mazes)?;
        if fails {
            self.best = trial;
        } else {
            self.passed.insert(hasher.finish());
        }
        Ok(fails)
    }

    fn fails_with_margin(&self, mazes: &[Maze]) -> io::Result<bool> {
        self.margin.map_or(Ok(true), |margin| Ok(self.tester.run(mazes, margin)?.has_failed()))
    }

    /// The least count above `passes` that fails, given that `fails` does. The count next to `passes`
    /// or to `fails` is often the answer, so `guess` is tried first.
    fn bisect(
        &mut self,
        (mut passes, mut fails): (usize, usize),
        guess: usize,
        input: impl Fn(usize) -> Vec<Maze>,
    ) -> io::Result<usize> {
        let mut count = guess;
        while passes + 1 < fails {
            *if self.adopt(&input(count))? { &mut fails } else { &mut passes } = count;
            count = passes.midpoint(fails);
        }
        Ok(fails)
    }

    /// Drops cases from the end, then from the start, and then from the middle.
    fn by_cases(&mut self) -> io::Result<()> {
        let mazes = self.best.mazes().to_vec();
        let answered = self.best.answered().min(mazes.len() - 1);
        if mazes.len() == 1 || self.adopt(&mazes[answered..=answered])? {
            return Ok(());
        }
        let budget = self.budget;
        let end = self.bisect((answered, mazes.len()), answered + 1, |count| mazes[..count].to_vec())?;
        let last = |count: usize| mazes[end - count.min(end)..end].to_vec();
        if !self.adopt(&last(1))? && !self.adopt(&last(2))? {
            self.bisect((2, end), end - 1, last)?;
        }
        // Bisection takes few runs, however long the file, so it leaves the budget to the edits.
        self.budget = budget;
        self.by_edits(|best| best.mazes().len() <= 2)
    }

    fn by_cells(&mut self, shapes: &[Shape], tiny_pass: bool) -> io::Result<()> {
        if self.best.overran() {
            self.by_corners()?;
        } else if self.best.mazes().iter().all(|maze| maze.cells().len() <= SMALL) {
            if !tiny_pass {
                self.among_tiny()?;
            }
        } else if !self.choose_margin()? {
            return Ok(());
        }
        if let Some(shape) = shapes.iter().find(|shape| self.is_drawn_from(shape)) {
            self.by_size(*shape)?;
        }
        self.by_edits(|_| false)
    }

    fn is_drawn_from(&self, shape: &Shape) -> bool {
        let area = shape.recipe.rows * shape.recipe.cols;
        self.best.lone_maze().is_some_and(|maze| maze.cells().len() == area && *maze == shape.maze())
    }

    /// Sets the margin for a large failure, and says whether to shrink it. If the failure lies within
    /// the margin, the longest maze may take its place.
    fn choose_margin(&mut self) -> io::Result<bool> {
        let (tester, mazes) = (self.tester, self.best.mazes());
        if self.best.build != Build::Optimised || mazes.len() > 1 {
            return Ok(true);
        }
        let overflows = self.best.crashed()
            && tester.subject.stack().is_some()
            && tester.run(mazes, self.conditions.with_stack(AMPLE_STACK))?.is_right();
        self.margin = match tester.subject.stack() {
            Some(usual) if overflows => Some(self.conditions.with_stack(usual * STACK_MARGIN)),
            _ => tester.subject.prepare(Build::Unoptimised)?.then(|| Conditions::of(Build::Unoptimised)),
        };
        if self.fails_with_margin(mazes)? {
            return Ok(true);
        }
        let longest = tester.run(&[records::longest()], self.conditions)?;
        let fails = longest.has_failed() && !longest.overran();
        let has_margin = fails && self.fails_with_margin(longest.mazes())?;
        if has_margin || (fails && overflows) {
            self.best = longest;
        }
        self.margin = self.margin.filter(|_| has_margin);
        Ok(has_margin || !overflows)
    }

    /// Tries ever larger corners. Each overrun costs a whole limit, so it is cheaper to come from below.
    fn by_corners(&mut self) -> io::Result<()> {
        let Some(maze) = self.best.lone_maze().cloned() else { return Ok(()) };
        if self.adopt(&[shapes::plainest()])? {
            return Ok(());
        }
        let mut side = 2;
        while !self.adopt(&[build::corner(&maze, side, side)])? {
            side += side.div_ceil(3);
        }
        Ok(())
    }

    /// Bisects on both sides in proportion, and then on each. Cutting cells would spoil a shape.
    fn by_size(&mut self, mut shape: Shape) -> io::Result<()> {
        for (down, across) in [(true, true), (true, false), (false, true)] {
            let Shape { recipe, transposed } = shape;
            let whole = (recipe.rows * usize::from(down)).max(recipe.cols * usize::from(across));
            let scaled = |part: usize| {
                let scale =
                    |side: usize, is_scaled| if is_scaled { (side * part / whole).max(2) } else { side };
                let (rows, cols) = (scale(recipe.rows, down), scale(recipe.cols, across));
                Shape { recipe: Recipe { rows, cols, ..recipe }, transposed }
            };
            shape = scaled(self.bisect((1, whole), whole.div_ceil(2), |part| vec![scaled(part).maze()])?);
        }
        Ok(())
    }

    fn by_edits(&mut self, enough: impl Fn(&Batch) -> bool) -> io::Result<()> {
        let mut trouble = Ok(());
        minimize(self.best.input.clone(), |smaller| {
            if self.budget == 0 || self.is_out_of_time() || enough(&self.best.input) {
                return Break(());
            }
            self.adopt(smaller.mazes()).map_err(|error| trouble = Err(error)).map_or(Break(()), Continue)
        });
        trouble
    }

    /// One run of many tiny mazes finds a small failure sooner than edits do, and one that looks
    /// nothing like the first.
    fn among_tiny(&mut self) -> io::Result<()> {
        let largest = self.best.mazes().iter().map(|maze| maze.cells().len()).max().unwrap_or(0);
        for cells in [0..=4, 5..=6, 7..=12] {
            let is_wanted = |maze: &Maze| cells.contains(&maze.cells().len()) && maze.cells().len() < largest;
            let mazes: Vec<_> = shapes::tiny().filter(is_wanted).collect();
            if mazes.is_empty() || self.is_out_of_time() {
                break;
            }
            let trial = self.tester.run(&mazes, self.conditions)?;
            if trial.fails_like(&self.best) {
                let earlier = mem::replace(&mut self.best, trial);
                self.by_cases()?;
                if size(&self.best.input) < size(&earlier.input) {
                    break;
                }
                self.best = earlier;
            }
        }
        Ok(())
    }
}
