//! Audits whole programs in C, C++, Java, Python and Rust, so it needs all their tools.

mod builds;
mod list;

use list::{Entry, here};
use serde_json::Value;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::{env, hint, thread};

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

/// Each program of a list, with its report.
fn audit_list(list: &str, flags: &[&str]) -> Vec<(Entry, Value)> {
    let (entries, folder) = (list::read(list), tempfile::tempdir().unwrap());
    let paths: Vec<_> = entries.iter().map(|entry| entry.write(folder.path())).collect();
    let flags = flags.iter().map(|flag| flag as &dyn AsRef<OsStr>);
    let (_, reports) = audit(&flags.chain(paths.iter().map(|path| path as _)).collect::<Vec<_>>(), &[]);
    assert_eq!(reports.len(), entries.len());
    entries.into_iter().zip(reports).collect()
}

/// The lines of the source that a report points to.
fn lines_named(entry: &Entry, report: &Value) -> Vec<String> {
    let number = |field: &str| report[field].as_str()?.split(':').nth(1)?.parse::<usize>().ok();
    let line = |number: usize| entry.source().lines().nth(number - 1).map(str::to_owned);
    ["sanitizer", "source"].into_iter().filter_map(number).filter_map(line).collect()
}

/// What an entry asks for, and its report does not bear out.
fn unmet(entry: &Entry, report: &Value) -> Vec<String> {
    let mazes = ignatius::parse(report["input"].as_str().unwrap_or("")).unwrap();
    let sizes: Vec<_> = mazes.iter().map(|maze| format!("{}x{}", maze.rows(), maze.cols())).collect();
    let said = ["message", "cause", "sanitizer", "source", "warnings"]
        .map(|field| report[field].to_string())
        .concat();
    let is_among = |field: &str, wanted: &str| wanted.split(' ').any(|word| report[field] == word);
    let is_met = |word: &str, wanted: &str| match word {
        "verdict" => is_among("verdict", wanted),
        "shrinks" => sizes.join(" ") == wanted,
        "cause" => is_among("cause_kind", wanted),
        "line" => lines_named(entry, report).iter().any(|line| line.contains(wanted)),
        "times" => report["times_are_right"] == (wanted == "right"),
        _ => said.contains(wanted),
    };
    let words = ["verdict", "shrinks", "cause", "line", "times", "says"];
    let asked =
        words.into_iter().flat_map(|word| entry.values(word).into_iter().map(move |wanted| (word, wanted)));
    let missing = asked.filter(|(word, wanted)| !is_met(word, wanted));
    missing
        .map(|(word, wanted)| {
            format!("{}: wanted `{word} {wanted}`, with {} of {said}", entry.name, report["verdict"])
        })
        .collect()
}

/// Whether the program fails on this input when its author builds and runs it with no flags.
fn fails_plainly(entry: &Entry, input: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let source = entry.write(folder.path());
    let (build, run) = match entry.ending() {
        "c" => ("cc \"$0\"", "./a.out"),
        "cpp" => ("c++ \"$0\"", "./a.out"),
        "java" => ("javac -d . \"$0\"", "java hdu.search.Hero"),
        _ => ("true", "python3 \"$0\""),
    };
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).arg(&source).current_dir(&folder).stderr(Stdio::null());
        shell
    };
    assert!(shell(&format!("{build} {}", entry.values("needs").concat())).status().unwrap().success());
    fs::write(folder.path().join("in"), input).unwrap();
    // The limits stop a program that hangs, floods its output or eats memory. Java cannot start under the last.
    let memory = if entry.ending() == "java" { "unlimited" } else { "60000" };
    let limited =
        format!("ulimit -c 0; ulimit -s 8192; ulimit -t 1; ulimit -f 65536; ulimit -v {memory}; {run} > out");
    let status = shell(&limited).stdin(File::open(folder.path().join("in")).unwrap()).status().unwrap();
    let output = fs::read(folder.path().join("out")).unwrap();
    !status.success() || ignatius::check(&ignatius::parse(input).unwrap(), output).is_err()
}

