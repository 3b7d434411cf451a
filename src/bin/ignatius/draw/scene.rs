//! What a drawing shows: one maze, a fastest route, and perhaps someone's own.

use anyhow::{bail, ensure};
use ignatius::judge::{Fault, Judge, JudgeError};
use ignatius::{Cell, Maze, Pos, Rejection, Solver};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::Read;

pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// Counted from 1.
    case: u64,
    cases: usize,
    /// Empty where there is no route.
    fastest: Vec<Pos>,
    pub attempt: Option<Attempt>,
}

/// One case of someone's output.
pub struct Attempt {
    /// The cells that it legally enters, the start first.
    trail: Vec<Pos>,
    pub rejection: Option<Rejection>,
    mark: Option<Mark>,
}

/// Where an output first goes wrong.
#[derive(Clone, Copy)]
struct Mark {
    at: Pos,
    second: u64,
}

/// One picture of the maze.
pub struct Panel<'a> {
    pub title: String,
    pub route: &'a [Pos],
    pub mark: Option<Pos>,
    pub is_wrong: bool,
}

impl<'a> Scene<'a> {
    /// A case with a fastest route.
    pub fn solved(mazes: &'a [Maze], case: u64) -> anyhow::Result<Self> {
        let cases = mazes.len();
        ensure!((1..=cases as u64).contains(&case), "there is no case {case}: the input has {cases}");
        let maze = &mazes[case as usize - 1];
        let (_, route) = Solver::new().certify(maze)?;
        Ok(Self {
            maze,
            case,
            cases,
            fastest: route.iter().flat_map(|route| route.cells()).collect(),
            attempt: None,
        })
    }

    /// A case with the route that `output` gives: the one asked for, or the first that is wrong,
    /// or else the first.
    pub fn judged(mazes: &'a [Maze], output: impl Read, wanted: Option<u64>) -> anyhow::Result<Self> {
        let mut scene = Self::solved(mazes, wanted.unwrap_or(1))?;
        let (mut solver, mut judge) = (Solver::new(), Judge::new(output));
        let mut verdict = Ok(());
        let (mut shown, mut trail, mut header) = (Vec::new(), Vec::new(), 1);
        let last = wanted.map_or(mazes.len(), |case| case as usize);
        for (case, maze) in (1..).zip(&mazes[..last]) {
            trail = vec![Pos::START];
            verdict = judge.trace(&solver.certify(maze)?.0, &mut trail);
            if case == scene.case {
                shown.clone_from(&trail);
            }
            if verdict.is_err() {
                break;
            }
            header += 2 + seconds(maze, &trail);
        }
        match verdict.and_then(|()| if last == mazes.len() { judge.finish() } else { Ok(()) }) {
            Ok(()) => scene.attempt = Some(Attempt { trail: shown, rejection: None, mark: None }),
            Err(JudgeError::Io(error)) => bail!("cannot read the output: {error}"),
            Err(error @ JudgeError::Disagreement) => return Err(error.into()),
            Err(JudgeError::Rejected(rejection)) => {
                if let Some(case) = wanted.filter(|&case| case != rejection.case) {
                    bail!("the output cannot be followed as far as case {case}: {rejection}");
                }
                scene = Self::solved(mazes, rejection.case)?;
                let mark = scene.mark(&trail, &rejection, header);
                scene.attempt = Some(Attempt { trail, rejection: Some(rejection), mark });
            }
        }
        Ok(scene)
    }

    /// The wrong second, if the fault lies in one. `header` is the case's first line.
    fn mark(&mut self, trail: &[Pos], rejection: &Rejection, header: u64) -> Option<Mark> {
        let at = match rejection.fault {
            Fault::Slow { .. } => return self.first_detour(trail),
            Fault::MissingFinish | Fault::ExtraText => return None,
            Fault::IntoTrap { to } | Fault::Revisit { to } | Fault::Jump { to, .. }
                if self.maze.get(to).is_some() =>
            {
                to
            }
            _ => *trail.last()?,
        };
        (rejection.line > header).then(|| Mark { at, second: rejection.line - header })
    }

