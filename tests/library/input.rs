//! The input reader: what it accepts, how it refuses, and how far it reads.

use crate::sampling::{Drawn, for_all};
use crate::{Broken, maze};
use ignatius::input::{InputFault, Mazes, validate};
use ignatius::property::{self, SmallMaze};
use ignatius::{Batch, Maze, parse};
use std::io::{self, Read};

#[test]
fn every_form_of_official_mazes_reads_the_same() {
    for_all(100, |(batch, seed): (Batch, u64)| property::every_form_reads_the_same(batch.mazes(), seed));
}

#[test]
fn every_form_of_small_mazes_reads_the_same() {
    for_all(1000, |(Drawn(mazes), seed): (Drawn<[SmallMaze; 3]>, u64)| {
        property::every_form_reads_the_same(&mazes.map(|maze| maze.0), seed);
    });
}

#[test]
fn every_form_of_the_longest_rows_reads_the_same() {
    let wide = Maze::new(2, 10_000, ".1X9".repeat(5000)).unwrap();
    for seed in 0..4 {
        property::every_form_reads_the_same(&[wide.clone(), wide.transposed()], seed);
    }
}

#[test]
fn no_change_to_one_byte_is_misread() {
    let clean = b"2 3\n.X1\n92.\n10 2\n..\n12\n..\n..\n..\n..\n..\n..\n..\n.7\n";
    for at in 0..clean.len() {
        for new in b".X x01,\r\n\xff".chunks(1).chain([&[][..]]) {
            property::parser_is_faithful(&[&clean[..at], new, &clean[at..]].concat());
            property::parser_is_faithful(&[&clean[..at], new, &clean[at + 1..]].concat());
        }
        property::parser_is_faithful(&clean[..at]);
    }
}

#[test]
fn doubtful_forms_are_read_as_they_were_meant() {
    let readings = [
        ("", vec![]),
        ("\u{feff} \r\n\n", vec![]),
        ("02 002\n..\n.1\n", vec![".. .1"]),
        ("3 2\n..\n2 2\n..\n", vec![".. 22 .."]),
        ("3 2\n..\n2 2\n..\n1 1\n.\n", vec![".. 22 ..", "."]),
        ("1 1\n.\n\u{feff}1 2\n..\n", vec![".", ".."]),
        ("2 2 .x .. 1 1 .", vec![".X ..", "."]),
        ("2 2 mazes follow\n1 1\n.\n", vec!["."]),
    ];
    for (text, mazes) in readings {
        assert_eq!(parse(text).unwrap(), Vec::from_iter(mazes.into_iter().map(maze)), "{text:?}");
    }
}

/// `place` is `line:column`, and `fault` the start of the fault's `Debug`.
#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, place: &str, fault: &str) {
    let error = parse(&text).unwrap_err();
    let found = format!("{}:{} {:?}", error.line, error.column, error.fault).replace('"', "'");
    assert!(found.starts_with(&format!("{place} {fault}")), "{found}");
    property::parser_is_faithful(text.as_ref());
}

#[test]
fn a_bad_size_line_is_refused_with_its_place_and_cause() {
    assert_refused("\nGod please help our poor hero.\nFINISH\n", "2:1", "NoMaze");
    assert_refused("..\n..\n", "1:1", "NoSize { found: '..' }");
    assert_refused("x.\n..\n", "1:1", "NoSize { found: 'x.' }");
    assert_refused("2 .\n", "1:1", "NoSize { found: '2 .' }");
    assert_refused("2 . 2\n", "1:1", "NoSize { found: '2 .' }");
    assert_refused("-2 2\n", "1:1", "NoSize { found: '-2 2' }");
    assert_refused("1 2\n..\n.1\n", "3:1", "NoNextSize { found: '.1' }");
    assert_refused("1 2\n..\n11\n", "3:1", "NoNextSize { found: '11' }");
    assert_refused("1 2\r\n..\r\nCase 2\r\n", "3:1", "NoNextSize { found: 'Case 2' }");
    assert_refused("1\n2 2\n..\n..\n", "1:1", "CaseCount { found: '1' }");
    assert_refused("1 2 2 .. ..", "1:1", "CaseCount { found: '1' }");
    assert_refused("0 2\n", "1:1", "Side { found: '0', least: 1, most: 10000 }");
    assert_refused("2 10001\n", "1:3", "Side { found: '10001'");
    assert_refused("2 18446744073709551618\n..\n..\n", "1:3", "Side { found: '18446744073709551618'");
    assert_refused("9".repeat(50), "1:1", &format!("Side {{ found: '{}...'", "9".repeat(40)));
}

