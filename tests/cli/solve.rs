//! `ignatius solve`

use crate::{Folder, ROOT, SAMPLE_IN, SAMPLE_OUT};
use std::io::{BufRead, BufReader, Write};

#[test]
fn every_method_prints_the_sample_to_the_byte() {
    let folder = Folder::new();
    for method in ["fast", "heap", "relax", "exhaustive"] {
        for verify in ["", "--verify"] {
            assert_eq!(folder.run(&format!("ignatius solve in --method {method} {verify}")).out, SAMPLE_OUT);
        }
    }
}

#[test]
fn a_transcript_longer_than_the_buffer_is_whole() {
    let input = format!("'{ROOT}/src/audit/mazes/longest.in'");
    let folder = Folder::new();
    for method in ["fast", "heap", "relax"] {
        let line = format!(
            "ignatius solve --verify --method {method} {input} > long && ignatius check {input} long"
        );
        folder.run(&line).assert(0, "ok 1 case");
        assert!(folder.read("long").starts_with("It takes 65400 seconds"));
    }
}

#[test]
fn json_has_one_object_a_case() {
    let ran = Folder::new().feed("ignatius solve --json", "1 1\n.\n2 2\n.X\n4.\n2 2\n.X\nX.\n");
    let expected = r#"{"seconds":0,"route":[[0,0]]}
{"seconds":6,"route":[[0,0],[1,0],[1,1]]}
{"seconds":null,"route":null}
"#;
    assert_eq!(ran.out, expected);
}

#[test]
fn the_cases_before_a_bad_one_are_printed_whole_and_in_order() {
    // Enough of them to be shared among threads.
    let ran = Folder::new().feed("ignatius solve", SAMPLE_IN.repeat(5000) + "2 2\n.?\n..\n" + SAMPLE_IN);
    ran.assert(3, "<stdin>: line 90002, column 2");
    assert!(ran.out == SAMPLE_OUT.repeat(5000));
}

#[test]
fn threads_print_what_the_library_does() {
    let folder = Folder::new();
    let input = folder.run("ignatius generate random --rows 23 --cols 31 --cases 2000").out;
    let routes: Vec<_> = ignatius::parse(&input).unwrap().iter().map(ignatius::solve).collect();
    assert!(folder.feed("ignatius solve", input).out == ignatius::Transcript::new(&routes).to_string());
}

#[test]
fn a_slow_method_refuses_past_its_budget() {
    let input = format!("{SAMPLE_IN}9 9\n{}", ".........\n".repeat(9));
    let ran = Folder::new().feed("ignatius solve --method exhaustive", input);
    ran.assert(3, "case 4 needs `--method fast`: this maze needs more than the search's budget");
    assert_eq!(ran.out, SAMPLE_OUT);
}

#[test]
fn each_case_is_answered_before_the_next_is_complete() {
    let folder = Folder::new();
    let mut child = folder.start("ignatius solve");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut typist = child.stdin.take().unwrap();
    typist.write_all(b"2 2\n").unwrap();
    // Long enough to carry on after the threads have started.
    for _ in 0..6000 {
        typist.write_all(b".X\nX.\n2 2\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "God please help our poor hero.");
        assert_eq!(answers.next().unwrap().unwrap(), "FINISH");
    }
    drop(typist);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
fn a_closed_pipe_ends_it_quietly_but_a_full_disk_does_not() {
    let folder = Folder::new();
    for flag in ["", "--json"] {
        let endless = "ignatius generate digits --cases 99999999999";
        let ran = folder.run(&format!("{endless} | (ignatius solve {flag}; echo $? >&2) | head -n 1"));
        assert_eq!((ran.out.lines().count(), &*ran.err), (1, "0\n"));
    }
    folder.run("ignatius solve in > /dev/full").assert(3, "No space left");
}
