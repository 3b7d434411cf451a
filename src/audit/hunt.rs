//! Works through a stage until a run fails.
//!
//! A run of many mazes that stays within the limits of one clears every maze in it. A run that does
//! not proves nothing, and is split. An overrun is blamed only on one maze: either it overruns alone,
//! twice, or it takes more than a whole limit by itself when it follows certain other cases.

use super::plan::Stage;
use super::report::{CutReason, Report, Warning};
use super::subject::{Build, Ending};
use super::trial::{Conditions, Outcome, Tester, Trial};
use super::workload::{USUAL_ORDER, Workload};
use crate::Maze;
use crate::generate::cells::TRAP;
use std::collections::HashSet;
use std::io;
use std::time::Duration;

/// When a run overruns, this many mazes after its last answer are run alone. A few answers may have
/// been lost in a buffer, so the culprit is usually among them.
const SUSPECTS: usize = 8;
/// The rest are run in this many parts. Each overrun costs a whole limit, so halving would be dear.
const PARTS: usize = 16;
/// How many time limits the search for a culprit may last after the stage's time is up.
const GRACE: u32 = 4;
/// Measuring a frontier costs as much as the subject's own search, so a run has only so many measured.
const MEASURED_FRONTIERS: usize = 50;
/// The stack that Windows gives a program by default.
const WINDOWS_STACK: u64 = 1 << 20;

/// The failing trial, if there is one.
type Found = io::Result<Option<Trial>>;

/// When a stage must stop, as a total of the subject's time, and what to say if it does.
#[derive(Clone, Copy)]
pub(super) struct Deadline {
    pub spent: Duration,
    pub reason: CutReason,
}

pub(super) struct Hunt<'a> {
    tester: &'a Tester<'a>,
    pub report: Report,
    /// The sizes of the mazes that were answered rightly.
    sizes: HashSet<(usize, usize)>,
    /// Of those mazes, the one with the longest time.
    longest: Option<Maze>,
}

/// How the stage in hand is going.
struct Course {
    stage: Stage,
    conditions: Conditions,
    deadline: Deadline,
    judged: u64,
    /// This falls after an overrun, so that a slow program does not overrun again and again.
    most_at_once: usize,
}

impl<'a> Hunt<'a> {
    pub fn new(tester: &'a Tester<'a>) -> Self {
        Self { tester, report: Report::new(tester.limits), sizes: HashSet::new(), longest: None }
    }

