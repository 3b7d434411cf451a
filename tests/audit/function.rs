//! Solvers in this process.

use ignatius::audit::{Failure, Verdict};
use ignatius::{Audit, Batch, Maze, Transcript, parse, solve};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{panic, thread};

const GIVE_UP: &str = "God please help our poor hero.\nFINISH\n";

fn answer(maze: &Maze) -> String {
    Transcript::new(&[solve(maze)]).to_string()
}

fn right(input: &str) -> String {
    parse(input).unwrap().iter().map(answer).collect()
}

fn each(solver: impl Fn(&Maze) -> String + Send + Sync + 'static) -> Audit {
    Audit::new(move |input| parse(input).unwrap().iter().map(&solver).collect())
}

fn gives_up_if(condition: impl Fn(&Maze) -> bool + Send + Sync + 'static) -> Audit {
    each(move |maze| if condition(maze) { GIVE_UP.to_owned() } else { answer(maze) })
}

fn failure(audit: Audit) -> Failure {
    audit.run().unwrap().failure.expect("the fault is found")
}

fn batch(text: &str) -> Batch {
    Batch::new(parse(text).unwrap()).unwrap()
}

#[track_caller]
fn assert_cause(failure: &Failure, text: &str) {
    assert!(failure.cause.as_ref().is_some_and(|cause| cause.contains(text)), "{failure}");
}

#[test]
fn a_right_solver_passes_on_fifty_thousand_official_mazes() {
    static SEEN: AtomicUsize = AtomicUsize::new(0);
    let audit = Audit::new(|input| {
        SEEN.fetch_add(ignatius::input::validate(input.as_bytes()).unwrap() as usize, Relaxed);
        right(input)
    });
    let report = audit.run().unwrap();
    assert!(report.failure.is_none() && report.warnings.is_empty(), "{report:?}");
    assert_eq!(report.mazes(), SEEN.load(Relaxed) as u64);
    assert!(report.mazes() >= 50_000);
}

#[test]
fn ignoring_fights_is_shrunk_and_named() {
    let found = failure(each(|maze| {
        let cells: Vec<_> = maze.cells().iter().map(|&cell| if cell == b'X' { cell } else { b'.' }).collect();
        answer(&Maze::new(maze.rows(), maze.cols(), cells).unwrap())
    }));
    assert_eq!((found.verdict, found.flaky), (Verdict::WrongAnswer, false));
    assert_eq!(found.input.mazes().iter().map(|maze| maze.cells().len()).collect::<Vec<_>>(), [4]);
    assert_cause(&found, "ignores fights");
}

#[test]
fn a_fault_that_fits_no_probe_gets_no_cause() {
    let found = failure(gives_up_if(|maze| maze.cells().ends_with(b"7")));
    assert_eq!((found.input.to_string().as_str(), found.cause), ("2 2\n..\n.7\n", None));
}

#[test]
fn a_bound_on_time_is_found_to_the_second() {
    let found = failure(gives_up_if(|maze| solve(maze).is_some_and(|route| route.seconds() > 700)));
    assert_cause(&found, "right up to 700 seconds and wrong above: too small an infinity?");
}

#[test]
fn a_bound_on_a_side_is_found_to_the_cell() {
    let found = failure(gives_up_if(|maze| maze.rows() > 30));
    assert_eq!(found.input.to_string(), format!("31 2\n{}", "..\n".repeat(31)));
    assert_cause(&found, "right with 30 rows and wrong with 31");
}

#[test]
fn a_solver_for_squares_alone_is_told_so() {
    assert_cause(&failure(gives_up_if(|maze| maze.rows() > maze.cols())), "rows and columns mixed up");
}

#[test]
fn state_from_an_earlier_case_keeps_two_cases() {
    let found = failure(Audit::new(|input| {
        let mut stuck = false;
        let case = |maze| {
            stuck |= solve(maze).is_none();
            if stuck { GIVE_UP.to_owned() } else { answer(maze) }
        };
        parse(input).unwrap().iter().map(case).collect()
    }));
    assert_eq!(found.input.to_string(), "2 2\n.X\nX.\n2 2\n..\n..\n");
    assert_cause(&found, "right alone, wrong after an earlier case");
}

#[test]
fn one_case_only_and_stray_text_are_malformed_and_named() {
    let one_case = failure(Audit::new(|input| answer(&parse(input).unwrap()[0])));
    assert_cause(&one_case, "answers the first case and stops");
    let prompt = failure(each(|maze| format!("Maze? {}", answer(maze))));
    assert_cause(&prompt, "extra text");
    assert_eq!([one_case.verdict, prompt.verdict], [Verdict::MalformedOutput; 2]);
}

#[test]
fn a_panic_fails_the_assertion_with_its_place_and_the_input() {
    let run = || {
        each(|maze| if maze.cols() > 2 { panic!("too \x1b[2Jwide") } else { answer(maze) }).assert_passes()
    };
    let message = *panic::catch_unwind(run).unwrap_err().downcast::<String>().unwrap();
    for part in ["runtime-error: it panicked", "function.rs:", "too \\u{1b}[2Jwide", "\n2 3\n...\n...\n"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    static FAILED: AtomicBool = AtomicBool::new(false);
    let found = failure(gives_up_if(|_| !FAILED.swap(true, Relaxed)));
    assert!(found.flaky && found.message.contains("flaky") && found.cause.is_none(), "{found}");
}

#[test]
fn a_hang_is_a_time_limit() {
    let hang = Audit::new(|_| {
        loop {
            thread::park();
        }
    });
    let found = failure(hang.time_limit(Duration::from_millis(20)));
    assert_eq!((found.verdict, found.input.mazes().len()), (Verdict::TimeLimit, 1));
}

#[test]
fn a_seed_fixes_the_report_and_another_changes_the_mazes() {
    let report = |seed| {
        let report = gives_up_if(|maze| maze.cells().ends_with(b"8X47")).seed(seed).run().unwrap();
        (report.failure.as_ref().map(Failure::to_string), report.tried)
    };
    assert_eq!(report(1), report(1));
    assert_ne!(report(1).1, report(2).1);
}

#[test]
fn a_replay_tries_only_its_input_and_changes_no_cell() {
    let audit = || gives_up_if(|maze| maze.cols() == 3);
    let report = audit().input(batch("2 2\n..\n..\n")).run().unwrap();
    assert_eq!((report.mazes(), report.failure.is_none()), (1, true));
    let found = failure(audit().input(batch("2 2\n..\n..\n2 3\n.12\n345\n")));
    assert_eq!(found.input, batch("2 3\n.12\n345\n"));
}

#[test]
fn a_longer_hunt_goes_on_past_the_usual_mazes() {
    static SEEN: AtomicUsize = AtomicUsize::new(0);
    let audit = gives_up_if(|_| SEEN.fetch_add(1, Relaxed) > 56_000).duration(Duration::from_mins(5));
    let report = audit.run().unwrap();
    assert_eq!((report.tried.last().unwrap().0, report.failure.is_some()), ("a longer hunt", true));
}