    /// The first step after which the fastest time is out of reach. The fastest route that is
    /// drawn becomes one that agrees with `trail` up to there, so that only the mistake differs.
    fn first_detour(&mut self, trail: &[Pos]) -> Option<Mark> {
        let maze = self.maze;
        let left = times_to_target(maze);
        let is_on_time = |from, to| {
            left[index(maze, from)].checked_sub(1 + fight(maze, to)) == Some(left[index(maze, to)])
        };
        let wrong = 1 + trail.array_windows().position(|&[from, to]| !is_on_time(from, to))?;
        let onward = std::iter::successors(Some(trail[wrong - 1]), |&from| {
            around(maze, from).find(|&to| is_on_time(from, to))
        });
        self.fastest = trail[..wrong - 1].iter().copied().chain(onward).collect();
        Some(Mark { at: trail[wrong], second: seconds(maze, &trail[..wrong]) + 1 })
    }

    pub fn heading(&self) -> String {
        format!(
            "Case {} of {}: {} rows, {} columns",
            self.case,
            self.cases,
            self.maze.rows(),
            self.maze.cols()
        )
    }

    pub fn panels(&self) -> Vec<Panel<'_>> {
        let title = match &self.fastest[..] {
            [] => "there is no route".to_owned(),
            route => format!("a fastest route: {} s", seconds(self.maze, route)),
        };
        let theirs = self.attempt.iter().map(|attempt| {
            let title = match attempt.rejection.as_ref().map(|rejection| &rejection.fault) {
                None if self.fastest.is_empty() => "the output: no route".to_owned(),
                None | Some(Fault::Slow { .. }) => {
                    format!("the output: {} s", seconds(self.maze, &attempt.trail))
                }
                Some(Fault::GaveUp { .. }) => "the output gives up".to_owned(),
                Some(_) => "the output, while legal".to_owned(),
            };
            let route = if attempt.trail.len() > 1 { &attempt.trail[..] } else { &[] };
            Panel {
                title,
                route,
                mark: attempt.mark.map(|mark| mark.at),
                is_wrong: attempt.rejection.is_some(),
            }
        });
        theirs.chain([Panel { title, route: &self.fastest, mark: None, is_wrong: false }]).collect()
    }

    /// Where the trouble is, or else the start.
    pub fn focus(&self) -> Pos {
        let wrong = self.attempt.as_ref().filter(|attempt| attempt.rejection.is_some());
        wrong
            .and_then(|attempt| attempt.mark.map(|mark| mark.at).or(attempt.trail.last().copied()))
            .unwrap_or(Pos::START)
    }

    /// What the mark means.
    pub fn legend(&self) -> Option<String> {
        let attempt = self.attempt.as_ref()?;
        let Mark { at, second } = attempt.mark?;
        Some(match attempt.rejection.as_ref()?.fault {
            Fault::Slow { .. } => {
                format!("second {second}, the step to {at}, is the first that no fastest route takes")
            }
            _ => format!("second {second}, at {at}, is the first that is wrong"),
        })
    }
}

impl Attempt {
    /// A slip in the format, before any step, has nothing to do with the maze.
    pub fn is_worth_drawing(&self) -> bool {
        self.trail.len() > 1
            || self.rejection.as_ref().is_some_and(|rejection| !rejection.fault.is_malformed())
    }
}

fn index(maze: &Maze, at: Pos) -> usize {
    at.row * maze.cols() + at.col
}

fn fight(maze: &Maze, at: Pos) -> u64 {
    if let Some(Cell::Monster(seconds)) = maze.get(at) { seconds.into() } else { 0 }
}

fn seconds(maze: &Maze, route: &[Pos]) -> u64 {
    route.iter().skip(1).map(|&at| 1 + fight(maze, at)).sum()
}

fn around(maze: &Maze, Pos { row, col }: Pos) -> impl Iterator<Item = Pos> {
    [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
        .into_iter()
        .map(|(row, col)| Pos { row, col })
        .filter(|&at| maze.get(at).is_some_and(|cell| cell != Cell::Trap))
}

/// The seconds still needed after each cell's fight. The solver's labels count from the start, and
/// stop early, so they cannot say this.
fn times_to_target(maze: &Maze) -> Vec<u64> {
    let (mut times, target) = (vec![u64::MAX; maze.cells().len()], maze.target());
    let mut queue = BinaryHeap::from([Reverse((0, target.row, target.col))]);
    while let Some(Reverse((time, row, col))) = queue.pop() {
        let at = Pos { row, col };
        if time < times[index(maze, at)] {
            times[index(maze, at)] = time;
            let unseen = around(maze, at).filter(|&from| times[index(maze, from)] == u64::MAX);
            queue.extend(unseen.map(|from| Reverse((time + 1 + fight(maze, at), from.row, from.col))));
        }
    }
    times
}
