//! The limits are for one maze, and the size of a batch is never blamed.

use super::fake::{Fake, LIMITS, MIB, open, prints, right};
use crate::Maze;
use crate::audit::Report;
use crate::audit::hunt::Hunt;
use crate::audit::plan::{Round, Stage};
use crate::audit::subject::Build::{self, Optimised, Unoptimised};
use crate::audit::subject::Ending;
use std::cell::Cell;

fn stage(build: Build, patience: u32, rounds: Vec<Vec<Maze>>) -> Stage {
    let round = |mazes: &Vec<Maze>| Round { mazes: mazes.clone(), shapes: Vec::new() };
    Stage { name: "stage", build, patience, rounds: Box::new(move || rounds.iter().map(round).collect()) }
}

/// The mazes that are blamed, if any.
fn hunt(fake: &Fake, stage: Stage) -> (Option<Vec<Maze>>, Report) {
    let examiner = fake.examiner();
    let mut hunt = Hunt::new(&examiner);
    let found = hunt.stage(&stage, |_| {}).unwrap();
    (found.map(|(trial, _)| trial.input.mazes().to_vec()), hunt.report)
}

fn copies(counts: &[usize]) -> Vec<Vec<Maze>> {
    counts.iter().map(|&count| vec![open(2, 2); count]).collect()
}

/// How many of `count` mazes in one run are blamed.
fn blamed(fake: Fake, count: usize) -> Option<usize> {
    let (found, report) = hunt(&fake, stage(Optimised, 100, copies(&[count])));
    assert_eq!(report.mazes(), count as u64);
    found.map(|mazes| mazes.len())
}

#[test]
fn a_slow_right_program_passes_and_gets_smaller_batches_afterwards() {
    let fake = Fake::new(|mazes| right(mazes).takes(40 * mazes.len() as u64));
    let (found, report) = hunt(&fake, stage(Optimised, 100, copies(&[48, 40])));
    assert_eq!((found, report.mazes(), report.warnings.len()), (None, 88, 0));
    assert_eq!(fake.batches(), [&[48][..], &[3; 16], &[16, 16, 8]].concat());
    assert_eq!(report.worst.cpu.as_millis(), 640);
}

#[test]
fn costs_that_merely_add_up_are_never_blamed() {
    for count in [2, 16, 17, 100] {
        let slow = Fake::new(|mazes| right(mazes).takes(600 * mazes.len() as u64));
        let leaky = Fake::new(|mazes| right(mazes).holds(20 * MIB * mazes.len() as u64));
        assert_eq!([blamed(slow, count), blamed(leaky, count)], [None, None], "{count}");
    }
}

#[test]
fn a_leak_is_a_warning() {
    let fake = Fake::new(|mazes| right(mazes).holds(MIB * mazes.len() as u64));
    let (found, report) = hunt(&fake, stage(Optimised, 100, copies(&[64])));
    assert_eq!((found, report.worst.memory), (None, 4 * MIB));
    assert!(matches!(&report.warnings[..], [only] if only.ends_with("a leak?")), "{report:?}");
}

#[test]
fn one_maze_that_overruns_twice_is_picked_out_of_its_batch() {
    let fake = Fake::new(|mazes| right(mazes).takes(if mazes.contains(&open(3, 3)) { 5000 } else { 0 }));
    let mut rounds = copies(&[32, 5]);
    rounds[0][5] = open(3, 3);
    let (found, report) = hunt(&fake, stage(Optimised, 0, rounds));
    assert_eq!((found, report.mazes(), report.warnings.len()), (Some(vec![open(3, 3)]), 6, 0));
    assert_eq!(fake.batches(), [32, 2, 2, 2, 1, 1, 1]);
}

#[test]
fn one_overrun_that_does_not_repeat_is_a_warning() {
    let millis = Cell::new(5000);
    let fake = Fake::new(move |mazes| right(mazes).takes(millis.take()));
    let (found, report) = hunt(&fake, stage(Optimised, 100, copies(&[1])));
    assert_eq!((found, report.mazes()), (None, 1));
    assert_eq!(report.warnings, ["one maze broke a limit once, but not when it was run again"]);
}

#[test]
fn a_few_mazes_are_blamed_together_only_if_quick_apart_and_thrice_the_limit_together() {
    let costing = |alone, together| {
        Fake::new(move |mazes| right(mazes).takes(if mazes.len() == 1 { alone } else { together }))
    };
    assert_eq!(blamed(costing(249, 3001), 4), Some(4));
    assert_eq!(blamed(costing(0, 3001), 16), Some(16));
    assert_eq!(blamed(costing(250, 3001), 4), None);
    assert_eq!(blamed(costing(249, 3000), 4), None);
    let only_many = Fake::new(|mazes| right(mazes).takes(if mazes.len() > 16 { 5000 } else { 0 }));
    assert_eq!(blamed(only_many, 17), None);
}

#[test]
fn memory_is_blamed_on_a_few_mazes_only_if_slight_apart_and_measured_together() {
    let holding = |alone, together| {
        Fake::new(move |mazes| right(mazes).holds(if mazes.len() == 1 { alone } else { together }))
    };
    assert_eq!(blamed(holding(12 * MIB - 1, 97 * MIB), 4), Some(4));
    assert_eq!(blamed(holding(12 * MIB, 97 * MIB), 4), None);
    assert_eq!(blamed(holding(MIB, 96 * MIB), 4), None);
    let small_heap = Fake::new(|mazes| match mazes {
        [_] => right(mazes),
        _ => prints("").ends(Ending::OverMemory).holds(LIMITS.memory),
    });
    assert_eq!(blamed(small_heap, 4), None);
}

#[test]
fn each_stage_has_its_own_patience_and_says_what_it_left_out() {
    let fake = Fake::new(|mazes| right(mazes).takes(500));
    let (examiner, mut told) = (fake.examiner(), Vec::new());
    let mut hunt = Hunt::new(&examiner);
    for _ in 0..2 {
        assert!(
            hunt.stage(&stage(Optimised, 2, copies(&[2; 9])), |mazes| told.push(mazes)).unwrap().is_none()
        );
    }
    assert_eq!(told, [0, 2, 4, 6, 8, 10, 12, 14, 16, 18]);
    assert_eq!(hunt.report.tried, [("stage", 20)]);
    let warning = "stage: only 10 of 18 mazes were judged, as the program is slow on many mazes in one run";
    assert_eq!(hunt.report.warnings, [warning]);
}

#[test]
fn the_search_for_a_culprit_ends_eight_limits_after_the_deadline() {
    let fake = Fake::new(|mazes| right(mazes).takes(1000 * mazes.len() as u64));
    let (found, report) = hunt(&fake, stage(Optimised, 2, copies(&[16])));
    assert_eq!((found, report.mazes()), (None, 10));
}

#[test]
fn the_unoptimised_build_is_neither_blamed_nor_measured_for_its_cost() {
    let fake = Fake::new(|mazes| right(mazes).takes(4000 * mazes.len() as u64).trips("a.c:3"));
    let (found, report) = hunt(&fake, stage(Unoptimised, 100, copies(&[2, 3])));
    assert_eq!((found, report.worst.cpu.as_millis()), (None, 0));
    let warnings = [
        "the answers are right, but a sanitizer reports a.c:3",
        "stage: only 2 of 5 mazes were judged, as that build is slow, or did not finish a run",
    ];
    assert_eq!(report.warnings, warnings);
}
