//! The limits are for one maze, and the size of a batch is never blamed.

use super::fake::{Fake, MIB, open, right};
use crate::Maze;
use crate::audit::hunt::{Deadline, Hunt};
use crate::audit::plan::Plan;
use crate::audit::{CutReason, Report, Stage, Warning};
use std::cell::Cell;
use std::collections::HashSet;
use std::time::Duration;

/// Runs each of `rounds` until the subject has run for `seconds`. Gives the mazes that are blamed, if any.
fn hunt(fake: &Fake, stage: Stage, seconds: u64, rounds: Vec<Vec<Maze>>) -> (Option<Vec<Maze>>, Report) {
    let tester = fake.tester();
    let mut hunt = Hunt::new(&tester);
    let deadline = Deadline { spent: Duration::from_secs(seconds), reason: CutReason::SlowProgram };
    let found = hunt.stage(stage, rounds.into_iter(), deadline, |_| {}).unwrap();
    (found.map(|trial| trial.mazes().to_vec()), hunt.report)
}

fn in_one_run(fake: &Fake, mazes: Vec<Maze>) -> (Option<Vec<Maze>>, Report) {
    hunt(fake, Stage::Given, 10_000, vec![mazes])
}

fn copies(count: usize) -> Vec<Maze> {
    vec![open(2, 2); count]
}

#[test]
fn costs_that_merely_add_up_are_never_blamed() {
    for count in [2, 16, 17, 100] {
        for millis in [15, 40, 600] {
            let slow = Fake::new(move |mazes| right(mazes).takes(millis * mazes.len() as u64));
            let (found, report) = in_one_run(&slow, copies(count));
            assert_eq!((found, report.mazes(), report.warnings), (None, count as u64, vec![]));
        }
        let leaky = Fake::new(|mazes| right(mazes).holds(20 * MIB * mazes.len() as u64));
        let (found, report) = in_one_run(&leaky, copies(count));
        assert_eq!((found, report.warnings), (None, vec![Warning::Leak]));
    }
}

#[test]
fn one_maze_that_overruns_is_picked_out_of_its_batch() {
    let fake = Fake::new(|mazes| right(mazes).takes(if mazes.contains(&open(3, 3)) { 5000 } else { 0 }));
    for place in [0, 5, 60, 99] {
        let mut mazes = copies(100);
        mazes[place] = open(3, 3);
        assert_eq!(in_one_run(&fake, mazes).0, Some(vec![open(3, 3)]));
    }
}

#[test]
fn the_larger_limits_of_a_large_file_hide_no_slow_maze() {
    let fake = Fake::new(|mazes| right(mazes).takes(if mazes.contains(&open(3, 3)) { 1500 } else { 0 }));
    let mazes = [vec![open(100, 100); 300], vec![open(3, 3)]].concat();
    assert_eq!(in_one_run(&fake, mazes).0, Some(vec![open(3, 3)]));
}

#[test]
fn one_overrun_that_does_not_repeat_is_a_warning() {
    let millis = Cell::new(5000);
    let (found, report) = in_one_run(&Fake::new(move |mazes| right(mazes).takes(millis.take())), copies(1));
    assert_eq!((found, report.mazes(), report.warnings), (None, 1, vec![Warning::OverranOnce]));
}

#[test]
fn a_case_that_runs_away_after_earlier_ones_is_blamed_with_them() {
    let fake = Fake::new(|mazes| right(mazes).takes(if mazes.len() > 40 { 60_000 } else { 0 }));
    assert_eq!(in_one_run(&fake, copies(100)).0, Some(copies(41)));
}

#[test]
fn a_stage_that_is_cut_short_says_so() {
    let fake = Fake::new(|mazes| right(mazes).takes(500));
    let (found, report) = hunt(&fake, Stage::Sides, 2, vec![copies(2); 9]);
    let (judged, reason) = (report.mazes(), CutReason::SlowProgram);
    assert!(found.is_none() && judged < 18);
    assert_eq!(report.warnings, [Warning::CutShort { stage: Stage::Sides, judged, planned: 18, reason }]);
    assert!(report.to_string().contains("every side (cut short: 18 were planned)"), "{report}");
}

#[test]
fn a_slow_build_with_sanitizers_is_not_blamed_for_its_time() {
    let fake = Fake::new(|mazes| right(mazes).takes(2000 * mazes.len() as u64).trips());
    let (found, report) = hunt(&fake, Stage::Sanitized, 10_000, vec![copies(2), copies(30)]);
    assert_eq!((found, report.worst.cpu), (None, Duration::ZERO));
    assert!(matches!(
        report.warnings[..],
        [Warning::Sanitizer { .. }, Warning::CutShort { judged: 2, reason: CutReason::SlowBuild, .. }]
    ));
}

#[test]
fn a_longer_hunt_tries_new_mazes_that_are_mostly_of_full_size() {
    let mazes: Vec<_> = Plan::default().mutants().flatten().take(100).collect();
    let full: HashSet<_> = mazes.iter().filter(|maze| maze.cells().len() == 10_000).collect();
    assert!(mazes.iter().all(Maze::is_official) && full.len() > 50, "{}", full.len());
}
