//! What a confined command may read. `tests/process` tries all that the confinement holds.

use crate::scratch::{Finished, IGNATIUS, Scratch};

#[test]
fn a_command_reads_the_current_folder_what_it_names_and_what_is_allowed() {
    let (scratch, elsewhere) = (Scratch::new(), Scratch::new());
    let other = elsewhere.path("open.in").display().to_string();
    let verdict = |flags: &[&str], body: &str| {
        let body = format!("{body} > copy && $IGNATIUS solve");
        scratch.audit(&[flags, &["--input=open.in"]].concat(), &body)["verdict"].clone()
    };
    assert_eq!(verdict(&[], "cat $HERE/open.in"), "passed");
    assert_eq!(verdict(&[], &format!("cat {other}")), "passed");

    scratch.script("reads", &format!("cat {other}"));
    assert_eq!(verdict(&[], "$HERE/reads"), "runtime-error");
    assert_eq!(verdict(&["--allow-read", &other], "$HERE/reads"), "passed");
    assert_eq!(verdict(&["--unconfined"], "$HERE/reads"), "passed");
}

#[test]
fn where_the_system_cannot_confine_nothing_is_run_unless_asked() {
    let scratch = Scratch::new();
    let audit = |flags: &[&str]| {
        let args = [&["audit", "--input=open.in"], flags, &["--", IGNATIUS, "solve"]].concat();
        Finished::of(scratch.command(IGNATIUS, &args).env("IGNATIUS_LANDLOCK", "0"))
    };
    let refused = audit(&[]);
    assert!(refused.code == 3 && refused.stderr.contains("--unconfined"), "{}", refused.stderr);
    assert_eq!(audit(&["--unconfined"]).code, 0);
}

#[test]
fn a_report_names_the_access_that_was_refused() {
    let report = Scratch::new().audit(&["--input=open.in"], "echo spoilt > $HERE/open.in && $IGNATIUS solve");
    assert_eq!(report["cause_kind"], "refused");
    assert!(report["cause"].as_str().unwrap().contains("Permission denied"), "{report}");
}
