//! What a whole audit reports, and how that reads.

use super::fake::{Fake, GIVE_UP, LIMITS, MIB, SEGV, open, prints, right};
use crate::audit::subject::{Build, Ending, Run, last_lines, printable};
use crate::audit::{Activity, Audit, Failure, Stage, Warning};
use crate::{Batch, Maze};
use std::time::Duration;

fn replay(fake: Fake) -> Audit {
    Audit::of(fake, LIMITS).input(Batch::new(vec![open(2, 2)]).unwrap())
}

fn failure(audit: Audit) -> Failure {
    audit.run().unwrap().failure.expect("the fault is found")
}

#[test]
fn each_ending_has_its_verdict_and_message() {
    type Behaviour = fn(&[Maze]) -> Run;
    let table: [(Behaviour, &str); 9] = [
        (|_| prints("").ends(SEGV), "runtime-error: it was killed by SIGSEGV"),
        (|_| prints("").ends(Ending::Exit(2)).says("Error: no"), "runtime-error: it exited with code 2"),
        (
            |_| prints("").ends(Ending::Exit(1)).says("in main\nIndexError: list index"),
            "runtime-error: it exited with code 1 after IndexError",
        ),
        (|mazes| right(mazes).ends(Ending::Panic), "runtime-error: it panicked, though its output was right"),
        (|_| prints("").takes(1001), "time-limit: it ran for more than 1 s"),
        (|_| prints("").ends(Ending::Asleep), "time-limit: it sleeps or waits, and does not end"),
        (|_| prints("").holds(33 * MIB), "memory-limit: it needs more than 32 MiB"),
        (|_| prints("").ends(Ending::OverMemory).holds(32 * MIB), "memory-limit: it ran out of heap"),
        (|_| prints("").ends(Ending::OverOutput), "output-limit: it prints far more than a right answer has"),
    ];
    for (behaviour, first_line) in table {
        assert_eq!(failure(replay(Fake::new(behaviour))).to_string().lines().next(), Some(first_line));
    }
}

#[test]
fn an_output_that_was_only_cut_short_has_no_wrong_line() {
    let has_one = |output: &'static str, ending| {
        failure(replay(Fake::new(move |_| prints(output).ends(ending)))).rejection.is_some()
    };
    assert_eq!(
        [has_one("", SEGV), has_one(GIVE_UP, SEGV), has_one("", Ending::Exit(0))],
        [false, true, true]
    );
}

#[test]
fn a_sanitizer_fails_only_a_strict_audit_and_replaces_standard_error() {
    let audit = || {
        replay(Fake::by_build(|mazes, build| match build {
            Build::Sanitized => right(mazes).trips().says("a long trace"),
            _ => right(mazes),
        }))
    };
    let report = audit().run().unwrap();
    assert!(report.failure.is_none() && matches!(report.warnings[..], [Warning::Sanitizer { .. }]));
    let text = failure(audit().strict(true)).to_string();
    assert!(text.starts_with("runtime-error: a sanitizer reports an error"), "{text}");
    assert!(text.contains("sanitizer: a.c:3: overflow") && !text.contains("a long trace"), "{text}");
}

#[test]
fn a_replay_is_not_prolonged_by_a_duration() {
    let report = replay(Fake::crashes_if(|maze| maze.rows() > 2)).duration(Duration::MAX).run().unwrap();
    assert_eq!(report.tried, [(Stage::Given, 1)]);
}

#[test]
fn progress_ends_with_shrinking_and_explaining() {
    let (audit, mut told) = (Audit::of(Fake::crashes_if(|maze| maze.rows() == 3), LIMITS), Vec::new());
    audit.run_with(|now| told.push(now.doing)).unwrap();
    assert_eq!(told[0], Activity::Trying(Stage::Sample));
    assert!(told.ends_with(&[Activity::Shrinking, Activity::Explaining]), "{told:?}");
}

#[test]
fn other_peoples_text_is_cut_to_its_last_lines_and_200_bytes() {
    assert_eq!(last_lines("a\nb\tc\nd\n\n", 2), "b    c\nd");
    let line = "a".repeat(200);
    assert_eq!([printable(&line), printable(&format!("{line}b"))], [line.clone(), line + "..."]);
}
