//! What a drawing shows: one maze, a fastest route, and perhaps someone's own route.

use crate::judge::{Fault, Judge, JudgeError, Rejection, Unconfirmed};
use crate::maze::{Cell, Maze, Pos};
use crate::route::{Route, Step};
use crate::solve::{Solver, times_from_target};
use std::io::{self, Read};
use std::iter;

/// One case of an input, ready to draw.
pub struct Scene {
    maze: Maze,
    /// Counted from 1.
    case: u64,
    cases: u64,
    /// Empty where there is no route.
    fastest: Vec<Pos>,
    attempt: Option<Attempt>,
}

/// Why there is nothing to draw.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum SceneError {
    #[error("there is no case {case}: the input has {cases}")]
    NoSuchCase { case: u64, cases: u64 },
    #[error("the output cannot be followed as far as case {case}: {rejection}")]
    WrongEarlier { case: u64, rejection: Box<Rejection> },
    #[error("cannot read the output: {0}")]
    Io(io::Error),
    #[error(transparent)]
    Judge(Box<JudgeError>),
    #[error("internal error: {0}")]
    Solver(#[from] Unconfirmed),
}

/// One case of someone's output.
struct Attempt {
    /// The cells that it legally enters, the start first.
    trail: Vec<Pos>,
    rejection: Option<Rejection>,
    mark: Option<Mark>,
}

/// Where an output first goes wrong.
#[derive(Clone, Copy)]
struct Mark {
    at: Pos,
    second: u64,
}

/// One picture of the maze.
pub(super) struct Panel<'a> {
    pub title: String,
    pub route: &'a [Pos],
    pub mark: Option<Pos>,
    pub is_wrong: bool,
}

impl Scene {
    /// A case with a fastest route. The other mazes are counted, and not kept.
    pub fn solved(mazes: impl IntoIterator<Item = Maze>, case: u64) -> Result<Self, SceneError> {
        let (mut wanted, mut cases) = (None, 0);
        for maze in mazes {
            cases += 1;
            if cases == case {
                wanted = Some(maze);
            }
        }
        let maze = wanted.ok_or(SceneError::NoSuchCase { case, cases })?;
        let (_, route) = Solver::new().certify(&maze)?;
        Ok(Self { maze, case, cases, fastest: cells_of(route), attempt: None })
    }

    /// A case with the route that `output` gives: the `wanted` one, or the first that is wrong, or
    /// else the first. The other mazes are counted, and not kept.
    pub fn judged(
        mazes: impl IntoIterator<Item = Maze>,
        output: impl Read,
        wanted: Option<u64>,
    ) -> Result<Self, SceneError> {
        let mut cases = 0;
        let mut mazes = mazes.into_iter().fuse().inspect(|_| cases += 1);
        let scene = Self::follow(&mut mazes, output, wanted);
        mazes.for_each(drop);
        let case = wanted.unwrap_or(1);
        let scene = scene?.filter(|_| case <= cases).ok_or(SceneError::NoSuchCase { case, cases })?;
        match scene.rejection() {
            Some(rejection) if wanted.is_some_and(|case| case != scene.case) => {
                Err(SceneError::WrongEarlier { case, rejection: Box::new(rejection.clone()) })
            }
            _ => Ok(Self { cases, ..scene }),
        }
    }

    /// The first wrong case of an output, if a drawing helps to explain it. A slip in the format
    /// before any step has nothing to do with the maze, so it gives `None`.
    pub fn of_failure(mazes: &[Maze], output: &[u8]) -> Option<Self> {
        let scene = Self::judged(mazes.iter().cloned(), output, None).ok()?;
        let has_stepped = scene.attempt.as_ref()?.trail.len() > 1;
        (!scene.rejection()?.fault.is_malformed() || has_stepped).then_some(scene)
    }

    /// Judges as far as the wanted case or the first wrong one, whichever comes first.
    fn follow(
        mazes: impl Iterator<Item = Maze>,
        output: impl Read,
        wanted: Option<u64>,
    ) -> Result<Option<Self>, SceneError> {
        let (mut solver, mut judge) = (Solver::new(), Some(Judge::new(output)));
        let (mut mazes, mut shown, mut header_line) = ((1..).zip(mazes).peekable(), None, 1);
        while let (Some((case, maze)), Some(reading)) = (mazes.next(), &mut judge) {
            let (optimum, route) = solver.certify(&maze)?;
            let mut trail = vec![Pos::START];
            let mut judged = reading.trace(&optimum, &mut trail);
            if let Some(judge) = judge.take_if(|_| judged.is_ok() && mazes.peek().is_none()) {
                judged = judge.finish();
            }
            let rejection = match judged {
                Ok(()) => None,
                Err(JudgeError::Rejected(rejection)) => Some(rejection),
                Err(JudgeError::Io(error)) => return Err(SceneError::Io(error)),
                Err(error) => return Err(SceneError::Judge(Box::new(error))),
            };
            let (lines, is_wrong) = (2 + seconds(&maze, &trail), rejection.is_some());
            if is_wrong || case == wanted.unwrap_or(1) {
                let mut scene = Self { maze, case, cases: case, fastest: cells_of(route), attempt: None };
                let mark = rejection.as_ref().and_then(|wrong| scene.mark(&trail, wrong, header_line));
                shown = Some(Self { attempt: Some(Attempt { trail, rejection, mark }), ..scene });
            }
            if is_wrong || wanted == Some(case) {
                break;
            }
            header_line += lines;
        }
        Ok(shown)
    }