#[test]
fn a_bad_row_is_refused_with_its_place_and_cause() {
    assert_refused("2 3\n..\n....\n", "2:3", "RowLength { found: 2, cols: 3 }");
    assert_refused("2 2\r..\r.", "3:2", "RowLength { found: 1, cols: 2 }");
    assert_refused("2 2\n....\n", "2:3", "RowLength { found: 4, cols: 2 }");
    assert_refused("2 2\n., ., 1,\n., .\n", "2:7", "RowLength { found: 3, cols: 2 }");
    assert_refused("2 2\n..\n. . 1 .\n", "3:5", "RowLength { found: 4, cols: 2 }");
    assert_refused("2 2\n...?.\n..\n", "2:3", "RowLength { found: 3, cols: 2 }");
    assert_refused("10000 10000\n", "2:1", "MissingRows { found: 0, rows: 10000 }");
    assert_refused("3 3\n...\n...\n2 2\n..\n..\n", "4:1", "MissingRows { found: 2, rows: 3 }");
    assert_refused("3 2\n..\n..\n2 2\n..\n..\n", "4:1", "MissingRows { found: 2, rows: 3 }");
    assert_refused("3 2\n.x\n2 2\n..\n..\n", "3:1", "MissingRows { found: 1, rows: 3 }");
    assert_refused("2 2\n. .\n2 2\n. .\n", "4:1", "NoNextSize");
    assert_refused("2 2\n..\n. 2\n..\n", "4:1", "NoNextSize");
    assert_refused("2 2\n..\n22\n..\n", "4:1", "NoNextSize");
    assert_refused("2 4\n....\n1 2 3\n", "3:6", "RowLength { found: 3, cols: 4 }");
    assert_refused("2 2\n.0\n..\n", "2:2", "Zero");
    assert_refused("2 2\n..\n.#\n", "3:2", "BadCell { found: '#' }");
    assert_refused("2 2\n..;\n..\n", "2:3", "BadCell { found: ';' }");
    assert_refused("2 2 .o ..", "1:6", "BadCell { found: 'o' }");
    assert_refused("1 3\n.\u{a0}\u{d7}.\n", "2:3", r"BadCell { found: '\\u{d7}' }");
    assert_refused(b"1 2\n.\xff\n", "2:2", r"BadCell { found: '\\u{fffd}' }");
    assert_refused("2 2\n1.\n..\n", "2:1", "Maze(StartNotFloor)");
    assert_refused("2 2\n x.\n..\n", "2:2", "Maze(StartNotFloor)");
    assert_refused("1 1\n.\n2 2\n..\n.X\n", "5:2", "Maze(TrapOnTarget)");
}

#[test]
fn an_endless_input_of_the_wrong_kind_is_refused() {
    let first_fault = |start: &'static str, rest| {
        Mazes::new(start.as_bytes().chain(io::repeat(rest))).next().unwrap().unwrap_err().fault
    };
    assert!(matches!(first_fault("", b'7'), InputFault::Side { .. }));
    assert!(matches!(first_fault("", 0), InputFault::NoSize { .. }));
    assert!(matches!(first_fault("2 2\n", b'.'), InputFault::RowLength { found: 10_001, cols: 2 }));
    assert!(
        matches!(validate(io::repeat(b'7')).unwrap_err().fault, InputFault::Side { found, .. } if found.len() == 40)
    );
    assert_eq!(parse("Title\n".repeat(1000) + "1 1\n.\n").unwrap().len(), 1);
    assert_refused("Title\n".repeat(1001) + "1 1\n.\n", "1:1", "NoMaze");
}

#[test]
fn a_maze_is_given_before_anything_after_it_is_read() {
    for typed in ["2 2\n..\n.1\n", "2 2\r. .\r. 1\r", "2 2\n..\n.1\u{a0}\n"] {
        let mut mazes = Mazes::new(typed.as_bytes().chain(Broken));
        assert_eq!(mazes.next().unwrap().unwrap(), maze(".. .1"));
        assert!(matches!(mazes.next().unwrap().unwrap_err().fault, InputFault::Io(_)));
        assert!(mazes.next().is_none());
    }
}

#[test]
fn next_buffered_gives_whole_mazes_and_never_reads() {
    let mut mazes = Mazes::new(b"1 1\n.\n1 2\n.1\n1 2\n. 2\n2 1\n.\n".chain(&b"3\n"[..]));
    assert_eq!(mazes.next_buffered(), None);
    assert_eq!(mazes.next().unwrap().unwrap(), maze("."));
    assert_eq!([(); 3].map(|()| mazes.next_buffered()), [Some(maze(".1")), Some(maze(".2")), None]);
    assert_eq!(mazes.next().unwrap().unwrap(), maze(". 3"));
}

#[test]
fn validate_names_the_first_unofficial_byte() {
    let refusals = [
        ("", "line 1, column 1", "the end of the input"),
        ("\u{feff}2 2\n", "line 1, column 1", "a byte order mark"),
        ("02 2\n", "line 1, column 1", "no leading zero, here, but this has `0`"),
        ("1 2\n..\n", "line 1, column 1", "from 2 to 100, but this one is 1"),
        ("2 101\n", "line 1, column 3", "this one is 101"),
        ("2  2\n", "line 1, column 3", "this has a space"),
        ("2 2\r\n", "line 1, column 4", "a Windows line end"),
        ("2 2\n..\n", "line 3, column 1", "the maze ends after 1"),
        ("2 2\n..\n.", "line 3, column 2", "the end of the input"),
        ("2 2\n.\n", "line 2, column 2", "this row has 1 cells"),
        ("2 2\n\n", "line 2, column 1", r"this has `\n`"),
        ("2 2\n.x\n", "line 2, column 2", "this has `x`"),
        ("2 2\n3.\n", "line 2, column 1", "the start"),
        ("2 3\n..X\nX.X\n", "line 3, column 3", "the target"),
        ("2 2\n..\n..", "line 3, column 3", "a line feed to end the row"),
    ];
    for (text, place, cause) in refusals {
        let message = validate(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(place) && message.contains(cause), "{text:?}: {message}");
    }
    assert!(matches!(validate(b"2 2\n..\n..\n".chain(Broken)).unwrap_err().fault, InputFault::Io(_)));
}
