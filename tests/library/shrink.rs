//! The shrinker.

use crate::sampling::{for_all, sample};
use crate::{batch, maze, seconds};
use ignatius::generate::shrink::{candidates, minimize, size};
use ignatius::{Batch, Maze, property};
use quickcheck::Arbitrary;
use std::ops::ControlFlow::Continue;

#[test]
fn shrinking_moves_down_through_official_inputs_and_ends() {
    for_all(500, |(batch, seed)| property::shrinking_is_sound(&batch, seed));
}

#[test]
fn a_failure_shrinks_to_its_essence() {
    let shrunk = |fails: fn(&Maze) -> bool| {
        let any = |batch: &Batch| batch.mazes().iter().any(fails);
        let large = (0..).map(sample::<Batch>).find(|batch| size(batch).1 > 2000 && any(batch)).unwrap();
        minimize(large, |smaller| Continue(any(smaller)))
    };
    assert_eq!(shrunk(|_| true), batch(&[".. .."]));
    assert_eq!(shrunk(|maze| seconds(maze).is_none()), batch(&[".X X."]));
    assert_eq!(shrunk(|maze| maze.cells().last() > Some(&b'3')), batch(&[".. .4"]));
    assert_eq!(shrunk(|maze| maze.cols() >= 7), batch(&["....... ......."]));
}

#[test]
fn quickcheck_shrinks_with_the_same_candidates() {
    let one = batch(&[".9X 1.2"]);
    assert!(one.shrink().eq(candidates(one.clone())));
    assert!(maze(".9X 1.2").shrink().eq(candidates(one).map(|smaller| smaller.mazes()[0].clone())));
}
