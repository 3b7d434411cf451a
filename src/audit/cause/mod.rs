//! Looks for a likely cause. Each probe is an experiment that could refute its own guess, and it
//! speaks only if the guess survives. Silence is better than a wrong lead.

mod growth;
mod model;
mod text;

use super::subject::{Build, Ending};
use super::trial::{Examiner, Longest, Trial};
use crate::Maze;
use crate::judge::Fault;
use std::{io, slice};

#[derive(Default)]
pub(super) struct Diagnosis {
    pub cause: Option<String>,
    pub sanitizer: Option<String>,
}

type Finding = io::Result<Option<String>>;

struct Probe<'a> {
    examiner: &'a Examiner<'a>,
    failure: &'a Trial,
    /// The same input under the other build, if there is one.
    other: Option<Trial>,
    /// The longest routes that were answered rightly before the failure.
    passed: Longest,
}

pub(super) fn diagnose(
    examiner: &Examiner,
    failure: &Trial,
    flaky: bool,
    passed: Longest,
) -> io::Result<Diagnosis> {
    if failure.overran() && !examiner.subject.can_be_stopped() {
        return Ok(Diagnosis::default());
    }
    let other = match failure.build {
        Build::Optimised => Build::Unoptimised,
        Build::Unoptimised => Build::Optimised,
    };
    // The unoptimised build would only overrun for longer, unless optimising is the trouble.
    let worthwhile = !failure.overran() || examiner.subject.clues().missing_return.is_some();
    let other =
        (worthwhile && examiner.subject.has(other)).then(|| examiner.trial(failure.input.mazes(), other));
    let probe = Probe { examiner, failure, other: other.transpose()?, passed };

    // The most telling first.
    let probes: &[fn(&Probe) -> Finding] = &[
        text::exit_code,
        text::redirected,
        missing_return,
        text::stray_text,
        text::no_end,
        earlier_case,
        growth::long_time,
        growth::explosion,
        growth::long_side,
        growth::long_route,
        builds_differ,
        model::wrong_search,
        model::squares_only,
    ];
    // An experiment on a flaky program shows nothing.
    let cause = probes.iter().filter(|_| !flaky).find_map(|test| test(&probe).transpose()).transpose()?;
    Ok(Diagnosis { cause, sanitizer: probe.sanitizer() })
}

impl Probe<'_> {
    fn run(&self, mazes: &[Maze]) -> io::Result<Trial> {
        self.examiner.trial(mazes, self.failure.build)
    }

    fn is_right_on(&self, maze: &Maze) -> io::Result<bool> {
        Ok(self.run(slice::from_ref(maze))?.is_right())
    }

    fn fault(&self) -> Option<&Fault> {
        self.failure.rejection.as_ref().map(|rejection| &rejection.fault)
    }

    fn sanitizer(&self) -> Option<String> {
        [self.failure].into_iter().chain(&self.other).find_map(|trial| trial.run.sanitizer.clone())
    }

    fn other_build_is_right(&self) -> bool {
        self.other.as_ref().is_some_and(Trial::is_right)
    }
}

fn missing_return(probe: &Probe) -> Finding {
    let optimising_breaks_it = probe.failure.build == Build::Optimised && probe.other_build_is_right();
    let warning = probe.examiner.subject.clues().missing_return.filter(|_| optimising_breaks_it);
    // A long route may only have overflowed the stack, of which the other build has more.
    Ok(warning.filter(|_| probe.failure.longest.seconds < 100).map(|warning| {
        format!("right without optimisation and wrong with it, and the compiler warns: {warning}")
    }))
}

fn builds_differ(probe: &Probe) -> Finding {
    let answers_differ = probe.other_build_is_right() && !probe.failure.overran() && probe.fault().is_some();
    let cause = match probe.failure.build {
        // A sanitizer's report says more.
        _ if !answers_differ || probe.sanitizer().is_some() => None,
        Build::Optimised => Some("right without optimisation and wrong with it: undefined behaviour?"),
        Build::Unoptimised => {
            Some("right with optimisation and wrong without it: a value that is read before it is set?")
        }
    };
    Ok(cause.map(str::to_owned))
}

fn earlier_case(probe: &Probe) -> Finding {
    let mazes = probe.failure.input.mazes();
    if !(2..=20).contains(&mazes.len()) {
        return Ok(None);
    }
    for maze in mazes {
        if !probe.is_right_on(maze)? {
            return Ok(None);
        }
    }
    let stops = probe.fault() == Some(&Fault::TooFewCases) && probe.failure.run.ending == Ending::Exit(0);
    // Two cases with a route and two without tell a missing loop from one early `return`.
    let stops_always = |cells| -> io::Result<bool> {
        let maze = Maze::new(2, 2, cells).expect("the cells are legal");
        Ok(probe.run(&[maze.clone(), maze])?.rejection.is_some_and(|wrong| wrong.fault == Fault::TooFewCases))
    };
    let cause = if stops && stops_always("....")? && stops_always(".XX.")? {
        "it answers the first case and stops: the input holds any number of cases, up to its end"
    } else if stops {
        "right on each case alone, but it stops early: a `return` or `break` in the loop over cases?"
    } else {
        "right alone, wrong after an earlier case: is something left over, or left unread?"
    };
    Ok(Some(cause.to_owned()))
}
