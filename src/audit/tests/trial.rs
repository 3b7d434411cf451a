//! What one run is given, and how it is judged.

use super::fake::{Fake, GIVE_UP, LIMITS, MIB, SEGV, answer, filled, open, prints, right};
use crate::audit::Verdict::{
    MalformedOutput, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer,
};
use crate::audit::subject::Build::{Optimised, Unoptimised};
use crate::audit::subject::Ending::{Asleep, Exit, OverMemory, OverOutput, OverTime, Panic};
use crate::audit::subject::{Run, Usage};
use crate::audit::trial::Examiner;
use crate::audit::trial::Outcome::{Failed, Right, Unknown};
use crate::judge::Fault;
use std::time::Duration;

#[test]
fn the_outcome_follows_from_the_ending_the_output_the_sanitizer_and_the_build() {
    let (good, crash) = (&*answer(&open(2, 2)), Failed(RuntimeError));
    // The outcomes are for the optimised build, the unoptimised one, and that when strict.
    let table = [
        (Exit(0), good, false, [Right; 3]),
        (Exit(0), good, true, [Right, Right, crash]),
        (Exit(0), GIVE_UP, true, [Failed(WrongAnswer); 3]),
        (Exit(0), "2\n", false, [Failed(MalformedOutput); 3]),
        (Exit(1), good, true, [crash, Right, crash]),
        (Exit(1), good, false, [crash, Right, Unknown]),
        (SEGV, "", true, [crash; 3]),
        (SEGV, "", false, [crash, Unknown, Unknown]),
        (Panic, "", false, [crash, Unknown, Unknown]),
        (OverTime, good, false, [Failed(TimeLimit), Unknown, Unknown]),
        (Asleep, "", false, [Failed(TimeLimit), Unknown, Unknown]),
        (OverMemory, "", true, [Failed(MemoryLimit), Unknown, Unknown]),
        (OverOutput, "", false, [Failed(OutputLimit); 3]),
    ];
    for (ending, output, trips, expected) in table {
        let (text, sanitizer) = (output.to_owned(), trips.then(String::new));
        let fake = Fake::new(move |_| Run { sanitizer: sanitizer.clone(), ..prints(&*text).ends(ending) });
        let outcomes =
            [(Optimised, false), (Unoptimised, false), (Unoptimised, true)].map(|(build, strict)| {
                Examiner::new(&fake, LIMITS, strict).trial(&[open(2, 2)], build).unwrap().outcome
            });
        assert_eq!(outcomes, expected, "{ending:?}, {output:?}, {trips}");
    }
}

#[test]
fn limits_grow_with_the_room_and_the_build_and_output_with_the_right_answer() {
    let (fake, mazes) = (Fake::new(right), [filled(2, 2, b'9'), open(3, 4), filled(2, 2, b'X')]);
    let trial = fake.examiner().trial_with_room(&mazes, Optimised, 3.0).unwrap();
    assert_eq!((trial.longest.seconds, trial.longest.steps, trial.lines), (20, 5, 31));
    fake.examiner().trial(&mazes, Unoptimised).unwrap();
    let asked = fake.asked.take();
    let given: Vec<_> =
        asked.iter().map(|job| (job.limits.time.as_secs(), job.limits.memory, job.output)).collect();
    assert_eq!(given, [(3, 96 * MIB, MIB + 128 * 31), (10, 1024 * MIB, MIB + 128 * 31)]);
}

#[test]
fn work_and_sleep_are_spent_but_waiting_for_a_processor_is_not() {
    let [cpu, asleep, wall] = [30, 4, 900].map(Duration::from_millis);
    let fake = Fake::new(move |mazes| Run { usage: Usage { cpu, asleep, wall, memory: 0 }, ..right(mazes) });
    let examiner = fake.examiner();
    for total in [34, 68] {
        examiner.trial(&[open(2, 2)], Optimised).unwrap();
        assert_eq!(examiner.spent(), Duration::from_millis(total));
    }
}

#[test]
fn only_a_line_that_a_bad_ending_cut_off_is_dropped() {
    let judged = |output: &str, ending| {
        let output = output.to_owned();
        let fake = Fake::new(move |_| prints(&*output).ends(ending));
        let trial = fake.examiner().trial(&[open(2, 2), open(2, 2)], Optimised).unwrap();
        (String::from_utf8(trial.run.output).unwrap(), trial.rejection.map(|wrong| wrong.fault))
    };
    let one = answer(&open(2, 2));
    let (cut, whole) = (format!("{one}It ta"), format!("{one}{}", one.trim_end()));
    assert_eq!(judged(&cut, SEGV), (one, Some(Fault::TooFewCases)));
    assert_eq!(judged("It ta", SEGV).0, "");
    assert_eq!(judged(&cut, Exit(0)).0, cut);
    assert_eq!(judged(&whole, SEGV), (whole, None));
}