    /// The wrong second, if the fault lies in one. The case begins at `header_line`.
    fn mark(&mut self, trail: &[Pos], rejection: &Rejection, header_line: u64) -> Option<Mark> {
        let second = rejection.line.saturating_sub(header_line);
        let has_arrived = trail.last() == Some(&self.maze.target()) && second > seconds(&self.maze, trail);
        let at = match rejection.fault {
            Fault::Slow { .. } => return self.first_detour(trail),
            Fault::MissingFinish | Fault::ExtraText => return None,
            // This line stands where `FINISH` belongs, so it is no second of the route.
            Fault::Syntax { .. } if has_arrived => return None,
            Fault::IntoTrap { to } | Fault::Revisit { to } | Fault::Jump { to, .. }
                if self.maze.get(to).is_some() =>
            {
                to
            }
            _ => *trail.last()?,
        };
        (second > 0).then_some(Mark { at, second })
    }

    /// The first step after which the fastest time is out of reach. The fastest route that is
    /// drawn becomes one that agrees with `trail` up to there, so that only the mistake differs.
    fn first_detour(&mut self, trail: &[Pos]) -> Option<Mark> {
        let maze = &self.maze;
        let times = times_from_target(maze);
        let time = |at: Pos| u64::from(times[at.row * maze.cols() + at.col]);
        // A step keeps to a fastest route if a fastest walk back from the target takes it in reverse.
        let is_fastest = |from, to| {
            maze.get(to).is_some_and(|cell| cell != Cell::Trap) && time(from) == time(to) + cost(maze, from)
        };
        let wrong = 1 + trail.array_windows().position(|&[from, to]| !is_fastest(from, to))?;
        let onward = iter::successors(Some(trail[wrong - 1]), |&from| {
            Step::WAYS.map(|way| Step::new(way, 1).from(from)).into_iter().find(|&to| is_fastest(from, to))
        });
        self.fastest = trail[..wrong - 1].iter().copied().chain(onward).collect();
        Some(Mark { at: trail[wrong], second: seconds(maze, &trail[..wrong]) + 1 })
    }

    /// The maze that is drawn.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What is wrong with the output in this case.
    pub fn rejection(&self) -> Option<&Rejection> {
        self.attempt.as_ref()?.rejection.as_ref()
    }

    pub(super) fn heading(&self) -> String {
        let Self { maze, case, cases, .. } = self;
        format!("Case {case} of {cases}: {} rows, {} columns", maze.rows(), maze.cols())
    }

    pub(super) fn panels(&self) -> Vec<Panel<'_>> {
        let title = match &self.fastest[..] {
            [] => "there is no route".to_owned(),
            route => format!("a fastest route: {} s", seconds(&self.maze, route)),
        };
        let theirs = self.attempt.iter().map(|Attempt { trail, rejection, mark }| {
            let title = match rejection.as_ref().map(|rejection| &rejection.fault) {
                None if self.fastest.is_empty() => "the output: no route".to_owned(),
                None | Some(Fault::Slow { .. }) => format!("the output: {} s", seconds(&self.maze, trail)),
                Some(Fault::GaveUp { .. }) => "the output gives up".to_owned(),
                Some(_) => "the output's legal steps".to_owned(),
            };
            let route = if trail.len() > 1 { &trail[..] } else { &[] };
            Panel { title, route, mark: mark.map(|mark| mark.at), is_wrong: rejection.is_some() }
        });
        theirs.chain([Panel { title, route: &self.fastest, mark: None, is_wrong: false }]).collect()
    }

    /// Where the trouble is, or else the start.
    pub(super) fn focus(&self) -> Pos {
        let wrong = self.attempt.as_ref().filter(|attempt| attempt.rejection.is_some());
        wrong
            .and_then(|attempt| attempt.mark.map(|mark| mark.at).or(attempt.trail.last().copied()))
            .unwrap_or(Pos::START)
    }

    /// What the mark means.
    pub(super) fn legend(&self) -> Option<String> {
        let Mark { at, second } = self.attempt.as_ref()?.mark?;
        Some(match self.rejection()?.fault {
            Fault::Slow { .. } => {
                format!("second {second}, the step to {at}, is the first that no fastest route takes")
            }
            _ => format!("second {second}, at {at}, is the first that is wrong"),
        })
    }
}

fn cells_of(route: Option<Route>) -> Vec<Pos> {
    route.iter().flat_map(Route::cells).collect()
}

/// The seconds to step into a cell and fight there.
fn cost(maze: &Maze, at: Pos) -> u64 {
    if let Some(Cell::Monster(fight)) = maze.get(at) { 1 + u64::from(fight) } else { 1 }
}

fn seconds(maze: &Maze, route: &[Pos]) -> u64 {
    route.iter().skip(1).map(|&at| cost(maze, at)).sum()
}
