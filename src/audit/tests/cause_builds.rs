//! Causes that show between two builds or two cases, and when no probe may run.

use super::fake::{Fake, GIVE_UP, SEGV, answer, assert_says, filled, open, prints, right};
use crate::Maze;
use crate::audit::cause::{Diagnosis, diagnose};
use crate::audit::subject::Build::{self, Optimised, Unoptimised};
use crate::audit::subject::{Ending, Run};
use crate::audit::trial::Longest;

fn broken_in(broken: Build, run: fn(&[Maze]) -> Run) -> Fake {
    Fake::built_twice(move |mazes, build| if build == broken { run(mazes) } else { right(mazes) })
}

fn warned(mut fake: Fake) -> Fake {
    fake.clues.missing_return = Some("a.c:7: no return".to_owned());
    fake
}

fn diagnosis(fake: &Fake, build: Build, flaky: bool) -> Diagnosis {
    diagnose(&fake.examiner(), &fake.failure(&[open(2, 2)], build), flaky, Longest::default()).unwrap()
}

fn gives_up(_: &[Maze]) -> Run {
    prints(GIVE_UP)
}

fn hangs(_: &[Maze]) -> Run {
    prints("").takes(u64::MAX)
}

#[test]
fn builds_that_differ_are_told_apart() {
    let cause = |build| diagnosis(&broken_in(build, gives_up), build, false).cause;
    assert_says(cause(Optimised), "undefined behaviour?");
    assert_says(cause(Unoptimised), "read before it is set?");
}

#[test]
fn builds_do_not_differ_unless_one_answers_rightly_and_the_other_wrongly() {
    let both_wrong = Fake::built_twice(|mazes, _| gives_up(mazes));
    let right_output = broken_in(Optimised, |mazes| right(mazes).ends(SEGV));
    for fake in [both_wrong, right_output, broken_in(Optimised, hangs)] {
        assert_eq!(fake.cause(&[open(2, 2)]), None);
    }
}

#[test]
fn a_sanitizer_of_the_other_build_replaces_the_guess() {
    let fake = Fake::built_twice(|mazes, build| match build {
        Optimised => gives_up(mazes),
        Unoptimised => right(mazes).trips("a.c:3: overflow"),
    });
    let found = diagnosis(&fake, Optimised, false);
    assert_eq!((found.cause, found.sanitizer.as_deref()), (None, Some("a.c:3: overflow")));
}

#[test]
fn a_missing_return_is_blamed_only_where_optimising_breaks_a_short_route() {
    for run in [gives_up, hangs] {
        assert_says(warned(broken_in(Optimised, run)).cause(&[open(2, 2)]), "warns: a.c:7: no return");
    }
    let fake = warned(broken_in(Optimised, gives_up));
    assert_says(fake.cause(&[open(50, 51)]), "no return");
    assert_says(fake.cause(&[open(51, 51)]), "undefined behaviour?");
    let unoptimised = warned(broken_in(Unoptimised, gives_up));
    assert_says(diagnosis(&unoptimised, Unoptimised, false).cause, "read before it is set?");
    assert_eq!(warned(Fake::built_twice(|mazes, _| gives_up(mazes))).cause(&[open(2, 2)]), None);
}

#[test]
fn an_overrun_is_not_repeated_in_the_slower_build() {
    let fake = Fake::built_twice(|mazes, build| match build {
        Optimised => hangs(mazes),
        Unoptimised => panic!("the unoptimised build was run"),
    });
    assert_eq!(fake.cause(&[open(5, 5)]), None);
}

#[test]
fn a_flaky_failure_gets_no_cause() {
    assert_eq!(diagnosis(&broken_in(Optimised, gives_up), Optimised, true).cause, None);
}

#[test]
fn what_cannot_be_stopped_is_probed_unless_it_overran() {
    let ending = |ending| {
        let mut fake = Fake::new(move |mazes| right(mazes).ends(ending));
        fake.can_be_stopped = false;
        (fake.cause(&[open(2, 2)]), fake.batches())
    };
    assert_eq!(ending(Ending::OverTime), (None, vec![]));
    assert_says(ending(Ending::Exit(1)).0, "exit code");
}

#[test]
fn an_earlier_case_is_blamed_only_if_each_of_a_few_is_right_alone() {
    let stale = Fake::new(|mazes| prints(answer(&mazes[0]) + &GIVE_UP.repeat(mazes.len() - 1)));
    assert_says(stale.cause(&vec![open(2, 2); 2]), "wrong after an earlier case");
    assert_says(stale.cause(&vec![open(2, 2); 20]), "wrong after an earlier case");
    assert_eq!(stale.cause(&vec![open(2, 2); 21]), None);
    assert_eq!(Fake::gives_up_if(|maze| maze.rows() == 3).cause(&[open(2, 2), open(3, 3)]), None);
}

#[test]
fn a_missing_loop_differs_from_an_early_return_and_from_a_crash() {
    let stops_after = |last: fn(&Maze) -> bool, ending, first: Maze| {
        let fake = Fake::new(move |mazes| match mazes.iter().position(last) {
            Some(at) if at + 1 < mazes.len() => right(&mazes[..=at]).ends(ending),
            _ => right(mazes),
        });
        fake.cause(&[first, open(2, 2)])
    };
    let (done, sealed) = (Ending::Exit(0), filled(2, 2, b'X'));
    assert_says(stops_after(|_| true, done, open(2, 2)), "answers the first case and stops");
    assert_says(stops_after(|maze| maze.cells()[1] == b'X', done, sealed), "stops early");
    assert_says(stops_after(|maze| maze.cells()[1] == b'.', done, open(2, 2)), "stops early");
    assert_says(stops_after(|_| true, SEGV, open(2, 2)), "wrong after an earlier case");
}
