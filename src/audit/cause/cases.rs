//! Causes that need more than one case.

use super::kind::CauseKind::{CaseCount, EarlierCase, InputSize, StopsEarly};
use super::probe::{Lead, Probe};
use crate::Maze;
use crate::audit::plan::build::filled;
use crate::audit::subject::Ending;
use crate::generate::cells::{FLOOR, TRAP};
use crate::judge::Fault;
use std::io;

/// Each of so few cases can be tried alone. With more, or with more bytes, the file counts as large.
const FEW_CASES: usize = 20;
const FEW_BYTES: u64 = 30_000;

pub(super) fn find(probe: &Probe) -> Lead {
    let (failure, mazes) = (probe.failure, probe.failure.mazes());
    for maze in mazes.iter().rev().take(FEW_CASES) {
        if !probe.is_right_on(maze)? {
            return Ok(None);
        }
    }
    if mazes.len() > FEW_CASES || failure.input_bytes > FEW_BYTES {
        return large_file(probe);
    }
    let stops = failure.fault() == Some(&Fault::TooFewCases) && failure.run.ending == Ending::Exit(0);
    // Two cases with a route and two without tell a missing loop from one early `return`.
    let stops_after = |cell| -> io::Result<bool> {
        Ok(probe.run(&vec![filled(2, 2, cell); 2])?.fault() == Some(&Fault::TooFewCases))
    };
    Ok(Some(if stops && stops_after(FLOOR)? && stops_after(TRAP)? {
        StopsEarly.because(
            "it answers the first case and stops: the input holds any number of cases, up to its end",
        )
    } else if stops {
        StopsEarly.because(
            "right on each case alone, but it stops early: a `return` or `break` in the loop over cases?",
        )
    } else {
        EarlierCase
            .because("right alone, wrong after an earlier case: is something left over, or left unread?")
    }))
}

/// Replaces the earlier cases by ones that keep only their number, and then by ones that keep their bytes.
fn large_file(probe: &Probe) -> Lead {
    let failure = probe.failure;
    let (last, earlier) = failure.mazes().split_last().expect("an input has a case");
    let fails_after = |stand_in: &dyn Fn(&Maze) -> Maze| -> io::Result<bool> {
        let mazes: Vec<_> = earlier.iter().map(stand_in).chain([last.clone()]).collect();
        let trial = probe.run(&mazes)?;
        Ok(trial.has_failed() && trial.overran() == failure.overran())
    };
    let (kind, guess) = if fails_after(&|_| filled(2, 2, TRAP))? {
        (
            CaseCount,
            "only the number of cases matters: a counter or a stamp that wraps round, or an array of cases?",
        )
    } else if fails_after(&|maze| filled(maze.rows(), maze.cols(), TRAP))? {
        (
            InputSize,
            "only the bytes before it matter: a buffer for the whole input, or a number cut by a buffer's edge?",
        )
    } else {
        (
            EarlierCase,
            "something grows from case to case: a buffer for the whole output, or a queue that is never emptied?",
        )
    };
    let (cases, bytes, lines) = (failure.mazes().len(), failure.input_bytes, failure.lines());
    Ok(Some(kind.because(format!(
        "its last case is right alone, and wrong in this file of {cases} cases, {bytes} bytes and {lines} lines of \
         output (the statement sets no limit on these); {guess}"
    ))))
}
