//! The changes that measure: they grow one thing in the input, and find where the program breaks.

use super::guess::Guess;
use super::kind::CauseKind::{ExponentialTime, LongRoute, LongSide, LongTime, WindingRoute};
use super::probe::{Lead, Probe};
use crate::Maze;
use crate::audit::plan::build::{FULL, corner, drawn, family, filled, lightened, route};
use crate::audit::plan::{records, shapes};
use crate::audit::trial::Trial;
use crate::generate::Family;
use crate::generate::cells::{FLOOR, TRAP};
use crate::judge::Fault;
use std::slice;
use std::time::Duration;

/// The largest values of the integer types that are too narrow for a time.
const NARROW: [u32; 4] = [i8::MAX as u32, u8::MAX as u32, i16::MAX as u32, u16::MAX as u32];

fn steps(maze: &Maze) -> usize {
    route(maze).len().saturating_sub(1)
}

/// Looks for a bound on one side, on a strip that is too thin to be hard in any other way.
pub(super) fn long_side(probe: &Probe, maze: &Maze) -> Lead {
    let is_tall = maze.rows() > maze.cols();
    let (side, name) = if is_tall { (maze.rows(), "rows") } else { (maze.cols(), "columns") };
    let strip = |long, short| if is_tall { filled(long, short, FLOOR) } else { filled(short, long, FLOOR) };
    if side < 8 {
        return Ok(None);
    }
    let text = format!(
        "on open floor it is right with {} {name} and wrong with {side}: an array too small?",
        side - 1
    );
    let wrong_on = vec![strip(side, 2), strip(side, 5), strip(FULL, 2)];
    Guess { kind: LongSide, text, right_on: vec![strip(side - 1, 4)], wrong_on }.test(probe)
}

/// Bisects on the route's time, with the maze's size and traps held still.
pub(super) fn long_time(probe: &Probe, maze: &Maze) -> Lead {
    let (time, longest) = (probe.failure.seconds(), records::longest());
    if time < 100 || probe.is_right_on(&longest)? || !probe.is_right_on(&lightened(maze, 0))? {
        return Ok(None);
    }
    let right = probe.last_right(steps(maze) as u32, time, |time| lightened(maze, time))?;
    let guess = match probe.failure.fault() {
        _ if probe.finding.is_some() => "see the sanitizer's line",
        _ if NARROW.contains(&right) => "too narrow an integer?",
        Some(Fault::GaveUp { .. }) => "too small an infinity?",
        _ => "a fixed array, or deep recursion?",
    };
    let text = format!("right up to {right} seconds and wrong above, and a route can take 65,400: {guess}");
    let [right_on, wrong_on] =
        [right * 3 / 4, right * 2].map(|time| records::timed(time, 2).into_iter().collect());
    Guess { kind: LongTime, text, right_on, wrong_on }.test(probe)
}

/// Finds the least side at which a winding corridor fails. A straighter route with as many steps then
/// tells its length from its turns.
pub(super) fn long_route(probe: &Probe, maze: &Maze) -> Lead {
    let corridor = |kind, side: usize| lightened(&family(kind, side, side, 0), 0);
    let winding = |side: u32| corridor(Family::Diagonal, side as usize);
    if steps(maze) < 12
        || probe.is_right_on(&lightened(maze, 0))?
        || probe.is_right_on(&winding(FULL as u32))?
    {
        return Ok(None);
    }
    let side = probe.last_right(2, FULL as u32, winding)?;
    let (passing, failing) = (winding(side), winding(side + 1));
    let (right, wrong, last) = (steps(&passing), steps(&failing), side as usize - 1);
    // The corridor that passes goes on, right and then down, to the far corner of the largest maze.
    let prolonged = drawn(FULL, FULL, |row, col| match (row <= last, col <= last) {
        (true, true) => passing.cells()[row * passing.cols() + col],
        _ if row == last || (row > last && col == FULL - 1) => FLOOR,
        _ => TRAP,
    });
    let mut serpentines = (2..=FULL).map(|side| corridor(Family::Serpentine, side));
    let straighter = [Some(prolonged), serpentines.find(|maze| steps(maze) >= wrong)];
    let straighter: Vec<_> = straighter.into_iter().flatten().filter(|maze| steps(maze) >= wrong).collect();
    for maze in &straighter {
        if probe.is_right_on(maze)? {
            let text = format!(
                "wrong on a winding route of {wrong} steps, and right on a straighter one of {}: does it stop after \
                 a fixed number of sweeps?",
                steps(maze)
            );
            let fits = matches!(probe.failure.fault(), Some(Fault::Slow { .. } | Fault::GaveUp { .. }));
            return Ok((fits && right >= 12).then(|| WindingRoute.because(text)));
        }
    }
    // Without both straighter routes, only a crash rules out too few sweeps.
    let is_sure = right >= 12 && (straighter.len() == 2 || probe.failure.crashed());
    let text = format!(
        "right on a route of {right} steps and wrong on one of {wrong}, however it turns: a fixed array, or deep recursion?"
    );
    Ok(is_sure.then(|| LongRoute.because(text)))
}

/// Times ever larger corners of the maze, from 3×3 up. Time is exponential if the largest that ends
/// takes longer than many copies of one with half its cells.
pub(super) fn explosion(probe: &Probe, maze: &Maze) -> Lead {
    /// Twice the cells would cost this much more only by a fifth power of their number.
    const COPIES: usize = 32;
    const MEASURABLE: Duration = Duration::from_millis(20);
    let start_up = probe.run(&[shapes::plainest()])?;
    if !start_up.is_right() {
        return Ok(None);
    }
    let cost = |trial: &Trial| trial.run.usage.cpu.saturating_sub(start_up.run.usage.cpu);
    let mut corners: Vec<_> = (6..=2 * FULL).map(|sum| corner(maze, sum / 2, sum.div_ceil(2))).collect();
    corners.dedup();
    let mut largest = None;
    for (place, maze) in corners.iter().enumerate() {
        let trial = probe.run(slice::from_ref(maze))?;
        if !trial.is_right() {
            break;
        }
        largest = Some((place, cost(&trial)));
        if cost(&trial) > 2 * MEASURABLE.max(start_up.run.usage.cpu) {
            break;
        }
    }
    let Some((place, once)) = largest else { return Ok(None) };
    let large = &corners[place];
    let Some(small) = corners.iter().rfind(|small| small.cells().len() * 2 <= large.cells().len()) else {
        return Ok(None);
    };
    // One run may be too quick to measure, though the next size is already too slow.
    let repeats = if once < MEASURABLE { 16 } else { 1 };
    let large_cost = cost(&probe.run(&vec![large.clone(); repeats])?);
    let small_run = probe.run(&vec![small.clone(); repeats * COPIES])?;
    let explodes = large_cost >= MEASURABLE && small_run.is_right() && cost(&small_run) < large_cost;
    let text = format!(
        "time multiplies as the maze grows, more than {COPIES}-fold from {}x{} to {}x{}: are cells searched again \
         and again, or is every path tried?",
        small.rows(),
        small.cols(),
        large.rows(),
        large.cols()
    );
    Ok(explodes.then(|| ExponentialTime.because(text)))
}
