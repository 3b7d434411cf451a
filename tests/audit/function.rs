//! Solvers in this process.

use ignatius::audit::{Failure, Verdict};
use ignatius::{Audit, Batch, Maze, Transcript, parse, solve};
use std::hint::black_box;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, panic, thread};

const GIVE_UP: &str = "God please help our poor hero.\nFINISH\n";

fn answer(maze: &Maze) -> String {
    Transcript::new(&[solve(maze)]).to_string()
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
    text.parse().unwrap()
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
fn a_seed_fixes_the_report() {
    let report = || failure(gives_up_if(|maze| maze.cells().ends_with(b"X47")).seed(1)).to_string();
    assert_eq!(report(), report());
}

#[test]
fn a_replay_tries_only_its_input_and_changes_no_cell() {
    let audit = || gives_up_if(|maze| maze.cols() == 3);
    let report = audit().input(batch("2 2\n..\n..\n")).run().unwrap();
    assert_eq!((report.mazes(), report.failure.is_none()), (1, true));
    let found = failure(audit().input(batch("2 2\n..\n..\n2 3\n.12\n345\n")));
    assert_eq!(found.input, batch("2 3\n.12\n345\n"));
}

/// The overflow aborts its process, so the test runs itself again in a process of its own.
#[test]
fn an_overflow_of_the_stack_leaves_the_input_and_names_it() {
    fn descend(depth: u64) -> u64 {
        let frame = black_box([depth; 1000]);
        if depth == u64::MAX { 0 } else { descend(depth + 1) + black_box(frame)[0] }
    }
    if env::var_os("IGNATIUS_TEST_OVERFLOW").is_some() {
        each(|maze| if maze.cols() == 3 { descend(0).to_string() } else { answer(maze) }).assert_passes();
    }
    let folder = tempfile::tempdir().unwrap();
    let run = Command::new(env::current_exe().unwrap())
        .arg("an_overflow_of_the_stack")
        .envs([("IGNATIUS_TEST_OVERFLOW", folder.path()), ("TMPDIR", folder.path())])
        .output()
        .unwrap();
    let left: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [file] = &left[..] else { panic!("only the last input is left: {left:?}") };
    let stderr = String::from_utf8_lossy(&run.stderr);
    assert!(stderr.contains(file.to_str().unwrap()) && stderr.contains("overflowed its stack"), "{stderr}");
    assert!(parse(fs::read(file).unwrap()).unwrap().iter().any(|maze| maze.cols() == 3));
}
