//! Causes in how a program starts and ends, and not in its search.

use super::kind::CauseKind::{self, DeepRecursion, EndOfInput};
use super::lines::{self, Line};
use super::probe::{Lead, Probe};
use crate::audit::plan::records;
use crate::audit::reduce::AMPLE_STACK;
use crate::audit::subject::{Build, Ending};
use crate::audit::trial::Conditions;
use crate::judge::Fault;

/// Causes that the failing run shows by itself.
pub(super) fn plain_to_see(probe: &Probe) -> Lead {
    let (failure, run) = (probe.failure, &probe.failure.run);
    let wrong_text = failure.wrong_line().and_then(|wrong| wrong.text.as_deref());
    let last_text = || {
        String::from_utf8_lossy(
            run.output.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default(),
        )
    };
    let (kind, text) = match (run.ending, failure.fault()) {
        (Ending::Exit(1..), None) if run.stderr.is_empty() => {
            (CauseKind::ExitCode, "only the exit code is wrong, and most judges want 0: `return 0`")
        }
        _ if run.output.is_empty() && probe.tester.subject.clues().calls_freopen => (
            CauseKind::Redirected,
            "it printed nothing, and the source calls freopen: a judge uses stdin and stdout",
        ),
        (Ending::OverOutput, Some(Fault::FightTooLong { .. }))
            if matches!(Line::read(&last_text()), Line::Fight { .. }) =>
        {
            (CauseKind::EndlessFight, "it prints a fight until it is stopped: is the fight counted down?")
        }
        _ if wrong_text.is_some_and(|text| Line::read(text).steps_below_zero()) => (
            CauseKind::NegativeIndex,
            "it steps to a row or column below 0: is that tested? In Python, index -1 is the last item",
        ),
        _ => return Ok(None),
    };
    Ok(Some(kind.because(text)))
}

pub(super) fn deep_recursion(probe: &Probe) -> Lead {
    let failure = probe.failure;
    if !failure.crashed() || failure.build != Build::Optimised {
        return Ok(None);
    }
    // Python counts its calls, whatever the stack. An endless recursion would fail on the sample too.
    if failure.run.stderr.contains("RecursionError") {
        let text = "right on the sample, and past Python's limit on recursion here: a route can have thousands of steps";
        return Ok(probe
            .run(&records::parsed(records::SAMPLE))?
            .is_right()
            .then(|| DeepRecursion.because(text)));
    }
    let is_cured = probe.tester.subject.stack().is_some()
        && probe.tester.run(failure.mazes(), probe.conditions().with_stack(AMPLE_STACK))?.is_right();
    let text = format!(
        "right with {} MiB of stack: its recursion is too deep, or its frames too large",
        AMPLE_STACK >> 20
    );
    Ok(is_cured.then(|| DeepRecursion.because(text)))
}

/// Whether all goes well until the input ends.
pub(super) fn end_of_input(probe: &Probe) -> Lead {
    const COPIES: usize = 1000;
    let (failure, run) = (probe.failure, &probe.failure.run);
    let goes_on = run.ending != Ending::Exit(0) || failure.fault() == Some(&Fault::ExtraText);
    let Some(maze) = failure.lone_maze().filter(|maze| goes_on && maze.cells().len() <= 16) else {
        return Ok(None);
    };
    // A program that takes `0 0` for a maze prints an answer to it, and so is not right here.
    if probe.tester.run(failure.mazes(), Conditions { suffix: "0 0\n", ..probe.conditions() })?.is_right() {
        let text = "right once `0 0` follows the last case: this input has no such line, and simply ends";
        return Ok(Some(EndOfInput.because(text)));
    }
    let reads_on =
        ["EOFError", "NoSuchElementException", "StopIteration"].iter().any(|name| run.stderr.contains(name));
    let text = match (run.ending, failure.fault()) {
        (Ending::Exit(1), None) if reads_on => {
            "it answers rightly, and then reads past the end of the input: is the end of input tested?"
        }
        (Ending::Asleep, None) => "it answers rightly, and then waits: a pause before the end?",
        (Ending::OverTime, None) => "it answers rightly, and then never ends: is the end of input tested?",
        (_, Some(Fault::ExtraText)) if lines::cases(&run.output[..run.output.len().min(4096)]).len() > 1 => {
            "it answers rightly, and goes on after the input has ended: is the end of input tested?"
        }
        // A stuck program may hold its last answers in a buffer, so more copies push the first ones out.
        (Ending::OverTime, Some(_)) => match probe.run(&vec![maze.clone(); COPIES])? {
            copies if copies.overran() && copies.answered() > COPIES * 3 / 4 => {
                "it answers many copies of this maze rightly, and then never ends: is the end of input tested?"
            }
            _ => return Ok(None),
        },
        _ => return Ok(None),
    };
    Ok(Some(EndOfInput.because(text)))
}
