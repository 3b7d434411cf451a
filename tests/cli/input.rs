//! Every form of input that is read, and every one that is refused.

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT, utf16};

fn between_cells(gap: &str) -> String {
    let spread = |line: &str| match line.split_once(' ') {
        Some((rows, cols)) => format!("{rows}{gap}{cols}\n"),
        None => line.chars().map(String::from).collect::<Vec<_>>().join(gap) + "\n",
    };
    SAMPLE_IN.lines().map(spread).collect()
}

#[test]
fn untidy_inputs_read_as_the_clean_one() {
    let crlf = SAMPLE_IN.replace('\n', "\r\n");
    let texts = [
        crlf.clone(),
        SAMPLE_IN.replace('\n', "\r"),
        SAMPLE_IN.replacen('\n', "\r", 3).replacen('\n', "\r\n", 4),
        SAMPLE_IN.trim_end().to_owned(),
        format!("\u{feff}{SAMPLE_IN}"),
        format!("\n\n{}", SAMPLE_IN.replace('\n', "\n \n\n")),
        SAMPLE_IN.replace('\n', " \t\u{a0}\n\u{a0}\t "),
        SAMPLE_IN.replace('X', "x"),
        between_cells(" "),
        between_cells("\t"),
        between_cells(","),
        between_cells(", "),
        SAMPLE_IN.replacen(".\n.", ". .", 2),
        SAMPLE_IN.replace('\n', " "),
        between_cells(" ").replace('\n', " "),
        format!("Problem 1026\n\nSample Input\n{SAMPLE_IN}"),
        format!("Test 1 of 3 (v1.2), from 2.in. Loading...\n{SAMPLE_IN}"),
        format!("样例输入\n{SAMPLE_IN}"),
    ];
    let wide = [utf16(&crlf, u16::to_le_bytes), utf16(&crlf, u16::to_be_bytes)];
    let folder = Folder::new();
    for form in texts.map(String::into_bytes).into_iter().chain(wide) {
        assert_eq!(folder.feed("ignatius solve", &form).out, SAMPLE_OUT, "{}", form.escape_ascii());
        folder.feed("ignatius check - out", &form).assert(0, "ok 3 cases");
        folder.feed("ignatius validate", &form).assert(3, "<stdin>: line ");
    }
}

#[test]
fn a_bad_input_is_refused_with_its_file_place_and_cause() {
    for (input, message) in [
        ("2 3\n..\n....\n", "line 2, column 3: this row has 2 cells, but the size line gives each row 3"),
        ("2 2\n....\n", "line 2, column 3: this row has 4 cells"),
        ("2 2\n. .\n. . .\n", "line 3, column 5: this row has 3 cells"),
        (
            "3 2\n..\n..\n",
            "line 4, column 1: rows are missing: the size line declares 3, but the maze ends after 2",
        ),
        ("3 3\n...\n...\n2 2\n..\n..\n", "line 4, column 1: rows are missing"),
        ("3 2\n..\n..\n2 2\n..\n..\n", "line 4, column 1: rows are missing"),
        ("2 2\n.#\n..\n", "line 2, column 2: `#` is not a cell"),
        ("2 2\n.\u{1b}\n..\n", "line 2, column 2: `\\u{1b}` is not a cell"),
        ("2 2\n..\n0.\n", "line 3, column 1: `0` is not a cell"),
        ("1\n2 2\n..\n..\n", "line 1, column 1: `1` looks like a count of cases"),
        ("..\n..\n", "line 1, column 1: expected a size line"),
        ("2 2\n1.\n..\n", "line 2, column 1: the start (top left) must be floor"),
        ("2 2\nX.\n..\n", "line 2, column 1: the start (top left) must be floor"),
        ("2 2\n..\n.X\n", "line 3, column 2: the target (bottom right) must not be a trap"),
        ("2 10001\n", "line 1, column 3: a side must be from 1 to 10000, but this one is 10001"),
        ("0 0\n", "line 1, column 1: a side must be from 1 to 10000"),
        (SAMPLE_OUT, "line 1, column 1: there is no maze here"),
    ] {
        let folder = Folder::new().with("bad.in", input);
        for line in ["solve bad.in", "check bad.in out", "show bad.in"] {
            let ran = folder.run(&format!("ignatius {line}"));
            ran.assert(3, &format!("bad.in: {message}"));
            assert_eq!(ran.out, "");
        }
    }
}

#[test]
fn a_case_on_a_title_line_is_never_skipped() {
    let long = format!("Case 1: {}2 2 .. .9", "words ".repeat(500));
    let titles = [
        "Case 1: 2 2 .. .9",
        "Case1:2,2,..,.9",
        "n=2 m=2 . . . 9",
        "size 2x2 X. .9",
        "2 2 S. .T",
        "Title\nA 1 1 .",
        &long,
    ];
    for title in titles {
        let folder = Folder::new().with("in", format!("{title}\n{SAMPLE_IN}"));
        for line in ["solve in", "check in out", "show in"] {
            folder.run(&format!("ignatius {line}")).assert(3, "put the title on a line of its own");
        }
    }
}

#[test]
fn a_huge_size_line_is_refused_without_its_memory() {
    let folder = Folder::new();
    let capped = "ulimit -v 100000; ignatius solve";
    folder.feed(capped, "10000 10000\n").assert(3, "rows are missing");
    folder.feed(capped, "99999999999999999999 2\n").assert(3, "a side must be from 1 to 10000");
    folder.run(&format!("{capped} /dev/zero")).assert(3, "expected a size line");
    folder.run("yes | ignatius solve").assert(3, "there is no maze here");
}

#[test]
fn a_blank_input_is_solved_but_not_judged() {
    let folder = Folder::new().with("blank", " \r\n\n");
    let solved = folder.run("ignatius solve blank");
    assert_eq!((solved.code, &*solved.out, &*solved.err), (0, "", ""));
    for line in ["check blank blank", "validate blank", "show blank"] {
        folder.run(&format!("ignatius {line}")).assert(3, "blank: line 1, column 1: ");
    }
}

#[test]
fn only_validate_insists_on_the_official_bounds() {
    let folder = Folder::new();
    folder.run("ignatius validate in").assert(0, "ok 3 cases");
    for input in ["1 1\n.\n".to_owned(), format!("101 2\n{}", "..\n".repeat(101))] {
        folder.feed("ignatius solve --verify", &input).assert(0, "");
        folder.feed("ignatius validate", &input).assert(3, "a side must be from 2 to 100");
    }
}
