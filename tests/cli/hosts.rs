//! What judging hosts call: the protocols of testlib and Kattis.

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT};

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
        (".", "-appes", "fail"),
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
fn a_missing_output_is_malformed_as_under_testlib() {
    let folder = Folder::new();
    folder.run("ignatius check in nil out").assert(2, "the output, nil, does not exist");
    let ran = folder.run("ignatius check --json in nil");
    assert!(ran.code == 2 && ran.out.contains(r#""kind":"too-few-cases""#), "{ran:?}");
}

#[test]
fn the_validator_takes_polygons_flags() {
    let flags = "--testset tests --group 1 --testOverviewLogFileName log --testMarkupFileName markup \
                 --testCase 1 --testCaseFileName case";
    Folder::new().feed(&format!("ignatius validate {flags}"), SAMPLE_IN).assert(0, "ok 3 cases");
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
