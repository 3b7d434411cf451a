//! `ignatius check`

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT, utf16};
use serde_json::{Value, json};

const MAZE: &str = "2 3\n.2X\n..1\n";

/// A transcript for [`MAZE`], with its acts numbered from 1.
fn transcript(claimed: usize, acts: &str) -> String {
    let lines: String =
        (1..).zip(acts.split(';')).map(|(second, act)| format!("{second}s:{act}\n")).collect();
    format!(
        "It takes {claimed} seconds to reach the target position, let me show you the way.\n{lines}FINISH\n"
    )
}

fn right() -> String {
    transcript(4, "(0,0)->(1,0);(1,0)->(1,1);(1,1)->(1,2);FIGHT AT (1,2)")
}

#[test]
fn the_allowances_are_accepted() {
    let crlf = SAMPLE_OUT.replace('\n', "\r\n");
    let texts = [
        SAMPLE_OUT.to_owned(),
        crlf.clone(),
        format!("\u{feff}{SAMPLE_OUT}"),
        SAMPLE_OUT.replace('\n', " \t\n"),
        SAMPLE_OUT.replace('\n', &format!("{}\n", " ".repeat(5000))),
        SAMPLE_OUT.trim_end().to_owned(),
        format!("{SAMPLE_OUT}\n \n\r\n"),
    ];
    let folder = Folder::new();
    for form in texts.map(String::into_bytes).into_iter().chain([utf16(&crlf, u16::to_le_bytes)]) {
        folder.feed("ignatius check in - out", form).assert(0, "ok 3 cases");
    }
}

#[test]
fn each_fault_has_its_kind_line_and_exit_code() {
    let slow = "(0,0)->(0,1);FIGHT AT (0,1);FIGHT AT (0,1);(0,1)->(1,1);(1,1)->(1,2);FIGHT AT (1,2)";
    let folder = Folder::new().with("in", MAZE);
    for (output, code, kind, line) in [
        (right().replace("(0,0)", "(0, 0)"), 2, "syntax", 2),
        (right().replace("1s", "+1s"), 2, "syntax", 2),
        (right().replace("1s", "01s"), 2, "syntax", 2),
        (right().replace("2s", "\n2s"), 2, "syntax", 3),
        (right().replace("FINISH\n", ""), 2, "missing-finish", 6),
        (String::new(), 2, "too-few-cases", 1),
        (right() + "\nbye\n", 2, "extra-text", 8),
        (right().replace("3s", "2s"), 1, "second-out-of-order", 4),
        (transcript(4, "(1,0)->(1,1)"), 1, "wrong-origin", 2),
        (transcript(4, "(0,0)->(1,1)"), 1, "jump", 2),
        (transcript(4, "(0,0)->(1,0);(1,0)->(2,0)"), 1, "off-maze", 3),
        (transcript(4, &slow.replace("->(1,1)", "->(0,2)")), 1, "into-trap", 5),
        (transcript(4, "(0,0)->(1,0);(1,0)->(0,0)"), 1, "revisit", 3),
        (transcript(4, "(0,0)->(0,1);(0,1)->(1,1)"), 1, "fight-skipped", 3),
        (transcript(4, "(0,0)->(0,1);FIGHT AT (0,1);(0,1)->(1,1)"), 1, "fight-cut-short", 4),
        (right().replace("FINISH", "5s:FIGHT AT (1,2)"), 1, "fight-too-long", 6),
        (right().replace("AT (1,2)", "AT (2,1)"), 1, "fight-elsewhere", 5),
        (transcript(4, "FIGHT AT (0,0)"), 1, "no-monster", 2),
        (transcript(1, "(0,0)->(1,0)"), 1, "ends-off-target", 3),
        (transcript(4, slow), 1, "header-disagrees", 1),
        (transcript(6, slow), 1, "slow", 1),
        ("God please help our poor hero.\nFINISH\n".to_owned(), 1, "gave-up", 1),
    ] {
        let prefix = if code == 1 { "wrong answer" } else { "wrong output format" };
        folder.feed("ignatius check in -", &output).assert(code, &format!("{prefix} case 1, line {line}: "));
        let ran = folder.feed("ignatius check --json in -", &output);
        let data: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.code, &data["fault"]["kind"], &data["line"]), (code, &json!(kind), &json!(line)));
    }
}

#[test]
fn the_message_underlines_the_fault_and_keeps_it_as_text() {
    let ran =
        Folder::new().with("in", MAZE).feed("ignatius check in -", right().replace("3s:", "3s\u{1b}[2J"));
    ran.assert(
        2,
        "line 4: expected `s:` after the number of the second\n4 | 3s\\u{1b}[2J(1,1)->(1,2)\n  |   ^^^^^^\n",
    );
}

#[test]
fn a_fault_of_the_jury_is_never_the_contestants() {
    let folder = Folder::new().with("bad", SAMPLE_OUT.replace("14 seconds", "15 seconds"));
    folder.run("ignatius check in out bad").assert(3, "FAIL the jury's answer, bad, is wrong: case 2");
    folder.feed("ignatius check in - bad", "junk").assert(3, "FAIL the jury's answer");
    folder.feed("ignatius check - bad", format!("{SAMPLE_IN}2 2\n")).assert(3, "FAIL <stdin>: line 20");
    folder.run("ignatius check in out missing").assert(3, "FAIL cannot open missing");
    folder.run("ignatius check in missing bad").assert(3, "FAIL the jury's answer");
    folder.run("ignatius check in .").assert(3, "FAIL cannot read .");
    folder.run("ignatius check out in").assert(3, "is this an output rather than an input?");
}

#[test]
fn the_first_fault_is_found_among_threads() {
    let output = SAMPLE_OUT.repeat(3000) + &SAMPLE_OUT.replace("9s", "8s").repeat(2000);
    let folder = Folder::new().with("in", SAMPLE_IN.repeat(5000));
    folder.feed("ignatius check in -", output).assert(1, "case 9001, line 99010: ");
}

#[test]
fn pipes_may_be_fed_one_after_another_in_any_order() {
    // Each file is far more than a pipe holds.
    let folder = Folder::new().with("in", SAMPLE_IN.repeat(5000)).with("out", SAMPLE_OUT.repeat(5000));
    folder.run("cp out ans && mkfifo in.pipe out.pipe ans.pipe").assert(0, "");
    for (order, command, message) in [
        ("in out", "check in.pipe out.pipe", "ok 15000 cases"),
        ("out in", "check in.pipe out.pipe", "ok 15000 cases"),
        ("ans in out", "check in.pipe out.pipe ans.pipe", "ok 15000 cases"),
        ("in out", "show in.pipe out.pipe", ""),
    ] {
        let feed = format!("timeout 60 sh -c 'for name in {order}; do cat $name > $name.pipe; done'");
        folder.run(&format!("{feed} & timeout 60 ignatius {command}")).assert(0, message);
    }
}

#[test]
fn an_endless_output_is_rejected() {
    let folder = Folder::new();
    folder.run("ignatius check in /dev/zero").assert(2, "case 1, line 1: ");
    folder.run("(cat out; yes) | ignatius check in -").assert(2, "expected the end of the output");
}
