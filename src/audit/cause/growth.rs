//! Causes that need size: a buffer that is outgrown, or work that explodes.

use super::{Finding, Probe};
use crate::generate::{Family, Recipe, mended};
use crate::judge::Fault;
use crate::{Maze, solve};
use std::time::Duration;

/// The failing maze, unless the failure is an overrun, which is dear to probe.
fn cheap_failure<'a>(probe: &Probe<'a>) -> Option<&'a Maze> {
    probe.failure.lone_maze().filter(|_| !probe.failure.overran())
}

fn drawn(family: Family, rows: usize, cols: usize) -> Maze {
    Recipe::new(family, rows, cols, 0).build().expect("the sides are official")
}

/// The same maze with weaker monsters on its fastest route, which then takes `seconds`, or as near
/// as it can. No other route gains more than that one does.
fn lightened(maze: &Maze, seconds: u32) -> Maze {
    let mut cells = maze.cells().to_vec();
    if let Some(route) = solve(maze) {
        let mut excess = route.seconds().saturating_sub(seconds);
        for at in route.cells() {
            let cell = &mut cells[maze.index(at)];
            let fight = u32::from(cell.saturating_sub(b'0'));
            let cut = fight.min(excess);
            (*cell, excess) = (b".123456789"[(fight - cut) as usize], excess - cut);
        }
    }
    Maze::new(maze.rows(), maze.cols(), cells).expect("only monsters have changed")
}

/// Bisects on the route's time, with the maze's size and traps held still.
pub(super) fn long_time(probe: &Probe) -> Finding {
    let (mut right, mut wrong) = (probe.failure.longest.steps as u32, probe.failure.longest.seconds);
    let Some(maze) = cheap_failure(probe).filter(|_| wrong >= 100 && wrong > probe.passed.seconds) else {
        return Ok(None);
    };
    if !probe.is_right_on(&lightened(maze, right))? {
        return Ok(None);
    }
    while right + 1 < wrong {
        let middle = right.midpoint(wrong);
        *if probe.is_right_on(&lightened(maze, middle))? { &mut right } else { &mut wrong } = middle;
    }
    if right < probe.passed.seconds || probe.is_right_on(&drawn(Family::Diagonal, 100, 100))? {
        return Ok(None);
    }
    let guess = match probe.fault() {
        _ if [127, 255, 32_767, 65_535].contains(&right) => "too narrow an integer",
        Some(Fault::GaveUp { .. }) => "too small an infinity",
        _ => "a fixed array, or deep recursion",
    };
    Ok(Some(format!("right up to {right} seconds and wrong above: {guess}? A route can take 65,400")))
}

/// Looks for a bound on one side, on a strip that is too thin to be hard in any other way.
pub(super) fn long_side(probe: &Probe) -> Finding {
    let Some(maze) = probe.failure.lone_maze() else { return Ok(None) };
    let (side, name) = (maze.rows(), "rows").max((maze.cols(), "columns"));
    let strip = |long, short| match name {
        "rows" => drawn(Family::Empty, long, short),
        _ => drawn(Family::Empty, short, long),
    };
    let bounded =
        side >= 8 && !probe.is_right_on(&strip(side, 2))? && probe.is_right_on(&strip(side - 1, 4))?;
    Ok(bounded.then(|| {
        format!(
            "on open floor it is right with {} {name} and wrong with {side}: an array too small?",
            side - 1
        )
    }))
}

pub(super) fn long_route(probe: &Probe) -> Finding {
    let (steps, passed) = (probe.failure.longest.steps, probe.passed.steps);
    let Some(maze) = cheap_failure(probe).filter(|_| steps >= 100 && steps > passed && passed > 0) else {
        return Ok(None);
    };
    let length_matters = probe.is_right_on(&drawn(Family::Digits, maze.rows(), maze.cols()))?
        && !probe.is_right_on(&lightened(maze, 0))?
        && !probe.is_right_on(&drawn(Family::Diagonal, 100, 100))?;
    Ok(length_matters.then(|| {
        format!(
            "right on routes of up to {passed} steps and on an open maze of this size, and wrong on \
             {steps} steps: a fixed array, or deep recursion?"
        )
    }))
}

/// Times ever larger corners of the maze. Eightfold within six steps is steeper than any likely
/// power of the side, and a step in between rules out a sudden endless loop.
pub(super) fn explosion(probe: &Probe) -> Finding {
    let Some(maze) = probe.failure.lone_maze().filter(|_| probe.failure.overran()) else { return Ok(None) };
    let (examiner, mut times) = (probe.examiner, Vec::new());
    let deadline = examiner.spent() + examiner.limits.time * 4;
    for side in 2..=maze.rows().max(maze.cols()) {
        let (rows, cols) = (maze.rows().min(side), maze.cols().min(side));
        let cells =
            maze.cells().chunks(maze.cols()).take(rows).flat_map(|row| &row[..cols]).copied().collect();
        let trial = probe.run(&[mended(rows, cols, cells).expect("a corner of a maze is a maze")])?;
        if !trial.is_right() || examiner.spent() > deadline {
            break;
        }
        times.push((rows, cols, trial.run.usage.cpu));
        if trial.run.usage.cpu > examiner.limits.time / 3 {
            break;
        }
    }
    let Some(&[.., (.., between), (rows, cols, last)]) = times.get(..) else { return Ok(None) };
    let earlier = times.iter().rev().take(7).find(|(.., time)| *time * 8 <= last && *time * 3 / 2 <= between);
    Ok(earlier.filter(|_| last > Duration::from_millis(30)).map(|(few_rows, few_cols, time)| {
        format!(
            "time multiplies as the maze grows, from {} ms at {few_rows}x{few_cols} to {} ms at \
             {rows}x{cols}: are cells searched again and again?",
            time.as_millis().max(1),
            last.as_millis()
        )
    }))
}
