//! What one run is given, and how it is judged.

use super::fake::{Fake, GIVE_UP, LIMITS, SEGV, answer, open, prints, right};
use crate::Maze;
use crate::audit::Verdict::{
    MalformedOutput, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer,
};
use crate::audit::plan::records;
use crate::audit::subject::Build::{Optimised, Sanitized};
use crate::audit::subject::Ending::{Asleep, Exit, OverMemory, OverOutput, OverTime, Panic};
use crate::audit::subject::{Run, Usage};
use crate::audit::trial::Outcome::{Failed, Right, Unknown};
use crate::audit::trial::{Conditions, Tester};
use crate::judge::Fault;
use std::time::Duration;

#[test]
fn the_outcome_follows_from_the_ending_the_output_the_sanitizer_and_the_build() {
    let (good, crash) = (&*answer(&open(2, 2)), Failed(RuntimeError));
    // The outcomes are for the optimised build, the one with sanitizers, and that when strict.
    let table = [
        (Exit(0), good, false, [Right; 3]),
        (Exit(0), good, true, [Right, Right, crash]),
        (Exit(0), GIVE_UP, true, [Failed(WrongAnswer); 3]),
        (Exit(0), "2\n", false, [Failed(MalformedOutput); 3]),
        (Exit(1), good, true, [crash, Right, crash]),
        (Exit(1), good, false, [crash, Right, Right]),
        (SEGV, "", true, [crash; 3]),
        (SEGV, "", false, [crash, Unknown, Unknown]),
        (Panic, "", false, [crash, Unknown, Unknown]),
        (OverTime, good, false, [Failed(TimeLimit), Unknown, Unknown]),
        (Asleep, "", false, [Failed(TimeLimit), Unknown, Unknown]),
        (OverMemory, "", true, [Failed(MemoryLimit), Unknown, Unknown]),
        (OverOutput, "", false, [Failed(OutputLimit); 3]),
    ];
    for (ending, output, trips, expected) in table {
        let text = output.to_owned();
        let fake =
            Fake::new(move |_| if trips { prints(&*text).trips() } else { prints(&*text) }.ends(ending));
        let outcomes = [(Optimised, false), (Sanitized, false), (Sanitized, true)].map(|(build, strict)| {
            Tester::new(&fake, LIMITS, strict).run(&[open(2, 2)], Conditions::of(build)).unwrap().outcome
        });
        assert_eq!(outcomes, expected, "{ending:?}, {output:?}, {trips}");
    }
}

#[test]
fn the_limits_grow_with_a_file_but_never_for_one_maze() {
    let fake = Fake::new(right);
    let limits = |mazes: &[Maze]| fake.tester().run(mazes, Conditions::of(Optimised)).unwrap().limits;
    assert_eq!(limits(&[records::longest()]), LIMITS);
    let larger = limits(&vec![records::longest(); 6]);
    assert!(larger.time > LIMITS.time && larger.memory > LIMITS.memory);
}

#[test]
fn work_and_sleep_are_spent_but_waiting_for_a_processor_is_not() {
    let [cpu, asleep, wall] = [30, 4, 900].map(Duration::from_millis);
    let fake = Fake::new(move |mazes| Run { usage: Usage { cpu, asleep, wall, memory: 0 }, ..right(mazes) });
    let tester = fake.tester();
    for total in [34, 68] {
        tester.run(&[open(2, 2)], Conditions::of(Optimised)).unwrap();
        assert_eq!(tester.spent(), Duration::from_millis(total));
    }
}

#[test]
fn only_a_line_that_a_bad_ending_cut_off_is_dropped() {
    let judged = |output: &str, ending| {
        let output = output.to_owned();
        let fake = Fake::new(move |_| prints(&*output).ends(ending));
        let trial = fake.tester().run(&[open(2, 2), open(2, 2)], Conditions::of(Optimised)).unwrap();
        (String::from_utf8(trial.run.output).unwrap(), trial.rejection.map(|wrong| wrong.fault))
    };
    let one = answer(&open(2, 2));
    let (cut, whole) = (format!("{one}It ta"), format!("{one}{}", one.trim_end()));
    assert_eq!(judged(&cut, SEGV), (one, Some(Fault::TooFewCases)));
    assert_eq!(judged("It ta", SEGV).0, "");
    assert_eq!(judged(&cut, Exit(0)).0, cut);
    assert_eq!(judged(&whole, SEGV), (whole, None));
}
