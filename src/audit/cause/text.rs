//! Causes in how a program reads, prints and ends, and not in its search.

use super::{Finding, Probe};
use crate::audit::subject::Ending;
use crate::check;
use crate::judge::Fault;

pub(super) fn exit_code(probe: &Probe) -> Finding {
    let run = &probe.failure.run;
    let only_the_code =
        matches!(run.ending, Ending::Exit(1..)) && probe.fault().is_none() && run.stderr.is_empty();
    Ok(only_the_code.then(|| "only the exit code is wrong, and most judges want 0: `return 0`".to_owned()))
}

pub(super) fn redirected(probe: &Probe) -> Finding {
    let silent = probe.failure.run.output.is_empty() && probe.examiner.subject.clues().calls_freopen;
    Ok(silent.then(|| {
        "it printed nothing, and the source calls freopen: a judge uses stdin and stdout".to_owned()
    }))
}

/// Drops all that is no part of a transcript, and judges the rest.
pub(super) fn stray_text(probe: &Probe) -> Finding {
    if probe.failure.run.ending != Ending::Exit(0) || probe.fault().is_none() {
        return Ok(None);
    }
    let mut kept = String::new();
    for line in String::from_utf8_lossy(&probe.failure.run.output).lines() {
        let is_second = line.split_once("s:").is_some_and(|(number, _)| number.parse::<u32>().is_ok());
        let start = ["It takes", "God please", "FINISH"].iter().find_map(|opening| line.find(opening));
        if let Some(start) = start.or(is_second.then_some(0)) {
            kept.extend([&line[start..], "\n"]);
        }
    }
    let cause =
        "the output is right once the extra text is taken out: a prompt, debug output or a blank line?";
    Ok(check(probe.failure.input.mazes(), kept).is_ok().then(|| cause.to_owned()))
}

/// Whether all goes well until the input ends. A stuck program may hold its last answers in a
/// buffer, so it is given enough copies of the maze to push the earlier ones out.
pub(super) fn no_end(probe: &Probe) -> Finding {
    const COPIES: usize = 1000;
    let failure = probe.failure;
    let Some(maze) = failure.lone_maze().filter(|maze| maze.cells().len() <= 16) else { return Ok(None) };
    let cause = match (failure.run.ending, probe.fault()) {
        (Ending::Exit(1), None)
            if ["EOFError", "NoSuchElementException"]
                .iter()
                .any(|name| failure.run.stderr.contains(name)) =>
        {
            "it answers rightly, and then reads past the end of the input: is the end of input tested?"
        }
        (Ending::Asleep, None) => "it answers rightly, and then waits: a pause before the end?",
        (Ending::Exit(0) | Ending::OverOutput, Some(Fault::ExtraText)) | (Ending::OverTime, None) => {
            if failure.run.ending == Ending::Exit(0) && !answers_again(&failure.run.output) {
                return Ok(None);
            }
            "it answers rightly, and goes on after the input has ended: is the end of input tested?"
        }
        (Ending::OverTime, Some(_)) => {
            let copies = probe.run(&vec![maze.clone(); COPIES])?;
            let has_ended = copies.run.ending == Ending::Exit(0);
            if has_ended || copies.rejection.is_some_and(|wrong| wrong.case < COPIES as u64 / 2) {
                return Ok(None);
            }
            "it answers many copies of this maze rightly, and then never ends: is the end of input tested?"
        }
        _ => return Ok(None),
    };
    Ok(Some(cause.to_owned()))
}

fn answers_again(output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    output.matches("It takes").chain(output.matches("God please")).count() > 1
}
