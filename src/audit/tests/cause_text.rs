//! Causes in how a program reads, prints and ends.

use super::fake::{Fake, GIVE_UP, SEGV, answer, assert_says, open, prints, right};
use crate::audit::subject::Ending;

fn cause(fake: Fake) -> Option<String> {
    fake.cause(&[open(2, 2)])
}

fn right_then(ending: Ending, stderr: &'static str) -> Fake {
    Fake::new(move |mazes| right(mazes).ends(ending).says(stderr))
}

#[test]
fn the_exit_code_is_blamed_only_if_nothing_else_is_amiss() {
    assert_says(cause(right_then(Ending::Exit(3), "")), "only the exit code is wrong");
    assert_eq!(cause(right_then(Ending::Exit(3), "assertion failed")), None);
    assert_eq!(cause(right_then(SEGV, "")), None);
    assert_eq!(cause(Fake::new(|_| prints(GIVE_UP).ends(Ending::Exit(3)))), None);
}

#[test]
fn freopen_is_blamed_only_if_it_is_called_and_nothing_is_printed() {
    let printing = |output: &'static str, calls_freopen| {
        let mut fake = Fake::new(move |_| prints(output));
        fake.clues.calls_freopen = calls_freopen;
        cause(fake)
    };
    assert_says(printing("", true), "calls freopen");
    assert_eq!([printing("", false), printing(GIVE_UP, true)], [None, None]);
}

#[test]
fn stray_text_is_blamed_only_if_the_rest_is_right() {
    for stray in ["Maze? ", "\n", "steps: 2\n"] {
        assert_says(cause(Fake::each(move |maze| stray.to_owned() + &answer(maze))), "extra text");
        assert_eq!(cause(Fake::each(move |_| stray.to_owned() + GIVE_UP)), None);
    }
    assert_eq!(cause(Fake::new(|mazes| prints(format!("Maze? {}", answer(&mazes[0]))).ends(SEGV))), None);
}

#[test]
fn reading_past_the_end_is_known_by_its_exception() {
    for stderr in ["EOFError: EOF when reading a line", "java.util.NoSuchElementException"] {
        assert_says(cause(right_then(Ending::Exit(1), stderr)), "reads past the end");
        assert_eq!(cause(Fake::new(move |_| prints("").ends(Ending::Exit(1)).says(stderr))), None);
    }
    assert_eq!(cause(right_then(Ending::Exit(1), "IndexError")), None);
}

#[test]
fn not_ending_is_blamed_only_after_a_right_answer_to_a_small_maze() {
    assert_says(right_then(Ending::Asleep, "").cause(&[open(4, 4)]), "and then waits");
    assert_says(cause(right_then(Ending::OverTime, "")), "goes on after the input has ended");
    assert_eq!(right_then(Ending::Asleep, "").cause(&[open(3, 6)]), None);
    assert_eq!(cause(Fake::new(|_| prints("").ends(Ending::Asleep))), None);
}

#[test]
fn going_on_needs_a_second_answer_or_a_flood() {
    let then = |more: &'static str, ending| {
        cause(Fake::new(move |mazes| prints(answer(&mazes[0]) + more).ends(ending)))
    };
    assert_says(then(GIVE_UP, Ending::Exit(0)), "goes on after the input has ended");
    assert_says(then("FINISH\n", Ending::OverOutput), "goes on after the input has ended");
    assert_eq!(then("FINISH\n", Ending::Exit(0)), None);
}

#[test]
fn a_hang_that_hides_its_answers_must_answer_half_of_many_copies() {
    let buffering = |held: usize| {
        cause(Fake::new(move |mazes| {
            right(&mazes[..mazes.len().saturating_sub(held)]).ends(Ending::OverTime)
        }))
    };
    assert_says(buffering(1), "and then never ends");
    assert_says(buffering(501), "and then never ends");
    assert_eq!([buffering(502), buffering(1000)], [None, None]);
}

#[test]
fn a_program_that_ends_after_many_copies_is_not_said_never_to_end() {
    let hangs_alone = Fake::new(|mazes| right(mazes).takes(if mazes.len() == 1 { 5000 } else { 0 }));
    assert_eq!(cause(hangs_alone), None);
}
