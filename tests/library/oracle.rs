//! The slow searches and the certificate check.

use crate::sampling::{Drawn, for_all};
use crate::{data, maze};
use ignatius::generate::{Family, Recipe};
use ignatius::oracle::certificate::{BadLabels, UNREACHED, lower_bound};
use ignatius::oracle::{OverBudget, Walk, exhaustive, relax};
use ignatius::property::{self, SmallMaze};
use ignatius::{Maze, Pos};

fn open(rows: usize, cols: usize) -> Maze {
    Recipe::new(Family::Empty, rows, cols, 0).build().unwrap()
}

#[test]
fn the_certificate_refuses_labels_that_claim_too_much() {
    for_all(3000, |(Drawn(SmallMaze(maze)), seed)| property::certificate_never_claims_too_much(&maze, seed));
    for_all(300, |(maze, seed)| property::certificate_never_claims_too_much(&maze, seed));
}

#[test]
fn the_certificate_says_what_is_wrong() {
    let maze = maze(".X 2. ..");
    assert_eq!(lower_bound(&maze, &[0, 77, 3, 4, 4, 5]), Ok(Some(5)));
    assert_eq!(lower_bound(&maze, &[0; 6]), Ok(Some(0)));
    assert_eq!(lower_bound(&maze, &[0; 7]), Err(BadLabels::Count));
    assert_eq!(lower_bound(&maze, &[]), Err(BadLabels::Count));
    assert_eq!(lower_bound(&maze, &[1; 6]), Err(BadLabels::Start));
    assert_eq!(lower_bound(&maze, &[0, 0, 4, 4, 4, 5]), Err(BadLabels::Leap { row: 0 }));
    assert_eq!(lower_bound(&maze, &[0, 0, 3, 4, 4, UNREACHED]), Err(BadLabels::Leap { row: 1 }));
}

#[test]
fn the_oracles_give_the_one_fastest_route() {
    let cells = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2), (0, 3), (1, 3)].map(|(row, col)| Pos { row, col });
    let walk = Ok(Some(Walk { seconds: 11, cells: [&cells[..1], &cells[3..]].concat() }));
    assert_eq!(exhaustive::fastest(&maze(".5.. ..X2")), walk);
    assert_eq!(relax::fastest(&maze(".5.. ..X2")), walk);
    assert_eq!(relax::times(&maze(".5.X. ..X2.")), Ok(vec![0, 6, 7, !0, !0, 1, 2, !0, !0, !0]));
}

#[test]
fn of_routes_that_tie_the_exhaustive_checker_keeps_the_first() {
    assert_eq!(exhaustive::fastest(&open(2, 2)).unwrap().unwrap().cells[1], Pos { row: 1, col: 0 });
}

/// Traps only take paths away, so where open floor fits, every maze of that size does.
#[test]
fn the_exhaustive_checker_fits_five_by_six_and_refuses_five_by_seven() {
    assert_eq!(exhaustive::fastest(&open(5, 6)).unwrap().unwrap().seconds, 9);
    assert_eq!(exhaustive::fastest(&open(5, 7)), Err(OverBudget { budget: exhaustive::BUDGET }));
}

#[test]
fn a_long_corridor_does_not_overflow_the_exhaustive_checkers_stack() {
    let corridor = Recipe::new(Family::Serpentine, 501, 500, 0).build().unwrap();
    assert_eq!(exhaustive::fastest(&corridor).unwrap().unwrap().seconds, 1_257_490);
}

#[test]
fn relaxing_fits_official_ladders_and_refuses_a_huge_one() {
    let ladder = |side| Recipe::new(Family::Ladder, side, side, 0).build().unwrap();
    assert!(relax::times(&ladder(100)).is_ok() && relax::times(&data("ladder")[0]).is_ok());
    assert!(relax::BUDGET >= (*Maze::OFFICIAL_SIDES.end() as u64).pow(4));
    assert_eq!(relax::fastest(&ladder(600)), Err(OverBudget { budget: relax::BUDGET }));
}
