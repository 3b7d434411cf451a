//! How long `ignatius audit` takes to reach a verdict. It needs C, C++, Java and Python.
//!
//! For comparison it also times the usual stress test: a shell loop that generates one small maze,
//! runs the program and checks the output.

use serde_json::Value;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use wait4::Wait4;

const IGNATIUS: &str = env!("CARGO_BIN_EXE_ignatius");
const RUNS: usize = 3;
const LOOP_MAZES: u32 = 300;

/// One run's seconds, with those of all that it started, and its output.
struct Timing {
    clock: f64,
    processor: f64,
    output: Vec<u8>,
}

/// The run with the median time on the clock.
fn timed(command: &mut Command, folder: &Path) -> Timing {
    let mut runs = Vec::from([(); RUNS].map(|()| {
        let (started, output) = (Instant::now(), folder.join("output"));
        let child = command.current_dir(folder).stdout(File::create(&output).unwrap()).spawn();
        let usage = child.expect("the command starts").wait4().unwrap().rusage;
        let (clock, processor) = (started.elapsed().as_secs_f64(), (usage.utime + usage.stime).as_secs_f64());
        Timing { clock, processor, output: fs::read(output).unwrap() }
    }));
    runs.sort_by(|a, b| a.clock.total_cmp(&b.clock));
    runs.swap_remove(RUNS / 2)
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

    println!(
        "| Audited | Verdict | Mazes | Seconds on the clock | Processor seconds |\n|---|---|--:|--:|--:|"
    );
    let row = |name: &str, verdict: &str, mazes: u64, Timing { clock, processor, .. }: Timing| {
        println!("| {name} | {verdict} | {mazes} | {clock:.2} | {processor:.2} |");
    };
    let script = format!(
        r#"for seed in $(seq {LOOP_MAZES}); do "$0" generate random --seed $seed > in &&
           ./baseline < in > out && "$0" check in out || exit; done; echo passed"#
    );
    let timing = timed(Command::new("sh").args(["-c", &script, IGNATIUS]), scratch.path());
    assert_eq!(timing.output, b"passed\n");
    row("`benches/baseline.cpp`, built, in a shell loop", "passed", LOOP_MAZES.into(), timing);

    let relax = root.join("tests/programs/right/relax.c");
    let source = |name: &str| root.join(name);
    for (name, path, flag, verdict) in [
        ("`benches/baseline.cpp`, built", baseline, "", "passed"),
        ("`docs/examples/right.cpp`", source("docs/examples/right.cpp"), "", "passed"),
        ("Java with `Scanner` and `System.out`", source("tests/programs/right/Hero.java"), "", "passed"),
        ("Python", source("tests/programs/right/heap.py"), "", "passed"),
        ("`docs/examples/bfs.cpp`", source("docs/examples/bfs.cpp"), "", "wrong-answer"),
        ("C with an infinity of 9,999", relax.clone(), "-DINF=9999", "wrong-answer"),
        ("C that tries every path", relax, "-DDEPTH_FIRST=1", "time-limit"),
    ] {
        let mut audit = Command::new(IGNATIUS);
        let timing = timed(audit.args(["audit", "--json"]).arg(path).env("CFLAGS", flag), scratch.path());
        let report: Value = serde_json::from_slice(&timing.output).expect("the audit reaches a verdict");
        assert_eq!(report["verdict"], verdict);
        row(name, verdict, report["mazes"].as_u64().unwrap(), timing);
    }
}