    /// The first failure among these runs. `tell` hears how many mazes have been tried in all.
    pub fn stage(
        &mut self,
        stage: Stage,
        rounds: impl Iterator<Item = Vec<Maze>>,
        deadline: Deadline,
        mut tell: impl FnMut(u64),
    ) -> Found {
        let conditions = Conditions::of(stage.build());
        let mut course = Course { stage, conditions, deadline, judged: 0, most_at_once: usize::MAX };
        let (mut planned, mut found) = (0, None);
        'rounds: for round in rounds {
            planned += round.len() as u64;
            let mut rest = &round[..];
            while !rest.is_empty() && self.tester.spent() <= deadline.spent {
                tell(self.report.mazes() + course.judged);
                let mazes;
                (mazes, rest) = rest.split_at(rest.len().min(course.most_at_once));
                found = self.run(&mut course, mazes)?;
                if found.is_some() {
                    break 'rounds;
                }
            }
        }
        let judged = course.judged;
        // A longer hunt plans no number of mazes, so it cannot fall short.
        if found.is_none() && judged < planned && stage != Stage::Mutants {
            self.report.warn(Warning::CutShort { stage, judged, planned, reason: course.deadline.reason });
        }
        let tried =
            judged + found.as_ref().map_or(0, |trial| trial.mazes().len().min(trial.answered() + 1) as u64);
        match self.report.tried.last_mut() {
            Some((last, count)) if *last == stage => *count += tried,
            _ => self.report.tried.push((stage, tried)),
        }
        Ok(found)
    }

    fn run(&mut self, course: &mut Course, mazes: &[Maze]) -> Found {
        let mut trial = self.tester.run(mazes, course.conditions)?;
        if trial.overran() {
            if mazes.len() > 1 {
                return self.split_overrun(course, trial);
            }
            trial = self.tester.run(mazes, course.conditions)?;
            if trial.is_right() {
                self.report.warn(Warning::OverranOnce);
            }
        }
        match (trial.outcome, trial.run.ending) {
            (Outcome::Failed(_), _) => return Ok(Some(trial)),
            (Outcome::Right, _) => return self.credit(course, &trial),
            (Outcome::Unknown, Ending::OverTime | Ending::Asleep) => {
                course.deadline.reason = CutReason::SlowBuild
            }
            (Outcome::Unknown, Ending::OverMemory) => course.deadline.reason = CutReason::BuildMemory,
            (Outcome::Unknown, _) => course.deadline.reason = CutReason::BuildCrash,
        }
        Ok(None)
    }

    /// Takes note of a run with right answers.
    fn credit(&mut self, course: &mut Course, trial: &Trial) -> Found {
        if let Some(finding) = trial.run.findings.first().cloned() {
            self.report.warn(Warning::Sanitizer { place: finding.place, what: finding.what });
        }
        if trial.build == Build::Optimised {
            let (usage, reached) = (trial.run.usage, &mut self.report.reached);
            reached.file_bytes = reached.file_bytes.max(trial.input_bytes);
            reached.file_cases = reached.file_cases.max(trial.mazes().len());
            // A large file gets more than the limits, which may hide one maze that breaks them.
            if !self.tester.limits.allow(usage) && trial.mazes().len() > 1 {
                return self.in_parts(course, trial.mazes(), 0);
            }
            let worst = &mut self.report.worst;
            (worst.cpu, worst.wall) = (worst.cpu.max(usage.cpu), worst.wall.max(usage.wall));
            worst.memory = worst.memory.max(usage.memory);
        }
        self.reach(course, trial, trial.mazes().len());
        Ok(None)
    }

    /// Counts the first `count` mazes of a trial as answered rightly.
    fn reach(&mut self, course: &mut Course, trial: &Trial, count: usize) {
        course.judged += count as u64;
        let reached = &mut self.report.reached;
        for (maze, seconds) in trial.mazes().iter().zip(&trial.times).take(count) {
            self.sizes.insert((maze.rows(), maze.cols()));
            if seconds.unwrap_or(0) > reached.seconds {
                (reached.seconds, self.longest) = (seconds.unwrap_or(0), Some(maze.clone()));
            }
        }
        // A frontier is made of open cells, so most mazes cannot beat the widest so far.
        let widest = reached.frontier;
        let is_roomy =
            |maze: &&Maze| maze.cells().iter().filter(|&&cell| cell != TRAP).count() as u64 > widest;
        let measured = trial.mazes()[..count].iter().filter(is_roomy).take(MEASURED_FRONTIERS);
        reached.frontier = measured.map(|maze| Workload::Heap.on(maze, &USUAL_ORDER)).fold(widest, u64::max);
        reached.sizes = self.sizes.len();
    }

    /// Runs the first `alone` mazes one by one, and the rest in parts.
    fn in_parts(&mut self, course: &mut Course, mazes: &[Maze], alone: usize) -> Found {
        let (suspects, rest) = mazes.split_at(alone.min(mazes.len()));
        for part in suspects.chunks(1).chain(rest.chunks(rest.len().div_ceil(PARTS).max(1))) {
            if self.tester.spent() > course.deadline.spent.saturating_add(self.tester.limits.time * GRACE) {
                break;
            }
            if let Some(found) = self.run(course, part)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn split_overrun(&mut self, course: &mut Course, whole: Trial) -> Found {
        let (mazes, limits, judged_before) = (whole.mazes(), self.tester.limits, course.judged);
        // What it answered within the limits of one maze needs no second run. The last maze always
        // gets one, because the trouble may be the end of the input.
        let answered = if whole.limits == limits { whole.answered().min(mazes.len() - 1) } else { 0 };
        course.most_at_once = course.most_at_once.min((answered / 2).max(mazes.len().div_ceil(PARTS / 2)));
        self.reach(course, &whole, answered);
        let started = self.tester.spent();
        if let Some(found) = self.in_parts(course, &mazes[answered..], SUSPECTS)? {
            return Ok(Some(found));
        }
        let are_all_judged = course.judged - judged_before == mazes.len() as u64;
        if are_all_judged && self.tester.spent() - started < whole.limits.time {
            // The parts cost little, so one case may run away on what the earlier ones left.
            let again = self.tester.run(mazes, course.conditions.with_room(2.0))?;
            let found = match again.outcome {
                Outcome::Right => None,
                _ if again.overran() => self.runaway(course.conditions, again)?,
                _ => Some(again),
            };
            if found.is_some() {
                course.judged = judged_before;
                return Ok(found);
            }
        }
        if whole.run.ending == Ending::OverMemory {
            self.report.warn(Warning::Leak);
        }
        if matches!(course.stage, Stage::LongFile | Stage::HeavyFile) {
            self.report.warn(Warning::JudgedInParts { stage: course.stage });
        }
        Ok(None)
    }

    /// Looks for first cases that need at most half of the limits, while one case more needs over
    /// twice the limits. Costs that merely add up cannot jump so.
    fn runaway(&self, conditions: Conditions, whole: Trial) -> Found {
        let (mazes, mut passes, mut fails) = (whole.mazes(), 0, whole.mazes().len());
        // Only a buffer's worth of answers is usually lost, so the first guesses are near the last one.
        let mut guesses =
            [0, 128].into_iter().map(|lost| whole.answered() + lost).filter(|_| whole.answered() > 0);
        while passes + 1 < fails {
            let count =
                guesses.find(|count| (passes + 1..fails).contains(count)).unwrap_or(passes.midpoint(fails));
            let is_light = self.tester.run(&mazes[..count], conditions.with_room(0.5))?.is_right();
            *if is_light { &mut passes } else { &mut fails } = count;
        }
        let trial = match fails == mazes.len() {
            true => whole,
            false => self.tester.run(&mazes[..fails], conditions.with_room(2.0))?,
        };
        // A virtual machine can run out of heap without a jump in the memory that is measured.
        let is_measured =
            trial.run.ending != Ending::OverMemory || trial.run.usage.memory > trial.limits.memory;
        Ok(Some(trial).filter(|trial| passes > 0 && trial.overran() && is_measured))
    }

    /// Warns if a program that has passed overflows the stack that Windows would give it.
    pub fn try_small_stack(&mut self) -> io::Result<()> {
        let has_more = self.tester.subject.stack().is_some_and(|usual| usual > WINDOWS_STACK);
        let Some(longest) = self.longest.clone().filter(|_| has_more) else { return Ok(()) };
        let conditions = Conditions::of(Build::Optimised).with_stack(WINDOWS_STACK);
        if self.tester.run(&[longest], conditions)?.crashed() {
            self.report.warn(Warning::DeepStack);
        }
        Ok(())
    }
}
