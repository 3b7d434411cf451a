//! Compares a program's answers on many small mazes with those of well-known wrong searches.

use super::{Finding, Probe};
use crate::audit::plan;
use crate::audit::subject::Ending;
use crate::generate::{Family, Recipe};
use crate::{Cell, Maze, solve};

/// A model must explain this many wrong answers, and every other answer too.
const LEAST_EXPLAINED: usize = 5;

fn mazes() -> Vec<Maze> {
    let backward = (0..20).filter_map(|seed| Recipe::new(Family::Backward, 7, 7, seed).build().ok());
    plan::random(0, 280, 2..=6).into_iter().map(|shape| shape.maze()).chain(backward).collect()
}

/// What one case of an output claims, whether or not it is legal. `None` is for no route.
#[derive(Clone, Copy)]
struct Claim {
    seconds: Option<u32>,
    steps: Option<u32>,
}

fn claims(output: &[u8]) -> Vec<Claim> {
    let mut claims = Vec::new();
    for line in String::from_utf8_lossy(output).lines() {
        if let Some(rest) = line.strip_prefix("It takes ") {
            let seconds = rest.split(' ').next().and_then(|number| number.parse().ok());
            claims.push(Claim { seconds, steps: Some(0) });
        } else if line.starts_with("God please") {
            claims.push(Claim { seconds: None, steps: None });
        } else if let Some(Claim { steps: Some(steps), .. }) = claims.last_mut() {
            *steps += u32::from(line.contains("->"));
        }
    }
    claims
}

fn fastest(maze: &Maze) -> Option<u32> {
    solve(maze).map(|route| route.seconds())
}

fn without_fights(maze: &Maze) -> Option<u32> {
    let cells: Vec<_> = maze.cells().iter().map(|&cell| if cell == b'X' { cell } else { b'.' }).collect();
    fastest(&Maze::new(maze.rows(), maze.cols(), cells).ok()?)
}

fn without_last_fight(maze: &Maze) -> Option<u32> {
    let fight = if let Some(Cell::Monster(seconds)) = maze.get(maze.target()) { seconds } else { 0 };
    Some(fastest(maze)? - u32::from(fight))
}

fn right_and_down(maze: &Maze) -> Option<u32> {
    let mut times = vec![Some(0)];
    for (index, &cell) in maze.cells().iter().enumerate().skip(1) {
        let above = index.checked_sub(maze.cols()).and_then(|above| times[above]);
        let left = times[index - 1].filter(|_| index % maze.cols() != 0);
        let before = above.into_iter().chain(left).min().filter(|_| cell != b'X');
        times.push(before.map(|time| time + 1 + u32::from(cell.saturating_sub(b'0'))));
    }
    times.pop()?
}

pub(super) fn wrong_search(probe: &Probe) -> Finding {
    type Model = (fn(&Maze) -> Option<u32>, fn(&Claim) -> Option<u32>, &'static str);
    const MODELS: [Model; 4] = [
        (without_fights, |claim| claim.seconds, "its times match a search that ignores fights"),
        (without_last_fight, |claim| claim.seconds, "its times leave out the fight on the target"),
        (right_and_down, |claim| claim.seconds, "its times match a search that only goes right and down"),
        (
            without_fights,
            |claim| claim.steps,
            "its routes have the fewest steps, like a search that ignores fights",
        ),
    ];
    let is_wrong_answer = probe.fault().is_some_and(|fault| !fault.is_malformed());
    if probe.failure.run.ending != Ending::Exit(0) || !is_wrong_answer {
        return Ok(None);
    }
    let mazes = mazes();
    let claims = claims(&probe.run(&mazes)?.run.output);
    let pairs = || mazes.iter().zip(&claims);
    let wrong = pairs().filter(|(maze, claim)| claim.seconds != fastest(maze)).count();
    if claims.len() != mazes.len() || wrong < LEAST_EXPLAINED {
        return Ok(None);
    }
    let fitting =
        MODELS.iter().find(|(model, part, _)| pairs().all(|(maze, claim)| part(claim) == model(maze)));
    Ok(fitting.map(|(.., cause)| format!("{cause}, on all {} mazes of a probe", mazes.len())))
}

pub(super) fn squares_only(probe: &Probe) -> Finding {
    let is_square = |maze: &Maze| maze.rows() == maze.cols();
    let is_small_oblong = |maze: &Maze| !is_square(maze) && maze.rows().max(maze.cols()) <= 4;
    if !probe.failure.lone_maze().is_some_and(is_small_oblong) {
        return Ok(None);
    }
    let squares: Vec<_> =
        plan::random(0, 5000, 2..=7).into_iter().map(|shape| shape.maze()).filter(is_square).collect();
    let cause =
        format!("right on {} square mazes, and wrong on this one: rows and columns mixed up?", squares.len());
    Ok(probe.run(&squares)?.is_right().then_some(cause))
}
