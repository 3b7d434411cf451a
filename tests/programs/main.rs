//! Audits whole programs in C, C++, Java, Python and Rust, so it needs all their tools.
//!
//! The comments that open a program say what its audit must find:
//!
//! - `verdict:` one of these verdicts. Undefined behaviour may earn any, and has no such line.
//! - `shrinks to:` the sizes of the mazes in the shrunk input.
//! - `says:` some text in the message, the likely cause, the sanitizer's report or a warning.
//!
//! A faulty program whose name starts with `unoptimised-` may be right in an optimised build.

mod builds;

use serde_json::Value;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs, hint, thread};

fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The exit code and the reports of an audit with these arguments and this environment.
fn audit(args: &[&dyn AsRef<OsStr>], env: &[(&str, &str)]) -> (i32, Vec<Value>) {
    let scratch = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_ignatius"));
    command.args(["audit", "--json"]).args(args).envs(env.iter().copied()).current_dir(&scratch);
    let output = command.output().unwrap();
    eprint!("{}", String::from_utf8_lossy(&output.stderr));
    let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
    (output.status.code().unwrap(), reports.collect())
}

/// The lines of a program's opening comments that its report does not bear out.
fn unmet(report: &Value) -> Vec<String> {
    let source = fs::read_to_string(report["program"].as_str().unwrap()).unwrap();
    let mazes = ignatius::parse(report["input"].as_str().unwrap_or("")).unwrap();
    let sizes: Vec<_> = mazes.iter().map(|maze| format!("{}x{}", maze.rows(), maze.cols())).collect();
    let said = ["message", "cause", "sanitizer", "warnings"].map(|field| report[field].to_string()).concat();
    let is_met = |line: &&str| match line.split_once(": ") {
        Some(("verdict", verdicts)) => verdicts.split(' ').any(|verdict| report["verdict"] == verdict),
        Some(("shrinks to", wanted)) => sizes.join(" ") == wanted,
        Some(("says", text)) => said.contains(text),
        _ => true,
    };
    let comments = source.lines().map_while(|line| line.strip_prefix("// ").or(line.strip_prefix("# ")));
    comments.filter(|line| !is_met(line)).map(|line| format!("wanted `{line}` of {report}")).collect()
}

#[test]
fn every_faulty_program_is_caught_shrunk_and_explained() {
    let folder = here("tests/programs/faulty");
    let (code, reports) = audit(&[&folder, &here("docs/examples/bfs.cpp")], &[]);
    assert_eq!((code, reports.len()), (1, fs::read_dir(folder).unwrap().count() + 1));
    for report in &reports {
        let input = report["input"].as_str().unwrap_or_else(|| panic!("not caught: {report}"));
        ignatius::input::validate(input.as_bytes()).unwrap();
    }
    let unmet: Vec<_> = reports.iter().flat_map(unmet).collect();
    assert!(unmet.is_empty(), "{}", unmet.join("\n"));
}

#[test]
fn right_programs_with_bad_habits_pass_with_a_warning() {
    let programs = ["old-compiler.cpp", "reads-index-minus-one.cpp", "leaks.c", "wasteful.cpp"];
    let [a, b, c, d] = programs.map(|name| here("tests/programs/right").join(name));
    let (code, reports) = audit(&[&a, &b, &c, &d], &[]);
    assert_eq!((code, reports.len()), (0, programs.len()), "{reports:?}");
    assert_eq!(reports.iter().flat_map(unmet).collect::<Vec<_>>(), [""; 0]);
}

/// Set `AUDITS` to repeat it, with a new seed each time.
#[test]
fn right_programs_in_five_languages_pass_on_a_busy_machine() {
    let running = Arc::new(());
    let watcher = Arc::downgrade(&running);
    thread::spawn(move || {
        while watcher.strong_count() > 0 {
            hint::spin_loop();
        }
    });
    let [c, java, python, rust] =
        ["relax.c", "Hero.java", "heap.py", "heap.rs"].map(|name| here("tests/programs/right").join(name));
    for seed in 0..env::var("AUDITS").map_or(1, |count| count.parse().unwrap()) {
        let (cpp, seed) = (here("docs/examples/right.cpp"), format!("--seed={seed}"));
        let (code, reports) = audit(&[&seed, &python, &java, &c, &cpp, &rust], &[]);
        assert_eq!((code, reports.len()), (0, 5), "{seed}: {reports:?}");
        assert_eq!(reports.iter().flat_map(unmet).collect::<Vec<_>>(), [""; 0]);
        eprintln!("{seed}: all five pass");
    }
}

#[test]
fn strict_makes_a_sanitizer_report_a_failure() {
    let (code, reports) = audit(&[&"--strict", &here("tests/programs/right/reads-index-minus-one.cpp")], &[]);
    assert_eq!((code, &reports[0]["verdict"]), (1, &"runtime-error".into()));
    assert_eq!(reports[0]["input"], "2 2\n..\n..\n");
    assert!(reports[0]["sanitizer"].as_str().unwrap().contains("index -1"));
}
