//! Solvers of other shapes, failures that explain themselves, and saved inputs.

use crate::{batch, maze, panic_of, seconds};
use ignatius::harness::{by_io, by_route, by_seconds, replay};
use ignatius::judge::Fault;
use ignatius::types::ParseError;
use ignatius::{Batch, Maze, Pos};
use std::fs;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

fn fault(rows: &str, solver: impl Fn(&str) -> String) -> Option<Fault> {
    batch(&[rows]).check(solver).err().map(|rejection| rejection.fault)
}

/// Gives up on any maze that has a 7.
fn fears_sevens(maze: &Maze) -> Option<u32> {
    seconds(maze).filter(|_| !maze.cells().contains(&b'7'))
}

#[test]
fn a_route_is_judged_cell_by_cell() {
    let walking = |cells: &[(usize, usize)]| fault(".1 X.", by_route(|_| Some(cells.to_vec())));
    assert_eq!(walking(&[(0, 0), (0, 1), (1, 1)]), None);
    assert_eq!(walking(&[(0, 0), (1, 0), (1, 1)]), Some(Fault::IntoTrap { to: (1, 0).into() }));
    assert!(matches!(walking(&[(0, 1), (1, 1)]), Some(Fault::WrongOrigin { .. })));
    assert!(matches!(walking(&[]), Some(Fault::EndsOffTarget { .. })));
    assert!(walking(&[(0, 0), (usize::MAX, 0)]).is_some());
    let endless = by_route(|_| Some([(0, 0), (0, 1)].into_iter().cycle()));
    assert_eq!(fault(".1 X.", endless), Some(Fault::Revisit { to: Pos::START }));
}

#[test]
fn only_the_fastest_time_is_accepted() {
    let claiming = |rows, time: Option<i32>| fault(rows, by_seconds(|_| time));
    assert_eq!([claiming(".1 X.", Some(3)), claiming(".X X.", None)], [None, None]);
    for claimed in [0, 2, 4] {
        let expected = Fault::HeaderDisagrees { claimed: claimed as u64, taken: 3 };
        assert_eq!(claiming(".1 X.", Some(claimed)), Some(expected));
        assert!(claiming(".X X.", Some(claimed)).is_some());
    }
    assert_eq!(claiming(".1 X.", None), Some(Fault::GaveUp { fastest: 3 }));
    let negative = batch(&[".X X."]).audit(by_seconds(|_| Some(-1))).unwrap_err();
    assert!(negative.to_string().contains("negative"), "{negative}");
}

#[test]
fn an_error_from_a_writer_is_a_failure_though_its_output_is_right() {
    let solver = by_io(|_, output| -> io::Result<()> {
        writeln!(output, "God please help our poor hero.\nFINISH")?;
        Err(io::Error::other("out of ink"))
    });
    let failed = batch(&[".X X."]).audit(solver).unwrap_err();
    assert!(failed.to_string().contains("out of ink"), "{failed}");
}

#[test]
fn a_failure_that_does_not_repeat_is_still_reported() {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let once = by_seconds(|maze| seconds(maze).filter(|_| HAS_FAILED.swap(true, Ordering::Relaxed)));
    let failed = batch(&[".1 2."]).audit(once).unwrap_err().to_string();
    assert!(failed.contains("flaky") && failed.contains("2 2\n.1\n2.\n"), "{failed}");
}

#[test]
fn a_file_or_a_folder_replays_and_a_failure_names_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let failure = |name: &str| {
        let path = path(name);
        panic_of(|| replay(path, by_seconds(fears_sevens)))
    };
    fs::write(path(".gitkeep"), "").unwrap();
    assert!(failure("").contains("no input to replay"));
    assert!(failure("mistyped.in").contains("mistyped.in"));

    fs::write(path("a.in"), "\u{feff}2 2\r\n.1\r\n2.").unwrap();
    replay(path("a.in"), by_seconds(fears_sevens));
    replay(&folder, by_seconds(fears_sevens));

    fs::create_dir(path("more")).unwrap();
    for (text, reason) in
        [("2 2\n..\n..\n2 2\n.7\n..\n", "no route"), ("1 1\n.\n", "official"), ("", "no maze")]
    {
        fs::write(path("more/b.in"), text).unwrap();
        let message = failure("");
        assert!(message.contains("b.in") && message.contains(reason), "{message}");
    }
}

#[test]
fn a_maze_and_a_batch_parse_from_text() {
    assert_eq!("1 2\r\n. 3".parse::<Maze>().unwrap(), maze(".3"));
    assert!(matches!(" \n".parse::<Maze>(), Err(ParseError::NoMaze)));
    assert!(matches!("1 1 . 1 1 .".parse::<Maze>(), Err(ParseError::SeveralMazes { found: 2 })));
    assert!(matches!("1 2\n.?".parse::<Maze>(), Err(ParseError::Input(_))));

    let two = batch(&[".1 2.", ".X X."]);
    assert_eq!(two.to_string().parse::<Batch>().unwrap(), two);
    assert!(matches!(format!("{two}1 2\n..").parse::<Batch>(), Err(ParseError::NotOfficial { case: 3, .. })));
}
