//! How long `ignatius audit` takes to reach a verdict. It needs C and C++ compilers.
//!
//! For comparison it also times the usual stress test: a shell loop that generates one small maze,
//! runs the program and checks the output.

use serde_json::Value;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const IGNATIUS: &str = env!("CARGO_BIN_EXE_ignatius");
const RUNS: usize = 3;
const LOOP_MAZES: u32 = 300;

/// The median seconds on the clock, and the output of that run.
fn timed(command: &mut Command) -> (f64, Vec<u8>) {
    let mut runs = [(); RUNS].map(|()| {
        let started = Instant::now();
        let output = command.output().expect("the command starts");
        (started.elapsed().as_secs_f64(), output.stdout)
    });
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    runs[RUNS / 2].clone()
}

fn main() {
    let (root, scratch) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let baseline = scratch.path().join("baseline");
    let built = Command::new("c++")
        .arg("-O2")
        .arg(root.join("benches/baseline.cpp"))
        .arg("-o")
        .arg(&baseline)
        .status();
    assert!(built.expect("a C++ compiler is installed").success());

    println!("{:<44} {:<13} {:>8} {:>8} {:>10}", "", "verdict", "seconds", "mazes", "a second");
    let row = |name: &str, verdict: &str, seconds: f64, mazes: f64| {
        println!("{name:<44} {verdict:<13} {seconds:>8.2} {mazes:>8} {:>10.0}", mazes / seconds);
    };
    let script = format!(
        r#"for seed in $(seq {LOOP_MAZES}); do "$0" generate random --seed $seed > in &&
           ./baseline < in > out && "$0" check in out || exit; done; echo passed"#
    );
    let (seconds, said) = timed(Command::new("sh").args(["-c", &script, IGNATIUS]).current_dir(&scratch));
    assert_eq!(said, b"passed\n");
    row("a shell loop on the baseline", "passed", seconds, LOOP_MAZES.into());

    let sources = [
        ("docs/examples/right.cpp", "passed"),
        ("docs/examples/bfs.cpp", "wrong-answer"),
        ("tests/programs/faulty/small-infinity.c", "wrong-answer"),
        ("tests/programs/faulty/exponential-dfs.c", "time-limit"),
    ];
    let sources = sources.map(|(name, verdict)| (name, root.join(name), verdict));
    for (name, path, verdict) in [("the baseline, built", baseline, "passed")].into_iter().chain(sources) {
        let (seconds, said) =
            timed(Command::new(IGNATIUS).args(["audit", "--json"]).arg(path).current_dir(&scratch));
        let report: Value = serde_json::from_slice(&said).expect("the audit reaches a verdict");
        assert_eq!(report["verdict"], verdict);
        row(name, verdict, seconds, report["mazes"].as_f64().unwrap());
    }
}
