//! What judging hosts call: the protocols, and the package.

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT};
use std::fs;

fn wrong() -> String {
    SAMPLE_OUT.replace("2s:(1,0)->(1,1)", "2s:(1,0)->(1,2)")
}

#[test]
fn testlib_gets_its_report() {
    let folder = Folder::new().with("wrong", wrong());
    folder.run("ignatius check --testset tests in out --group 1 out report").assert(0, "ok 3 cases");
    assert_eq!(folder.read("report"), "3 cases: well formed, legal and fastest\n");
    for (output, flag, outcome) in [
        ("out", "-appes", "accepted"),
        ("wrong", "-APPES", "wrong-answer"),
        ("in", "-appes", "presentation-error"),
        ("nil", "-appes", "fail"),
    ] {
        folder.run(&format!("ignatius check in {output} out report {flag}"));
        let report = folder.read("report");
        let opening =
            format!(r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">"#);
        let message = report.strip_prefix(&opening).and_then(|rest| rest.strip_suffix("</result>"));
        assert!(message.is_some_and(|message| !message.contains(['<', '>'])), "{report}");
    }
}

#[test]
fn a_report_never_replaces_an_input_or_an_output() {
    let folder = Folder::new().with("junk", "junk").with("other.out", wrong()).with("other.in", SAMPLE_IN);
    for name in ["./junk", "other.out", "other.in"] {
        let before = folder.read(name);
        folder.run(&format!("ignatius check in junk out {name}")).assert(3, "it is left as it is");
        assert_eq!(folder.read(name), before);
    }
}

#[test]
fn kattis_gets_42_and_43() {
    let folder = Folder::new().with("empty", "");
    let line = |answer| format!("ignatius check --protocol kattis in {answer} . case_sensitive");
    folder.feed(&line("out"), SAMPLE_OUT).assert(42, "ok");
    folder.feed(&line("empty"), SAMPLE_OUT).assert(42, "ok");
    folder.feed(&line("in"), SAMPLE_OUT).assert(3, "FAIL");
    for junk in [wrong().as_bytes(), b"", b"\xff\xfe\0\xd8", b"-1", &[0x80; 5000]] {
        folder.feed(&line("out"), junk).assert(43, "wrong");
        assert!(folder.read("judgemessage.txt").starts_with("case 1, line "));
    }
    folder.feed("ignatius validate --protocol kattis", SAMPLE_IN).assert(42, "ok");
    folder.feed("ignatius validate --protocol kattis", format!("{SAMPLE_IN}\n")).assert(43, "line 19");
}

#[test]
fn a_packages_own_validators_accept_its_tests() {
    for (format, checker) in [("2025-09", "output_validator"), ("legacy", "output_validators/ignatius")] {
        let folder = Folder::new();
        folder.run(&format!("ignatius package --format {format} 'a b/hdu1026'")).assert(0, "");
        let data = fs::read_dir(folder.path().join("a b/hdu1026/data/secret")).unwrap();
        let answers: Vec<_> =
            data.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "ans").collect();
        assert!(answers.len() > 10);
        // As DOMjudge unpacks it.
        folder.run(&format!("cd 'a b/hdu1026/{checker}' && chmod -x ignatius && ./build")).assert(0, "");
        for answer in answers {
            assert!(answer.metadata().unwrap().len() < 4 << 20);
            let [input, answer] =
                [answer.with_extension("in"), answer].map(|path| format!("'{}'", path.display()));
            folder.run(&format!("'a b/hdu1026/input_validators/ignatius/run' < {input}")).assert(42, "ok");
            folder
                .run(&format!("'a b/hdu1026/{checker}/run' {input} {answer} . < {answer}"))
                .assert(42, "ok");
        }
    }
}

#[test]
fn a_package_is_whole_or_absent() {
    let folder = Folder::new();
    folder.run("mkdir used && touch used/.keep && ignatius package used").assert(3, "it is not empty");
    folder.run("ignatius package hdu-1026").assert(3, "lower-case letters and digits");
    folder.run("ignatius package in").assert(3, "Not a directory");
    folder.run("trap '' XFSZ; ulimit -f 100; ignatius package cut").assert(3, "cannot write the package");
    assert_eq!(folder.run("ls -A . used").out, ".:\nin\nout\nused\n\nused:\n.keep\n");
    folder.run("mkdir empty && cd empty && ignatius package . && test -f problem.yaml").assert(0, "");
}
