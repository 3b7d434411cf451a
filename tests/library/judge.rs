//! The judge's verdicts, against its twin. `faults` holds what it says about each.

use crate::sampling::{Drawn, for_all, sample};
use crate::{data, maze};
use ignatius::judge::{Fault, Judge, JudgeError, Optimum, Unconfirmed};
use ignatius::oracle::certificate::{BadLabels, UNREACHED};
use ignatius::property::{self, Corruption, SmallMaze};
use ignatius::{Batch, Pos, Solver, Transcript, check};
use std::collections::HashSet;
use std::io::{self, Read};
use std::mem::discriminant;

const SAMPLE: &str = include_str!("../data/sample.out");

#[test]
fn every_fastest_route_is_accepted_and_every_other_is_slow() {
    for_all(300, |Drawn(SmallMaze(maze))| property::only_fastest_routes_are_accepted(&maze));
}

#[test]
fn a_corruption_is_rejected_exactly_when_it_changes_the_meaning() {
    for_all(3000, |(Drawn(corruption), Drawn(mazes)): (Drawn<Corruption>, Drawn<[SmallMaze; 2]>)| {
        let mazes = mazes.map(|maze| maze.0);
        property::judge_matches_its_twin(&mazes, corruption.transcript(&mazes).as_bytes());
    });
}

#[test]
fn the_judge_matches_its_twin_on_long_transcripts() {
    for_all(150, |(Drawn(corruption), batch): (Drawn<Corruption>, Batch)| {
        property::judge_matches_its_twin(batch.mazes(), corruption.transcript(batch.mazes()).as_bytes());
    });
}

#[test]
fn the_judge_matches_its_twin_on_coordinates_of_three_and_four_digits() {
    let wide = maze(&format!("{0} {0}", ".".repeat(1100)));
    for seed in 0..20 {
        let mazes = [wide.clone(), wide.transposed()];
        property::judge_matches_its_twin(&mazes, Corruption::from_seed(seed).transcript(&mazes).as_bytes());
    }
}

#[test]
fn the_judge_matches_its_twin_on_small_changes_at_every_byte() {
    let mazes = [maze("..........2 XXXXXXXXXX."), maze(".X X.")];
    let right = Transcript::new(&mazes.each_ref().map(ignatius::solve)).to_string().into_bytes();
    for at in 0..right.len() {
        let (before, byte, after) = (&right[..at], right[at], &right[at + 1..]);
        for new in [&[][..], &[byte + 1], &[byte - 1], &[byte ^ 0x80], &[b'0', byte], &[b' ', byte]] {
            property::judge_matches_its_twin(&mazes, &[before, new, after].concat());
        }
        property::judge_matches_its_twin(&mazes, before);
    }
}

#[test]
fn corruptions_reach_every_fault_and_other_right_transcripts() {
    let (mut faults, mut right_but_changed) = (HashSet::new(), 0);
    for seed in 0..3000 {
        let mazes = [sample::<Drawn<SmallMaze>>(seed).0.0];
        let output = Corruption::from_seed(seed).transcript(&mazes);
        match check(&mazes, &output) {
            Err(rejection) => drop(faults.insert(discriminant(&rejection.fault))),
            Ok(()) if output == Transcript::new(&[ignatius::solve(&mazes[0])]).to_string() => {}
            Ok(()) => right_but_changed += 1,
        }
    }
    assert_eq!(faults.len(), crate::faults::KINDS);
    assert!(right_but_changed > 150, "{right_but_changed}");
}

