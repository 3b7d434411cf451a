//! Causes that need size.

use super::fake::{Fake, assert_says, filled, open, right};
use crate::audit::trial::Longest;
use crate::generate::{Family, Recipe};
use crate::{Maze, solve};

fn seconds(maze: &Maze) -> u32 {
    solve(maze).map_or(0, |route| route.seconds())
}

fn steps(maze: &Maze) -> usize {
    solve(maze).map_or(0, |route| route.cells().count() - 1)
}

/// Its fastest route has 30 steps and takes 300 seconds.
fn nines() -> [Maze; 1] {
    [filled(3, 29, b'9')]
}

/// Its route has `3 * cols + 1` steps.
fn winding(cols: usize, ground: u8) -> [Maze; 1] {
    [Recipe { ground: Some(ground), ..Recipe::new(Family::Serpentine, 5, cols, 0) }.build().unwrap()]
}

#[test]
fn a_bound_on_time_is_bisected_and_its_kind_is_guessed() {
    for (bound, guess) in [(30, "too small an infinity"), (127, "too narrow"), (255, "too narrow")] {
        let cause = Fake::gives_up_if(move |maze| seconds(maze) > bound).cause(&nines());
        assert_says(cause, &format!("right up to {bound} seconds and wrong above: {guess}"));
    }
    let crash = Fake::crashes_if(|maze| seconds(maze) > 299);
    assert_says(crash.cause(&nines()), "right up to 299 seconds and wrong above: a fixed array");
}

#[test]
fn a_bound_on_time_needs_a_route_of_a_hundred_seconds() {
    let fake = Fake::crashes_if(|maze| seconds(maze) > 50);
    assert_says(fake.cause(&[filled(2, 10, b'9')]), "right up to 50 seconds");
    assert_eq!(fake.cause(&[filled(2, 11, b'8')]), None);
}

#[test]
fn a_bound_on_time_is_refuted_by_a_longer_pass_or_a_quick_failure() {
    let fake = Fake::crashes_if(|maze| seconds(maze) > 200);
    let after = |seconds| fake.cause_after(&nines(), Longest { seconds, steps: 0 });
    assert_says(after(200), "right up to 200 seconds");
    assert_eq!([after(201), after(300)], [None, None]);
    assert_eq!(Fake::crashes_if(|maze| (200..1000).contains(&seconds(maze))).cause(&nines()), None);
    assert_eq!(Fake::crashes_if(|maze| maze.rows() == 3 || seconds(maze) > 200).cause(&nines()), None);
}

#[test]
fn an_overrun_is_not_bisected() {
    let fake = Fake::new(|mazes| right(mazes).takes(if seconds(&mazes[0]) > 200 { 5000 } else { 0 }));
    assert_eq!(fake.cause(&nines()), None);
}

#[test]
fn a_bound_on_a_side_must_show_on_a_strip_and_be_exact() {
    let wide = |most| Fake::crashes_if(move |maze| maze.cols() > most);
    assert_says(wide(7).cause(&[open(3, 8)]), "right with 7 columns and wrong with 8");
    let tall = Fake::crashes_if(|maze| maze.rows() > 20);
    assert_says(tall.cause(&[open(21, 3)]), "right with 20 rows and wrong with 21");
    assert_eq!(wide(6).cause(&[open(3, 7)]), None);
    assert_eq!(wide(7).cause(&[open(3, 9)]), None);
    assert_eq!(Fake::crashes_if(|maze| maze.cells().len() > 17).cause(&[open(2, 9)]), None);
    assert_eq!(Fake::crashes_if(|maze| maze.cells()[1] == b'5').cause(&[filled(2, 9, b'5')]), None);
}

#[test]
fn a_long_route_is_blamed_only_past_a_hundred_steps_and_past_all_that_passed() {
    let fake = Fake::crashes_if(|maze| steps(maze) > 90);
    let after = |cols, steps| fake.cause_after(&winding(cols, b'.'), Longest { seconds: 0, steps });
    assert_says(after(33, 80), "up to 80 steps and on an open maze of this size, and wrong on 100 steps");
    assert_eq!([after(32, 80), after(33, 100), after(33, 101), after(33, 0)], [None, None, None, None]);
}

#[test]
fn a_long_route_is_not_blamed_for_the_size_the_fights_or_a_fault_that_a_longer_one_lacks() {
    let faults: [fn(&Maze) -> bool; 3] = [
        |maze| maze.rows() == 5 || steps(maze) > 90,
        |maze| steps(maze) > 90 && seconds(maze) > 150,
        |maze| (90..200).contains(&steps(maze)),
    ];
    for fault in faults {
        let passed = Longest { seconds: 400, steps: 80 };
        assert_eq!(Fake::crashes_if(fault).cause_after(&winding(33, b'9'), passed), None);
    }
}

/// The cause where a longer side of 2, 3 and so on costs these milliseconds, and any more hangs.
fn timed(millis: &[u64], maze: Maze) -> Option<String> {
    let millis = millis.to_vec();
    let cost = move |maze: &Maze| millis.get(maze.rows().max(maze.cols()) - 2).copied().unwrap_or(5000);
    Fake::new(move |mazes| right(mazes).takes(cost(&mazes[0]))).cause(&[maze])
}

#[test]
fn time_that_doubles_with_the_side_is_followed_to_a_third_of_the_limit() {
    let doubling = [7, 15, 30, 60, 120, 240, 480, 960];
    assert_says(timed(&doubling, open(30, 30)), "from 60 ms at 5x5 to 480 ms at 8x8");
    assert_says(timed(&doubling, open(3, 30)), "from 60 ms at 3x5 to 480 ms at 3x8");
}

#[test]
fn an_explosion_is_eightfold_within_six_steps_gradual_and_above_noise() {
    let pairs: [(&[u64], &[u64]); 4] = [
        (&[40, 90, 320], &[41, 90, 320]),
        (&[40, 60, 320], &[40, 59, 320]),
        (&[10, 20, 20, 20, 20, 20, 80], &[10, 20, 20, 20, 20, 20, 20, 80]),
        (&[1, 10, 31], &[1, 10, 30]),
    ];
    for (enough, too_little) in pairs {
        assert_says(timed(enough, open(30, 30)), &format!("grows, from {} ms at 2x2", enough[0]));
        assert_eq!(timed(too_little, open(30, 30)), None, "{too_little:?}");
    }
}

#[test]
fn timing_corners_stops_after_four_time_limits() {
    let ending_in = |last| timed(&[&[300; 12][..], &[10, 90, last]].concat(), open(30, 30));
    assert_says(ending_in(300), "to 300 ms at 16x16");
    assert_eq!(ending_in(301), None);
}
