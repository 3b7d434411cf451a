//! Claims about the judge and the certificate check.

use super::reads::splits;
use super::reference::{fastest, is_right, spell, steps, time_of};
use crate::check::check;
use crate::generate::dice::Dice;
use crate::input::parse;
use crate::judge::{Fault, Judge, JudgeError, Optimum, Rejection};
use crate::maze::{Maze, Pos};
use crate::oracle::certificate::{UNREACHED, lower_bound};
use crate::oracle::relax;
use crate::solve::Solver;
use crate::text::escape;
use std::io::Read;

/// The judge accepts `output` exactly when [`is_right`] does, however the reads are split and with
/// or without its shortcut for clean lines. A rejection quotes its line, and is safe to print.
pub fn judge_matches_its_twin(mazes: &[Maze], output: &[u8]) {
    let verdict = check(mazes, output);
    let shown = || format!("{mazes:?}\n{}", output.escape_ascii());
    assert_eq!(verdict.is_ok(), is_right(mazes, output), "{verdict:?}{}", shown());

    let mut solver = Solver::new();
    let optima: Vec<_> = mazes.iter().map(|maze| solver.certify(maze).expect("certified").0).collect();
    for pieces in splits(output) {
        assert_eq!(judged(&optima, pieces, None), verdict, "{}", shown());
    }
    let mut trail = Vec::new();
    assert_eq!(judged(&optima, output, Some(&mut trail)), verdict, "{}", shown());

    // In UTF-16 the lines cannot be found byte by byte.
    let Ok(text) = str::from_utf8(output) else {
        return verdict.err().iter().for_each(assert_printable);
    };
    let mut plain_trail = Vec::new();
    let plain = judged(&optima, text.replace('\n', " \n").as_bytes(), Some(&mut plain_trail));
    assert_eq!((&plain, plain_trail), (&verdict, trail), "{}", shown());
    if let Err(rejection) = verdict {
        assert_printable(&rejection);
        assert!(rejection.case <= mazes.len() as u64, "{rejection:?}{}", shown());
        let mut lines = text.strip_prefix('\u{feff}').unwrap_or(text).lines();
        let line = lines.nth(rejection.line as usize - 1).unwrap_or_default().trim_ascii_end();
        let quoted = rejection.text.as_deref().unwrap_or_default();
        assert!(line.len() > 150 || quoted == escape(line.as_bytes()), "{rejection:?}{}", shown());
    }
}

/// As [`judge_matches_its_twin`], on raw bytes: an input, a line `==`, and an output.
///
/// Where the bytes hold no such input, all of them are judged against one fixed maze.
pub fn judge_survives(bytes: &[u8]) {
    let divided = bytes.array_windows().position(|window| window == b"\n==\n");
    match divided.and_then(|at| Some((parse(&bytes[..at]).ok()?, &bytes[at + 4..]))) {
        Some((mazes, output)) => judge_matches_its_twin(&mazes, output),
        None => judge_matches_its_twin(&[Maze::new(2, 3, ".1X1.2").expect("a maze")], bytes),
    }
}

fn judged(
    optima: &[Optimum<&Maze>],
    output: impl Read,
    mut trail: Option<&mut Vec<Pos>>,
) -> Result<(), Rejection> {
    let mut judge = Judge::new(output);
    let cases = optima.iter().try_for_each(|optimum| match &mut trail {
        Some(trail) => judge.trace(optimum, trail),
        None => judge.case(optimum),
    });
    cases.and_then(|()| judge.finish()).map_err(|error| match error {
        JudgeError::Rejected(rejection) => rejection,
        error => panic!("there is no verdict: {error}"),
    })
}

fn assert_printable(rejection: &Rejection) {
    let (message, text) = (format!("{rejection:?}"), rejection.text.as_deref().unwrap_or_default());
    assert!(message.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')), "{}", message.escape_debug());
    assert!(text.get(rejection.span.clone()).is_some(), "the span is off the line: {message}");
    assert!(message.len() < 4000, "the message grows with the output: {message}");
}

/// Of all the simple paths through a small maze, the judge accepts the fastest and calls the rest slow.
pub fn only_fastest_routes_are_accepted(maze: &Maze) {
    fn extend(maze: &Maze, path: &mut Vec<Pos>, fastest: Option<u32>) {
        if let Some((taken, fastest)) = time_of(maze, path).zip(fastest) {
            let fault = check(std::slice::from_ref(maze), spell(maze, Some(path))).err().map(|it| it.fault);
            let slow = Fault::Slow { taken: taken.into(), fastest };
            return assert_eq!(fault, (taken != fastest).then_some(slow), "{path:?}{maze:?}");
        }
        for (to, _) in steps(maze, path[path.len() - 1]) {
            if !path.contains(&to) {
                path.push(to);
                extend(maze, path, fastest);
                path.pop();
            }
        }
    }
    extend(maze, &mut vec![Pos::START], fastest(maze));
}

/// The true times pass the certificate check. Once `seed` has tampered with them, they pass exactly
/// when they keep its rule, and never show more than the fastest time.
pub fn certificate_never_claims_too_much(maze: &Maze, seed: u64) {
    let mut labels = relax::times(maze).expect("the maze fits the oracle's budget");
    let truth = labels[labels.len() - 1];
    assert_eq!(lower_bound(maze, &labels), Ok(fastest(maze)), "{maze:?}");

    let mut dice = Dice::new(seed);
    let place = [dice.below(labels.len()), labels.len() - 1][dice.below(2)];
    let pivot = labels[place];
    match dice.below(6) {
        0 => labels[place] = pivot.wrapping_add(1),
        1 => labels[place] = pivot.wrapping_sub(1),
        2 => labels[place] = UNREACHED,
        3 => labels.iter_mut().for_each(|label| *label = pivot.min(*label)),
        4 => labels.iter_mut().for_each(|label| *label = label.saturating_add((*label >= pivot).into())),
        _ => labels.iter_mut().filter(|label| **label >= pivot).for_each(|label| *label = UNREACHED),
    }
    let label = |at: Pos| u64::from(labels[maze.index(at)]);
    let open = (0..labels.len()).filter(|&index| maze.cells()[index] != b'X');
    let mut open = open.map(|index| Pos { row: index / maze.cols(), col: index % maze.cols() });
    let holds = |at| steps(maze, at).all(|(to, cost)| label(to) <= label(at) + u64::from(cost));
    let bound = lower_bound(maze, &labels);
    assert_eq!(bound.is_ok(), labels[0] == 0 && open.all(holds), "{labels:?}{maze:?}");
    assert!(!bound.is_ok_and(|bound| bound.unwrap_or(UNREACHED) > truth), "{labels:?}{maze:?}");
}