#[test]
fn each_allowance_is_accepted() {
    let marked = format!("\u{feff}{SAMPLE}");
    let outputs: [Vec<u8>; 9] = [
        SAMPLE.into(),
        SAMPLE.replace('\n', "\r\n").into(),
        SAMPLE.replace('\n', " \t\n").into(),
        SAMPLE.replace('\n', &format!("{:1000}\n", "")).into(),
        SAMPLE.trim_end().into(),
        format!("{SAMPLE}\n \r\n\n").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    for output in outputs {
        assert_eq!(check(&data("sample"), &output), Ok(()));
        property::judge_matches_its_twin(&data("sample"), &output);
    }
}

#[test]
fn padding_of_any_length_is_accepted_and_hides_nothing() {
    let mazes = [maze(".X X.")];
    for width in 140..180 {
        let padded = |end| format!("{:width$}{end}\nFINISH\n", "God please help our poor hero.");
        assert_eq!(check(&mazes, padded("")), Ok(()));
        assert_eq!(check(&mazes, padded("!")).unwrap_err().line, 1);
    }
}

fn judged(output: impl Read) -> Result<(), JudgeError> {
    let mut judge = Judge::new(output);
    judge.case(&Solver::new().certify(maze(".X X.")).unwrap().0)?;
    judge.finish()
}

#[test]
fn an_endless_line_is_rejected_and_quoted_in_part() {
    let Err(JudgeError::Rejected(rejection)) = judged(io::repeat(b'a')) else { panic!("not rejected") };
    assert_eq!(rejection.text, Some("a".repeat(160) + "..."));
}

#[test]
fn text_after_the_last_case_is_quoted_whole_wherever_a_read_ends() {
    let output = b"God please help our poor hero.\nFINISH \n\n \n   done\n";
    for split in 0..output.len() {
        let reads = output[..split].chain(&output[split..]);
        let Err(JudgeError::Rejected(rejection)) = judged(reads) else { panic!("not rejected") };
        assert_eq!((rejection.line, rejection.text.as_deref()), (5, Some("   done")), "{split}");
    }
}

/// The kernel refuses this only at `FINISH`, long after the line that is to blame.
#[test]
fn the_first_return_to_a_cell_is_blamed_and_ends_the_trace() {
    let maze = maze("......");
    let cells = [0, 1, 0, 1, 2, 3].map(|col| Pos { row: 0, col });
    let output = property::spell(&maze, Some(&cells));
    let (optimum, mut trail) = (Solver::new().certify(maze).unwrap().0, Vec::new());
    let verdict = Judge::new(output.as_bytes()).trace(&optimum, &mut trail);
    let Err(JudgeError::Rejected(rejection)) = verdict else { panic!("not rejected") };
    assert_eq!((rejection.line, rejection.fault), (3, Fault::Revisit { to: Pos::START }));
    assert_eq!((rejection.text.as_deref(), rejection.span), (Some("2s:(0,1)->(0,0)"), 10..15));
    assert_eq!(trail, [cells[1]]);
}

#[test]
fn a_failed_read_is_no_verdict() {
    let right = b"God please help our poor hero.\nFINISH\n";
    for length in 0..=right.len() {
        assert!(matches!(judged(right[..length].chain(crate::Broken)), Err(JudgeError::Io(_))), "{length}");
    }
}

#[test]
fn a_trace_is_the_cells_entered_before_the_fault() {
    let (optimum, route) = Solver::new().certify(maze(".1. XX.")).unwrap();
    let output = Transcript::new(&[route]).to_string().replace("(1,2)", "(1,1)");
    let mut trail = Vec::new();
    assert!(Judge::new(output.as_bytes()).trace(&optimum, &mut trail).is_err());
    assert_eq!(trail, [Pos { row: 0, col: 1 }, Pos { row: 0, col: 2 }]);
}

#[test]
fn an_optimum_needs_labels_and_a_legal_route_that_meet() {
    let maze = maze(".2 ..");
    let [start, right, down, target] = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, col)| Pos { row, col });
    let confirm = |labels: [u32; 4], route: Option<&[Pos]>| {
        Optimum::confirm(&maze, &labels, route.map(<[Pos]>::to_vec)).map(|optimum| optimum.seconds())
    };
    let (times, fastest) = ([0, 3, 1, 2], Some(&[start, down, target][..]));
    let gap = |bound, taken| Err(Unconfirmed::Gap { bound, taken });
    assert_eq!(confirm(times, fastest), Ok(Some(2)));
    assert_eq!(confirm([0, 1, 1, 1], fastest), gap(Some(1), Some(2)));
    assert_eq!(confirm(times, Some(&[start, right, target])), gap(Some(2), Some(4)));
    assert_eq!(confirm(times, None), gap(Some(2), None));
    assert_eq!(confirm([0, 3, 1, UNREACHED], None), Err(Unconfirmed::Labels(BadLabels::Leap { row: 0 })));
    for illegal in [&[start, target][..], &[right, down, target], &[start, down], &[]] {
        assert_eq!(confirm(times, Some(illegal)), Err(Unconfirmed::Route));
    }
}
