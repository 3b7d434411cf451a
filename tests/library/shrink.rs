//! The shrinker.

use crate::sampling::{for_all, sample};
use crate::{batch, hash, maze, seconds};
use ignatius::generate::{Family, Recipe};
use ignatius::shrink::{candidates, minimize, size};
use ignatius::{Batch, Maze, property};
use quickcheck::Arbitrary;
use std::ops::ControlFlow::Continue;

#[test]
fn shrinking_moves_down_through_official_inputs_and_ends() {
    for_all(100, |(batch, seed)| property::shrinking_is_sound(&batch, seed));
}

#[test]
fn fewer_cases_come_first_then_fewer_cells_then_plainer_ones() {
    assert_eq!(size(&batch(&[".X 19", "... ..2"])), (2, 10, 16));
}

#[test]
fn each_kind_of_edit_is_offered_the_boldest_first() {
    let whole = batch(&[".1234 56789 12345 6789. X1X2.", ".. .."]);
    let offered: Vec<Batch> = candidates(whole.clone()).collect();
    assert!(offered.iter().all(|smaller| size(smaller) < size(&whole)));
    let place = |edited: &[&str]| offered.iter().position(|it| *it == batch(edited)).expect(edited[0]);
    let edits = [
        ".1 56",                         // a crop to the top left
        ".. 2.",                         // and to the bottom right
        ".1234 12345 6789. X1X2.",       // a row
        ".134 5689 1245 679. X12.",      // a column
        ".1234 6789. X1X2.",             // two rows that no halving pairs
        ".34 589 145 69. X2.",           // two such columns
        ".134 5689 679. X12.",           // a row and a column
        "..... ..... ..... ..... .....", // every cell
        ".1233 33333 12333 3333. X1X2.", // every strong monster
        ".1234 567X9 12345 6789. X1X2.", // one cell, to a trap
        ".1234 56788 12345 6789. X1X2.", // one monster, by a second
    ];
    assert!(place(&[".. .."]) < 2);
    assert!(edits.map(|edited| place(&[edited, ".. .."])).is_sorted());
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

/// An audit's report for a seed depends on this order, and its speed on the number of trials.
#[test]
fn the_same_failure_is_shrunk_by_the_same_trials() {
    let mut trials = Vec::new();
    let cases = [Family::Empty, Family::Backward, Family::Sparse, Family::Digits, Family::Dense];
    let cases = cases.map(|family| Recipe::new(family, 9, 12, 0).build().unwrap());
    minimize(Batch::new(cases.into()).unwrap(), |smaller| {
        trials.push(smaller.clone());
        Continue(smaller.mazes().iter().filter_map(seconds).sum::<u32>() > 120)
    });
    assert_eq!(hash(&trials), 13_068_595_312_222_383_554, "after {} trials", trials.len());
}
