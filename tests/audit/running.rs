//! Limits, and what a run may leave behind.

use crate::scratch::{IGNATIUS, OPEN, Said, Scratch};
use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

const ONE_MAZE: [&str; 2] = ["--input", "open.in"];

fn wait_until(condition: impl Fn() -> bool) {
    let came = (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    });
    assert!(came, "waited in vain");
}

fn is_alive(pid: &str) -> bool {
    assert!(Path::new("/proc/self").exists());
    Path::new("/proc").join(pid.trim()).exists()
}

#[test]
fn each_way_of_ending_badly_has_its_verdict() {
    for (limit, body, verdict, message) in [
        ("--time-limit=50ms", "while :; do :; done", "time-limit", "more than 0.05 s"),
        ("--time-limit=100ms", "sleep 1000", "time-limit", "sleeps"),
        ("--time-limit=10", "x=a; while :; do x=$x$x; done", "memory-limit", "32 MiB"),
        ("--time-limit=10", "yes", "output-limit", "far more"),
        ("--time-limit=10", "kill -SEGV $$", "runtime-error", "SIGSEGV"),
        (
            "--time-limit=10",
            "$IGNATIUS solve; exit 7",
            "runtime-error",
            "code 7, though its output was right",
        ),
    ] {
        let report = Scratch::new().audit(&[&ONE_MAZE[..], &[limit]].concat(), body);
        assert_eq!((&report["verdict"], &report["input"]), (&verdict.into(), &OPEN.into()), "{body}");
        assert!(report["message"].as_str().unwrap().contains(message), "{report}");
    }
}

#[test]
fn a_flood_on_standard_error_is_no_fault() {
    let report = Scratch::new().audit(&ONE_MAZE, "yes | head -c 3000000 >&2; $IGNATIUS solve");
    assert_eq!(report["verdict"], "passed");
}

#[test]
fn the_size_of_a_batch_is_never_blamed() {
    let scratch = Scratch::new();
    scratch.write("many.in", &OPEN.repeat(8));
    let body =
        "cat > in; echo >> $HERE/runs; for _ in $(grep ' ' in); do sleep 0.05; done; $IGNATIUS solve in";
    let report = scratch.audit(&["--input=many.in", "--time-limit=0.25"], body);
    assert_eq!((&report["verdict"], &report["mazes"]), (&"passed".into(), &8.into()));
    assert!(scratch.read("runs").len() > 8, "the batch overran, and was split");
}

#[test]
fn a_hang_that_needs_an_earlier_case_is_blamed() {
    let scratch = Scratch::new();
    scratch.write("two.in", &OPEN.repeat(2));
    let body = "cat > in; [ $(grep -c ' ' in) = 1 ] || sleep 1000; $IGNATIUS solve in";
    let report = scratch.audit(&["--input=two.in", "--time-limit=0.15"], body);
    assert_eq!((&report["verdict"], &report["input"]), (&"time-limit".into(), &OPEN.repeat(2).into()));
}

#[test]
fn a_run_leaves_no_file_and_no_child() {
    let scratch = Scratch::new();
    let body = "echo spoilt > open.in; setsid sleep 100 & echo $! > $HERE/child; $IGNATIUS solve";
    assert_eq!(scratch.audit(&ONE_MAZE, body)["verdict"], "passed");
    assert!(!is_alive(&scratch.read("child")));
    assert_eq!(scratch.read("open.in"), OPEN);
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_audit() {
    for (signal, code) in [("-INT", Some(130)), ("-TERM", Some(130)), ("-KILL", None)] {
        let scratch = Scratch::new();
        let body = "sleep 100 & echo $! > $HERE/part; mv $HERE/part $HERE/child; wait";
        let mut audit = scratch
            .command(IGNATIUS, &["audit", "--time-limit=100", "--", "sh", "-c", body])
            .spawn()
            .unwrap();
        wait_until(|| scratch.path("child").exists());
        assert!(is_alive(&scratch.read("child")));
        Said::of(&mut scratch.command("sh", &["-c", &format!("kill {signal} {}", audit.id())]));
        assert_eq!(audit.wait().unwrap().code(), code);
        wait_until(|| !is_alive(&scratch.read("child")));
        assert!(code.is_none() || fs::read_dir(scratch.path("tmp")).unwrap().count() == 0);
    }
}
