//! Shrinking keeps the failure, and confirms what it finds.

use super::fake::{Fake, GIVE_UP, SEGV, answer, open, prints, right};
use crate::Maze;
use crate::audit::plan::build::filled;
use crate::audit::reduce::{Scope, reduce};
use std::cell::Cell;

const CELLS: Scope = Scope::Cells { shapes: &[], tiny_pass: false };

/// The smallest input, and whether it is flaky.
fn reduced(fake: &Fake, mazes: &[Maze], scope: Scope) -> (Vec<Maze>, bool) {
    let (trial, flaky) = reduce(&fake.tester(), fake.failure(mazes), scope).unwrap();
    (trial.mazes().to_vec(), flaky)
}

#[test]
fn a_long_file_is_shrunk_to_the_two_cases_that_clash() {
    let fake = Fake::new(|mazes| {
        let is_spoilt = |maze: &Maze| maze.cols() == 7 && mazes.contains(&open(2, 3));
        let case = |maze| if is_spoilt(maze) { GIVE_UP.to_owned() } else { answer(maze) };
        prints(mazes.iter().map(case).collect::<String>())
    });
    for (first, second) in [(0, 1), (10, 400), (998, 999)] {
        let mut mazes = vec![open(2, 2); 1000];
        (mazes[first], mazes[second]) = (open(2, 3), open(2, 7));
        assert_eq!(reduced(&fake, &mazes, Scope::Cases), (vec![open(2, 3), open(2, 7)], false));
    }
}

#[test]
fn a_crash_that_points_at_no_case_is_narrowed_with_no_cell_changed() {
    let (fake, wide) = (Fake::crashes_if(|maze| maze.cols() >= 11), filled(5, 20, b'3'));
    assert_eq!(reduced(&fake, &[open(2, 2), wide.clone(), open(3, 3)], Scope::Cases).0, [wide]);
}

#[test]
fn a_failure_of_another_kind_is_not_taken() {
    let fake = Fake::new(|mazes| if mazes[0].cols() < 5 { prints("").ends(SEGV) } else { prints(GIVE_UP) });
    assert_eq!(reduced(&fake, &[filled(4, 9, b'3')], CELLS), (vec![open(2, 5)], false));
}

#[test]
fn an_overrun_is_shrunk_only_while_it_breaks_the_limit_with_a_margin() {
    // Nine columns are enough to break the limit.
    let mut fake = Fake::new(|mazes| right(mazes).holds((mazes[0].cols() as u64 * 4) << 20));
    assert!((11..30).contains(&reduced(&fake, &[open(2, 30)], CELLS).0[0].cols()));
    fake.can_be_stopped = false;
    assert_eq!((reduced(&fake, &[open(2, 30)], CELLS).0, fake.runs.get()), (vec![open(2, 30)], 0));
}

#[test]
fn a_failure_that_is_unsteady_at_its_edge_is_reported_as_it_was_found() {
    let failed = Cell::new(false);
    let fake = Fake::crashes_if(move |maze| maze.cols() > 40 || (maze.cols() == 40 && !failed.replace(true)));
    assert_eq!(reduced(&fake, &[open(2, 2), open(2, 80)], CELLS), (vec![open(2, 80)], false));
}
