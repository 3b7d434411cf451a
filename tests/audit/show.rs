//! `ignatius show`

use crate::scratch::{Finished, IGNATIUS, Scratch};
use ignatius::{Maze, Transcript, solve};

/// The one fastest route goes along the top.
const MAZE: &str = "2 3\n..1\nX5.\n";

fn header(seconds: u32) -> String {
    format!("It takes {seconds} seconds to reach the target position, let me show you the way.\n")
}

fn show(input: &str, output: &str, flags: &[&str]) -> Finished {
    let scratch = Scratch::new();
    scratch.write("in", input);
    scratch.write("out", output);
    scratch.run(&[&["show", "in", "out"], flags].concat())
}

#[test]
fn a_maze_is_drawn_with_its_route_and_colour_adds_only_colour() {
    let scratch = Scratch::new();
    scratch.write("in", MAZE);
    let plain = scratch.run(&["show", "in"]).stdout;
    let picture =
        "a fastest route: 4 s\n    0   1   2\n +------------\n0|  . > . > 1\n |          v\n1|  X   5   .\n";
    assert_eq!(plain, format!("Case 1 of 1: 2 rows, 3 columns\n{picture}"));
    let coloured = Finished::of(scratch.command(IGNATIUS, &["show", "in"]).env("CLICOLOR_FORCE", "1")).stdout;
    let text = coloured
        .split('\x1b')
        .map(|part| part.strip_prefix('[').map_or(part, |part| part.split_once('m').unwrap().1));
    assert!(coloured != plain && text.collect::<String>() == plain);
}

#[test]
fn a_slow_route_is_marked_at_its_first_detour() {
    let fights: String = (3..=7).map(|second| format!("{second}s:FIGHT AT (1,1)\n")).collect();
    let said = show(
        MAZE,
        &format!("{}1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\n{fights}8s:(1,1)->(1,2)\nFINISH\n", header(8)),
        &[],
    );
    assert_eq!(said.code, 1);
    for part in ["the output: 8 s", "a fastest route: 4 s", "X  [5]> .", "second 2, the step to (1,1)"] {
        assert!(said.stdout.contains(part), "{}", said.stdout);
    }
}

#[test]
fn the_first_wrong_case_is_drawn_unless_another_is_asked_for() {
    let right = Transcript::new(&[solve(&ignatius::parse(MAZE).unwrap()[0])]).to_string();
    let (input, output) = (MAZE.repeat(3), format!("{right}{}1s:(0,0)->(1,0)\n", header(4)));
    let wrong = show(&input, &output, &[]);
    for part in ["Case 2 of 3", "[X]", "second 1, at (1,0)", "(1,0) is a trap"] {
        assert!(wrong.stdout.contains(part), "{}", wrong.stdout);
    }
    let codes = ["1", "2", "3", "4"].map(|case| show(&input, &output, &["--case", case]).code);
    assert_eq!(codes, [0, 1, 3, 3]);
}

#[test]
fn a_misspelled_finish_marks_no_second() {
    let right = Transcript::new(&[solve(&ignatius::parse(MAZE).unwrap()[0])]).to_string();
    for (from, to, is_marked) in [("FINISH", "Finish", false), ("4s:", "4:", true)] {
        let shown = show(MAZE, &right.replace(from, to), &[]);
        assert_eq!((shown.code, shown.stdout.contains("[ ] second")), (1, is_marked), "{}", shown.stdout);
    }
}

#[test]
fn a_large_maze_is_cropped_to_the_trouble() {
    let corridor = |cell| Maze::new(1, 100, format!("{}{cell}{}", ".".repeat(70), ".".repeat(29))).unwrap();
    let (input, output) = (corridor('3').to_string(), Transcript::new(&[solve(&corridor('.'))]).to_string());
    let cropped = show(&input, &output, &[]).stdout;
    assert!(cropped.contains(">[3]") && cropped.contains("second 71, at (0,70)"), "{cropped}");
    assert!(cropped.contains("columns 66 to 73"), "{cropped}");
    assert!(!show(&input, &output, &["--whole"]).stdout.contains("Cropped"));
}

#[test]
fn a_drawing_fits_the_terminal() {
    let scratch = Scratch::new();
    let maze = Maze::new(30, 100, ".".repeat(3000)).unwrap();
    scratch.write("in", &maze.to_string());
    scratch.write("out", &Transcript::new(&[solve(&maze)]).to_string());
    for words in [&["show", "in"][..], &["show", "in", "out"]] {
        for columns in [60, 80, 133] {
            let drawing =
                Finished::of(scratch.command(IGNATIUS, words).env("COLUMNS", columns.to_string())).stdout;
            let widest = drawing.lines().map(str::len).max().unwrap();
            assert!((columns - 12..=columns).contains(&widest), "{drawing}");
        }
    }
}

#[test]
fn an_svg_replaces_only_a_drawing_of_ours() {
    let scratch = Scratch::new();
    scratch.write("theirs.svg", "<svg/>");
    scratch.write("out", "<script>alert(1)</script>\n");
    assert_eq!(scratch.run(&["show", "open.in", "--svg", "theirs.svg"]).code, 3);
    assert_eq!(scratch.read("theirs.svg"), "<svg/>");
    assert_eq!(scratch.run(&["show", "open.in", "--svg", "ours.svg"]).code, 0);
    assert_eq!(scratch.run(&["show", "open.in", "out", "--svg", "ours.svg"]).code, 1);
    let drawing = scratch.read("ours.svg");
    assert!(drawing.contains("the output") && drawing.ends_with("</svg>\n") && !drawing.contains("<script"));
}