/// What the audit made of some faulty programs, by their names.
#[derive(Debug, Default)]
struct Tally {
    all: usize,
    missed: Vec<String>,
    /// Caught, with neither a right cause nor a line of the source.
    unexplained: Vec<String>,
    wrong_leads: Vec<String>,
    /// Caught, on an input that passes under the author's plain command.
    unsteady: Vec<String>,
    unmet: Vec<String>,
}

fn tally(list: &str) -> Tally {
    let mut tally = Tally::default();
    for (entry, report) in audit_list(list, &[]) {
        let (name, kind) = (entry.name.clone(), report["cause_kind"].as_str());
        tally.all += 1;
        let Some(input) = report["input"].as_str() else {
            tally.missed.push(name);
            continue;
        };
        ignatius::input::validate(input.as_bytes()).unwrap();
        let is_right =
            |kind| entry.values("cause").iter().any(|kinds| kinds.split(' ').any(|right| right == kind));
        match kind {
            Some(kind) if !is_right(kind) => tally.wrong_leads.push(format!("{name}: {}", report["cause"])),
            None if lines_named(&entry, &report).is_empty() => tally.unexplained.push(name.clone()),
            _ => {}
        }
        if entry.values("hidden").is_empty() && !fails_plainly(&entry, input) {
            tally.unsteady.push(name);
        }
        tally.unmet.extend(unmet(&entry, &report));
    }
    eprintln!("{list}: {tally:#?}");
    tally
}

fn assert_caught_and_explained(list: &str) {
    let Tally { all, missed, unexplained, wrong_leads, unsteady, unmet } = tally(list);
    assert_eq!([missed, wrong_leads, unsteady, unmet].concat(), [""; 0]);
    assert!(unexplained.len() * 10 <= all);
}

#[test]
fn every_usual_fault_is_caught_shrunk_and_explained() {
    assert_caught_and_explained("usual.txt");
}

#[test]
fn every_rare_fault_is_caught_shrunk_and_explained() {
    assert_caught_and_explained("rare.txt");
}

/// The twins were written last, and the audit is not tuned to them.
#[test]
#[ignore = "takes minutes; `cargo test --test programs twins -- --ignored --nocapture` runs it"]
fn nine_in_ten_twins_are_caught_and_none_gets_a_wrong_lead() {
    let Tally { all, missed, wrong_leads, .. } = tally("twins.txt");
    assert!(missed.len() * 10 <= all && wrong_leads.is_empty());
}

fn assert_pass(list: &str, flags: &[&str]) {
    for (entry, report) in audit_list(list, flags) {
        assert_eq!(report["verdict"], "passed", "{flags:?}: {report}");
        assert_eq!(unmet(&entry, &report), [""; 0]);
    }
}

#[test]
fn right_programs_with_bad_habits_pass_with_a_warning() {
    assert_pass("habits.txt", &[]);
}

/// `AUDITS` repeats it with that many seeds, while a thread keeps one core busy.
#[test]
fn right_programs_in_five_languages_pass() {
    let audits = env::var("AUDITS").map_or(1, |count| count.parse().unwrap());
    let running = Arc::new(());
    let watcher = Arc::downgrade(&running);
    thread::spawn(move || {
        while audits > 1 && watcher.strong_count() > 0 {
            hint::spin_loop();
        }
    });
    for seed in 0..audits {
        assert_pass("right.txt", &[&format!("--seed={seed}")]);
        eprintln!("seed {seed}: all pass");
    }
}

#[test]
fn strict_makes_a_sanitizer_report_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let entry =
        list::read("habits.txt").into_iter().find(|entry| entry.name == "reads-index-minus-one").unwrap();
    let (code, reports) = audit(&[&"--strict", &entry.write(folder.path())], &[]);
    assert_eq!((code, &reports[0]["verdict"]), (1, &"runtime-error".into()));
    assert_eq!(reports[0]["input"], "2 2\n..\n..\n");
    assert!(reports[0]["sanitizer"].as_str().unwrap().contains("index -1"));
}

/// `.ci/hosts` has a judge's own tools run these on the tests of `package`.
#[test]
#[ignore = "a tool that writes the faulty programs into the folder `FOLDER`"]
fn write_usual_faults() {
    let folder = env::var("FOLDER").unwrap();
    for entry in list::read("usual.txt").iter().filter(|entry| entry.values("hidden").is_empty()) {
        entry.write(Path::new(&folder));
    }
}
