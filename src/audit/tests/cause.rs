//! A cause is given only if it survives its refutation. Each test pairs a program that has the fault with
//! ones that only resemble it. `tests/programs` tries each kind of cause on a real program.

use super::fake::{Fake, GIVE_UP, SEGV, answer, open, prints, right};
use crate::audit::CauseKind::*;
use crate::audit::plan::build::{drawn, filled, seconds};
use crate::audit::subject::{Build, Ending};
use crate::{Maze, parse};

fn ignores_fights(maze: &Maze) -> String {
    let disarm = |row, col| if maze.cells()[row * maze.cols() + col] == b'X' { b'X' } else { b'.' };
    answer(&drawn(maze.rows(), maze.cols(), disarm))
}

#[test]
fn a_model_must_explain_every_answer() {
    let mazes = parse("3 3\n.99\n9X9\n991\n").unwrap();
    assert_eq!(Fake::each(ignores_fights).cause(&mazes), Some(IgnoresFights));
    let mostly = Fake::each(|maze| if maze.rows() == 6 { answer(maze) } else { ignores_fights(maze) });
    assert_ne!(mostly.cause(&mazes), Some(IgnoresFights));
}

#[test]
fn stray_text_is_blamed_only_if_the_rest_is_right() {
    for stray in ["Maze? ", "\n", "steps: 2\n"] {
        assert_eq!(
            Fake::each(move |maze| stray.to_owned() + &answer(maze)).cause(&[open(2, 2)]),
            Some(ExtraText)
        );
        assert_eq!(Fake::each(move |_| stray.to_owned() + GIVE_UP).cause(&[open(2, 2)]), None);
    }
}

#[test]
fn mixed_up_sides_need_every_square_to_be_right() {
    assert_eq!(Fake::crashes_if(|maze| maze.rows() != maze.cols()).cause(&[open(2, 4)]), Some(SidesMixedUp));
    assert_eq!(Fake::crashes_if(|maze| maze.cols() == 4).cause(&[open(2, 4)]), None);
}

#[test]
fn a_bound_on_a_side_must_hold_whatever_the_other_side_is() {
    assert_eq!(Fake::crashes_if(|maze| maze.cols() > 7).cause(&[open(3, 8)]), Some(LongSide));
    assert_eq!(Fake::crashes_if(|maze| maze.cells().len() > 17).cause(&[open(2, 9)]), None);
}

#[test]
fn a_bound_on_time_is_refuted_by_a_longer_pass_or_a_quick_failure() {
    let cause = |fault: fn(&Maze) -> bool| Fake::crashes_if(fault).cause(&[filled(3, 29, b'9')]);
    assert_eq!(cause(|maze| seconds(maze) > 200), Some(LongTime));
    assert_eq!(cause(|maze| seconds(maze) == 300), Some(OneTime));
    assert_eq!(cause(|maze| (200..1000).contains(&seconds(maze))), None);
    assert_ne!(cause(|maze| maze.rows() == 3 || seconds(maze) > 200), Some(LongTime));
}

#[test]
fn time_is_called_exponential_only_if_it_is() {
    let cause = |millis: fn(u32) -> u64| {
        let cost = move |maze: &Maze| millis((maze.rows() + maze.cols()) as u32);
        Fake::new(move |mazes| right(mazes).takes(mazes.iter().map(cost).sum())).cause(&[open(24, 24)])
    };
    assert_eq!(cause(|steps| 2_u64.pow(steps) >> 18), Some(ExponentialTime));
    assert_eq!(cause(|steps| u64::from(steps).pow(4) >> 11), None);
}

#[test]
fn an_earlier_case_is_blamed_only_if_each_is_right_alone() {
    let stale = Fake::new(|mazes| prints(answer(&mazes[0]) + &GIVE_UP.repeat(mazes.len() - 1)));
    assert_eq!(stale.cause(&[open(2, 2), open(2, 2)]), Some(EarlierCase));
    assert_eq!(Fake::gives_up_if(|maze| maze.rows() == 3).cause(&[open(2, 2), open(3, 3)]), None);
}

#[test]
fn the_ending_is_blamed_only_if_nothing_else_is_amiss() {
    let right_then = |ending, stderr: &'static str| {
        Fake::new(move |mazes| right(mazes).ends(ending).says(stderr)).cause(&[open(2, 2)])
    };
    assert_eq!(right_then(Ending::Exit(3), ""), Some(ExitCode));
    assert_eq!(right_then(Ending::Exit(1), "java.util.NoSuchElementException"), Some(EndOfInput));
    assert_eq!([right_then(Ending::Exit(1), "IndexError"), right_then(SEGV, "")], [None, None]);
    assert_eq!(Fake::new(|_| prints(GIVE_UP).ends(Ending::Exit(3))).cause(&[open(2, 2)]), None);
}

#[test]
fn freopen_is_blamed_only_if_it_is_called_and_nothing_is_printed() {
    let printing = |output: &'static str, calls_freopen| {
        let mut fake = Fake::new(move |_| prints(output));
        fake.clues.calls_freopen = calls_freopen;
        fake.cause(&[open(2, 2)])
    };
    let causes = [printing("", true), printing("", false), printing(GIVE_UP, true)];
    assert_eq!(causes, [Some(Redirected), None, None]);
}

#[test]
fn a_sanitizers_finding_wins_over_a_guess_from_the_builds() {
    let wrong_if_optimised = |trips: bool| {
        Fake::by_build(move |mazes, build| match build {
            Build::Optimised => prints(GIVE_UP),
            _ if trips && mazes.len() == 1 => right(mazes).trips(),
            _ => right(mazes),
        })
    };
    assert_eq!(wrong_if_optimised(false).cause(&[open(2, 2)]), Some(UndefinedBehaviour));
    assert_eq!(wrong_if_optimised(true).cause(&[open(2, 2)]), None);
}

#[test]
fn what_cannot_be_stopped_is_not_run_again_after_an_overrun() {
    let mut fake = Fake::new(|mazes| right(mazes).ends(Ending::OverTime));
    fake.can_be_stopped = false;
    assert_eq!((fake.cause(&[open(2, 2)]), fake.runs.get()), (None, 0));
}
