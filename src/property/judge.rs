//! Claims about the judge and the certificate check.

use super::corruption::Corruption;
use super::hash;
use super::reads::Pieces;
use super::reference::{decoded, fastest, first_wrong_line, steps, time_of};
use super::solver::certify_all;
use crate::check::check;
use crate::generate::dice::Dice;
use crate::harness::spell::spell;
use crate::input::parse;
use crate::judge::{Fault, Judge, JudgeError, Optimum, Rejection};
use crate::maze::{Maze, Pos};
use crate::oracle::certificate::{UNREACHED, lower_bound};
use crate::oracle::relax;
use crate::text::escape;
use std::io::Read;

/// The judge accepts `output` exactly when its twin does, and otherwise blames the same line. A
/// rejection quotes its line, and is safe to print.
///
/// The verdict is also the same in one other setting, which the output picks: with the reads split,
/// with the cells traced, or with a space at the end of each line.
pub fn judge_matches_its_twin(mazes: &[Maze], output: &[u8]) {
    matches_its_twin(&certify_all(mazes).0, output);
}

/// As [`judge_matches_its_twin`], on the solver's transcript with `corruption` made to it.
pub(super) fn corruption_is_judged_rightly(mazes: &[Maze], corruption: &Corruption) {
    let (optima, routes) = certify_all(mazes);
    matches_its_twin(&optima, corruption.of_routes(mazes, &routes).as_bytes());
}

fn matches_its_twin(optima: &[Optimum<&Maze>], output: &[u8]) {
    let cases = || optima.iter().map(|optimum| (optimum.maze(), optimum.seconds()));
    let shown = || {
        let input: String = cases().map(|(maze, _)| maze.to_string()).collect();
        format!("\n{input}{}", output.escape_ascii().to_string().replace("\\n", "\\n\n"))
    };
    let judge = |output: &mut dyn Read, trail| {
        judged(optima, output, trail)
            .unwrap_or_else(|error| panic!("there is no verdict: {error}{}", shown()))
    };
    let (verdict, text) = (judge(&mut &output[..], None), decoded(output));
    let blamed = verdict.as_ref().map(|rejection| rejection.line);
    assert_eq!(blamed, first_wrong_line(cases(), &text), "{verdict:?}{}", shown());

    // Bytes that are not UTF-8 are not quoted as `text` has them, and in UTF-16 a line feed is two bytes.
    let utf8 = str::from_utf8(output).ok();
    let mut dice = Dice::new(hash(0, output));
    let again = match (dice.below(4), utf8) {
        (0, Some(output)) => judge(&mut output.replace('\n', " \n").as_bytes(), None),
        (1, _) => judge(&mut &output[..], Some(Vec::new())),
        _ => judge(&mut Pieces::new(output, dice.length(5000)), None),
    };
    assert_eq!(again, verdict, "{}", shown());

    if let Some(rejection) = verdict {
        assert_printable(&rejection);
        assert!(rejection.case <= optima.len() as u64, "{rejection:?}{}", shown());
        let line = text.lines().nth(rejection.line as usize - 1).unwrap_or_default().trim_ascii_end();
        let is_quoted = rejection.text.unwrap_or_default() == escape(line.as_bytes());
        assert!(is_quoted || line.len() > 150 || utf8.is_none(), "{line:?} is not quoted{}", shown());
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

/// The rejection, if there is one. With a `trail`, the cells are traced too.
fn judged(
    optima: &[Optimum<&Maze>],
    output: impl Read,
    mut trail: Option<Vec<Pos>>,
) -> Result<Option<Rejection>, JudgeError> {
    let mut judge = Judge::new(output);
    let cases = optima.iter().try_for_each(|optimum| match &mut trail {
        Some(trail) => judge.trace(optimum, trail),
        None => judge.case(optimum),
    });
    match cases.and_then(|()| judge.finish()) {
        Ok(()) => Ok(None),
        Err(JudgeError::Rejected(rejection)) => Ok(Some(rejection)),
        Err(error) => Err(error),
    }
}

fn assert_printable(rejection: &Rejection) {
    let (message, text) = (format!("{rejection:?}"), rejection.text.as_deref().unwrap_or_default());
    // It has no early exit, so that it vectorises.
    let printable = message.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~' | b'\n'));
    assert!(printable, "{}", message.escape_debug());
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
    assert_eq!(lower_bound(maze, &labels), Ok(Some(truth).filter(|&time| time != UNREACHED)), "{maze:?}");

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
