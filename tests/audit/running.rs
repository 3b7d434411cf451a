//! Limits, and what a run may leave behind.

use crate::scratch::{ALLOW_IGNATIUS, Finished, IGNATIUS, OPEN, Scratch};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};
use walkdir::WalkDir;

const ONE_MAZE: [&str; 2] = ["--input", "open.in"];

fn wait_for<T>(event: impl Fn() -> Option<T>) -> T {
    let look = |_| {
        thread::sleep(Duration::from_millis(10));
        event()
    };
    (0..3000).find_map(look).expect("it did not happen within 30 seconds")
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
    let report = scratch.audit(&["--unconfined", "--input=many.in", "--time-limit=0.25"], body);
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
    // Only an unconfined program can leave its process group, which is the harder case.
    let body = "echo spoilt > open.in; setsid sleep 100 & echo $! > $HERE/child; $IGNATIUS solve";
    assert_eq!(scratch.audit(&["--unconfined", "--input=open.in"], body)["verdict"], "passed");
    assert!(!is_alive(&scratch.read("child")));
    assert_eq!(scratch.read("open.in"), OPEN);
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
}

/// The text of the file with this name that a run has written in its own folder.
fn written_by_a_run(scratch: &Scratch, name: &str) -> Option<String> {
    let mut files = WalkDir::new(scratch.path("tmp")).into_iter().flatten();
    fs::read_to_string(files.find(|file| file.file_name() == name)?.path()).ok()
}

fn send(signal: &str, audit: &Child) {
    let kill = format!("kill {signal} {}", audit.id());
    assert_eq!(Finished::of(Command::new("sh").args(["-c", &kill])).code, 0);
}

#[test]
fn nothing_outlives_an_interrupted_or_killed_audit() {
    for (signal, code) in [("-INT", Some(130)), ("-TERM", Some(130)), ("-KILL", None)] {
        let scratch = Scratch::new();
        let body = "sleep 100 & echo $! > part; mv part child; wait";
        let args = ["audit", "--time-limit=100", "--", "sh", "-c", body];
        let mut audit = scratch.command(IGNATIUS, &args).spawn().unwrap();
        let child = wait_for(|| written_by_a_run(&scratch, "child").filter(|child| is_alive(child)));
        send(signal, &audit);
        assert_eq!(audit.wait().unwrap().code(), code);
        wait_for(|| (!is_alive(&child)).then_some(()));
        assert!(code.is_none() || fs::read_dir(scratch.path("tmp")).unwrap().count() == 0);
    }
}

#[test]
fn an_audit_under_nohup_survives_a_hangup() {
    let scratch = Scratch::new();
    let body = scratch.expand("echo > waiting; until [ -e $HERE/go ]; do sleep 0.01; done; $IGNATIUS solve");
    let args =
        [IGNATIUS, "audit", ALLOW_IGNATIUS, "--time-limit=100", "--input=open.in", "--", "sh", "-c", &body];
    let mut audit = scratch.command("nohup", &args).stdout(Stdio::null()).spawn().unwrap();
    wait_for(|| written_by_a_run(&scratch, "waiting"));
    send("-HUP", &audit);
    scratch.write("go", "");
    assert_eq!(audit.wait().unwrap().code(), Some(0));
}

#[test]
fn an_empty_tmpdir_counts_as_unset() {
    let scratch = Scratch::new();
    let args = ["audit", "--input=open.in", "--", IGNATIUS, "solve"];
    assert_eq!(Finished::of(scratch.command(IGNATIUS, &args).env("TMPDIR", "")).code, 0);
}
