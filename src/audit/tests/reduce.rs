//! Shrinking keeps the failure, stays within its budget, and confirms what it finds.

use super::fake::{Fake, GIVE_UP, LIMITS, SEGV, answer, filled, open, prints, right};
use crate::audit::plan::Shape;
use crate::audit::reduce::{Scope, reduce};
use crate::audit::subject::Build;
use crate::audit::trial::Examiner;
use crate::generate::{Family, Recipe};
use crate::{Maze, parse};
use std::cell::Cell;
use std::collections::HashSet;

const CELLS: Scope = Scope::Cells(&[]);

/// The smallest input, and whether it is flaky.
fn reduced(fake: &Fake, mazes: &[Maze], scope: Scope) -> (Vec<Maze>, bool) {
    let (trial, flaky) = reduce(&fake.examiner(), fake.failure(mazes, Build::Optimised), scope).unwrap();
    (trial.input.mazes().to_vec(), flaky)
}

fn strips() -> Vec<Maze> {
    (2..12).map(|cols| open(2, cols)).collect()
}

/// It fails on this maze alone, so that nothing smaller is ever taken.
fn only_on(maze: &Maze, millis: u64) -> Fake {
    let maze = maze.clone();
    Fake::new(move |mazes| if mazes[0] == maze { prints("").ends(SEGV) } else { right(mazes) }.takes(millis))
}

#[test]
fn the_rejected_case_is_tried_alone_and_then_confirmed_four_times() {
    let fake = Fake::gives_up_if(|maze| maze.cols() == 7);
    assert_eq!(reduced(&fake, &strips(), Scope::Cases), (vec![open(2, 7)], false));
    assert_eq!(fake.batches(), [1; 5]);
}

#[test]
fn a_case_that_is_right_alone_is_tried_after_its_neighbour_and_then_after_all_before_it() {
    for (spoiler, first_runs) in [(6, &[1, 2][..]), (3, &[1, 2, 6])] {
        let fake = Fake::new(move |mazes| {
            let spoilt = |maze: &Maze| maze.cols() == 7 && mazes.contains(&open(2, spoiler));
            let case = |maze| if spoilt(maze) { GIVE_UP.to_owned() } else { answer(maze) };
            prints(mazes.iter().map(case).collect::<String>())
        });
        assert_eq!(reduced(&fake, &strips(), Scope::Cases), (vec![open(2, spoiler), open(2, 7)], false));
        assert!(fake.batches().starts_with(first_runs), "{:?}", fake.batches());
    }
}

#[test]
fn a_crash_that_points_at_no_case_is_narrowed_with_no_cell_changed() {
    let fake = Fake::crashes_if(|maze| maze.cols() >= 11);
    assert_eq!(
        reduced(&fake, &[open(2, 2), filled(5, 20, b'3'), open(3, 3)], Scope::Cases).0,
        [filled(5, 20, b'3')]
    );
}

#[test]
fn a_failure_of_another_kind_is_not_taken() {
    let fake = Fake::new(|mazes| if mazes[0].cols() < 5 { prints("").ends(SEGV) } else { prints(GIVE_UP) });
    assert_eq!(reduced(&fake, &[filled(4, 9, b'3')], CELLS), (vec![open(2, 5)], false));
}

#[test]
fn a_shape_is_bisected_on_both_sides_and_then_on_each() {
    let shape = |family| Shape { recipe: Recipe::new(family, 16, 32, 0), transposed: false };
    let shapes = [shape(Family::Digits), shape(Family::Empty)];
    let fake = Fake::crashes_if(|maze| maze.rows() >= 6 && maze.cols() >= 5);
    assert_eq!(reduced(&fake, &[open(16, 32)], Scope::Cells(&shapes)).0, [open(6, 5)]);
    let sides = [
        (8, 16),
        (4, 8),
        (6, 12),
        (5, 10),
        (5, 11),
        (3, 12),
        (4, 12),
        (5, 12),
        (6, 6),
        (6, 3),
        (6, 4),
        (6, 5),
    ];
    let tried: Vec<_> =
        fake.asked.take().into_iter().flat_map(|asked| asked.mazes).take(sides.len()).collect();
    assert_eq!(tried, sides.map(|(rows, cols)| open(rows, cols)));
}

#[test]
fn a_tiny_maze_that_no_edit_reaches_is_found_from_up_to_64_cells() {
    let tiny = parse("2 3\n.9X\n219\n").unwrap();
    for (start, is_found) in [(open(8, 8), true), (open(5, 13), false), (open(3, 2), false)] {
        let faulty = [start.clone(), tiny[0].clone()];
        let fake = Fake::gives_up_if(move |maze| faulty.contains(maze));
        let start = vec![start];
        assert_eq!(&reduced(&fake, &start, CELLS).0, if is_found { &tiny } else { &start });
    }
}

#[test]
fn only_tiny_mazes_of_fewer_cells_are_tried() {
    let mazes = [open(3, 2)];
    let fake = only_on(&mazes[0], 0);
    reduced(&fake, &mazes, CELLS);
    assert_eq!(fake.batches().into_iter().filter(|&mazes| mazes > 1).collect::<Vec<_>>(), [11 * 11 * 10]);
}

#[test]
fn tiny_mazes_that_fail_only_together_do_not_replace_one_maze() {
    let fake = Fake::new(|mazes| match mazes {
        [only] if *only != open(2, 3) => right(mazes),
        _ => prints("").ends(SEGV),
    });
    assert_eq!(reduced(&fake, &[open(2, 3)], CELLS), (vec![open(2, 3)], false));
}

#[test]
fn the_budget_is_800_runs_and_no_input_is_tried_twice() {
    let maze = filled(12, 12, b'9');
    let fake = only_on(&maze, 0);
    assert_eq!(reduced(&fake, std::slice::from_ref(&maze), CELLS), (vec![maze], false));
    let inputs: Vec<_> = fake.asked.take().into_iter().map(|asked| asked.mazes).collect();
    assert_eq!((inputs.len(), inputs.iter().collect::<HashSet<_>>().len()), (800 + 4, 800 + 1));
}

#[test]
fn large_inputs_use_up_the_budget_sooner() {
    let mazes = [filled(90, 90, b'9')];
    let fake = only_on(&mazes[0], 0);
    reduced(&fake, &mazes, CELLS);
    let cost = |maze: &Maze| 1 + (maze.cells().len() + answer(maze).lines().count()) / 8000;
    let costs: Vec<_> = fake.asked.take().iter().rev().skip(4).map(|asked| cost(&asked.mazes[0])).collect();
    assert!(costs.len() < 500 && (800..=801).contains(&costs.iter().sum::<usize>()), "{costs:?}");
}

#[test]
fn a_slow_program_is_shrunk_for_ten_seconds_or_three_limits() {
    let mazes = [filled(12, 12, b'9')];
    let fake = only_on(&mazes[0], 500);
    reduced(&fake, &mazes, CELLS);
    assert_eq!(fake.batches().len(), 21 + 4);
    let generous = Examiner::new(&fake, LIMITS.times(5.0), false);
    reduce(&generous, fake.failure(&mazes, Build::Optimised), CELLS).unwrap();
    assert_eq!(fake.batches().len(), 31 + 4);
}

#[test]
fn an_overrun_is_shrunk_only_while_it_breaks_the_limit_by_half() {
    let mut fake = Fake::new(|mazes| right(mazes).holds((mazes[0].cols() as u64 * 4) << 20));
    assert_eq!(reduced(&fake, &[open(2, 20)], CELLS), (vec![open(2, 13)], false));
    assert!(fake.batches().iter().all(|&mazes| mazes == 1));
    fake.can_be_stopped = false;
    assert_eq!((reduced(&fake, &[open(2, 20)], CELLS).0, fake.batches()), (vec![open(2, 20)], vec![]));
}

#[test]
fn a_failure_is_flaky_unless_it_repeats_four_times_or_an_overrun_once() {
    let is_flaky = |failures: u32, millis| {
        let runs = Cell::new(0);
        let fake = Fake::new(move |mazes| match runs.replace(runs.get() + 1) < failures {
            true => prints(GIVE_UP).takes(millis),
            false => right(mazes),
        });
        let (_, flaky) = reduced(&fake, &[open(2, 2)], CELLS);
        (flaky, fake.batches().len())
    };
    assert_eq!([is_flaky(4, 0), is_flaky(5, 0)], [(true, 4), (false, 4)]);
    assert_eq!([is_flaky(1, 5000), is_flaky(2, 5000)], [(true, 1), (false, 1)]);
}

#[test]
fn a_failure_that_is_unsteady_at_its_edge_is_reported_as_it_was_found() {
    let failed = Cell::new(false);
    let fake = Fake::crashes_if(move |maze| maze.cols() > 40 || (maze.cols() == 40 && !failed.replace(true)));
    assert_eq!(reduced(&fake, &[open(2, 2), open(2, 80)], CELLS), (vec![open(2, 80)], false));
}
