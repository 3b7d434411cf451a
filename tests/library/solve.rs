//! The fast side: every search, and the writer.

use crate::sampling::{Drawn, for_all, sample};
use crate::{data, maze, seconds};
use ignatius::generate::{Family, Recipe};
use ignatius::property::{self, OddMaze, SmallMaze};
use ignatius::{Batch, Maze, Method, Search, Solver, Transcript};
use std::io::Read;

#[test]
fn the_sample_is_solved_byte_for_byte() {
    let routes: Vec<_> = data("sample").iter().map(ignatius::solve).collect();
    assert_eq!(Transcript::new(&routes).to_string(), include_str!("../data/sample.out"));
}

#[test]
fn the_methods_agree_on_the_test_data() {
    let longest = ignatius::parse(include_str!("../../src/audit/mazes/longest.in")).unwrap();
    assert_eq!(seconds(&longest[0]), Some(65_400));
    let names = ["sample", "all-ones", "ladder", "open-floor", "serpentine-of-nines", "two-rows"];
    for mazes in names.map(data).iter().chain([&longest]) {
        mazes.iter().for_each(property::methods_agree);
        property::every_search_is_certified(mazes);
    }
    // The others that fit its budget are small enough for `methods_agree` to have tried.
    for maze in data("sample").iter().chain(&data("serpentine-of-nines")) {
        assert_eq!(Method::Exhaustive.solve(maze).unwrap(), ignatius::solve(maze));
    }
}

#[test]
fn the_methods_agree_with_the_exhaustive_checker_on_small_mazes() {
    for_all(1000, |Drawn(SmallMaze(maze))| property::methods_agree(&maze));
}

#[test]
fn the_methods_agree_with_each_other_on_official_mazes() {
    for_all(300, |maze| property::methods_agree(&maze));
}

#[test]
fn every_search_is_certified_on_official_mazes_whatever_came_before() {
    for_all(200, |batch: Batch| property::every_search_is_certified(batch.mazes()));
}

#[test]
fn every_search_is_certified_on_odd_mazes_whatever_came_before() {
    for_all(100, |Drawn(mazes): Drawn<[OddMaze; 3]>| {
        property::every_search_is_certified(&mazes.map(|it| it.0))
    });
}

#[test]
fn every_search_is_certified_at_each_side_near_a_vectors_width() {
    let sides = || [2, 8, 16, 32, 64, 128].into_iter().flat_map(|width| width - 1..=width + 1);
    let shapes = sides().flat_map(|rows| sides().map(move |cols| (rows, cols)));
    let families = [Family::Digits, Family::Sparse, Family::NearTies, Family::Backward, Family::Labyrinth];
    let mazes = shapes
        .zip(families.into_iter().cycle())
        .zip(0..)
        .map(|(((rows, cols), family), seed)| Recipe::new(family, rows, cols, seed).build().unwrap());
    property::every_search_is_certified(&mazes.collect::<Vec<_>>());
}

/// One row whose fights take this long in all, and which ends with `tail`.
fn strip(fights: usize, tail: &str) -> Maze {
    let row = format!(".{}{}{tail}", &".12345678"[fights % 9..][..1], "9".repeat(fights / 9));
    Maze::new(1, row.len(), row).unwrap()
}

#[test]
fn every_search_is_certified_at_each_time_near_255() {
    let mut times = Vec::new();
    for (first, last) in (1..=9).flat_map(|first| (1..=9).map(move |last| (first, last))) {
        let corridor = format!(".{first}9999999999 XXXXXXXXXXX9 .99999999999 .XXXXXXXXXXX");
        let (open, sealed) =
            (maze(&format!("{corridor} 9..........{last}")), format!("{corridor} 9........{last}X."));
        times.extend(seconds(&open));
        property::every_search_is_certified(&[open.transposed(), open, maze(&sealed)]);
    }
    assert!((253..=257).all(|time| times.contains(&time)), "{times:?}");
}

#[test]
fn every_search_is_certified_at_each_time_near_65535() {
    let mazes = (58_978..=58_983).map(|fights| strip(fights, "")).collect::<Vec<_>>();
    assert!(mazes.iter().filter_map(seconds).eq(65_532..=65_537));
    property::every_search_is_certified(&mazes);
}

/// The sweeps count only the seconds lost, so this is where their 16 bits end.
#[test]
fn every_search_is_certified_where_the_fights_alone_take_near_65535() {
    for fights in 65_533..=65_536 {
        let (open, sealed) = (strip(fights, "."), strip(fights, "X."));
        property::every_search_is_certified(&[open.transposed(), open, sealed]);
    }
    let wide = Recipe { ground: Some(b'9'), ..Recipe::new(Family::Uniform, 12, 7300, 0) };
    property::every_search_is_certified(&[wide.build().unwrap()]);
}

#[test]
fn the_work_keeps_to_its_bound() {
    for_all(200, |Drawn(OddMaze(maze))| property::work_is_linear(&maze) <= 100);
}

/// The bound pads each side to whole vectors, so only on wide mazes is it a fixed multiple.
#[test]
fn the_bound_on_work_is_linear_in_the_cells() {
    for (rows, cols) in [(100, 100), (1000, 1000), (100, 10_000), (10_000, 100)] {
        let most = Solver::most_work(&Maze::new(rows, cols, vec![b'.'; rows * cols]).unwrap());
        assert!(most <= 150 * (rows * cols) as u64, "{rows}×{cols}: {most}");
    }
}

/// The queue takes a crowded bucket in parts.
#[test]
fn every_search_is_certified_where_over_a_thousand_cells_tie() {
    let open = Recipe::new(Family::Empty, 1100, 1100, 0).build().unwrap();
    property::every_search_is_certified(&[open]);
}

/// Otherwise a search could pass every property by declining every maze.
#[test]
fn every_search_answers_a_fair_share_of_odd_mazes() {
    let mazes: Vec<Maze> = (0..200).map(|seed| sample::<Drawn<OddMaze>>(seed).0.0).collect();
    for &search in Search::ALL {
        let answered = mazes.iter().filter(|maze| Solver::new().label_by(search, maze).is_some()).count();
        assert!(answered >= 20, "{search:?} answered {answered}");
    }
}

#[test]
fn transposing_keeps_the_time() {
    for_all(300, |maze| property::transposing_keeps_the_time(&maze));
}

#[test]
fn a_weaker_monster_or_a_removed_trap_never_slows_the_hero() {
    for_all(1000, |(maze, seed)| property::easing_never_slows(&maze, seed));
}

#[test]
fn the_writer_matches_its_twin_however_it_is_read() {
    for_all(200, |(batch, piece): (Batch, u16)| {
        property::writer_matches_its_twin(batch.mazes(), piece % 1000)
    });
}

#[test]
fn the_writer_spells_every_row_and_column_and_times_of_six_digits() {
    let strip = Recipe { ground: Some(b'9'), ..Recipe::new(Family::Uniform, 2, 10_000, 0) }.build().unwrap();
    assert_eq!(seconds(&strip), Some(100_000));
    property::writer_matches_its_twin(&[strip.transposed(), strip], u16::MAX);
}

#[test]
fn reading_into_no_room_loses_nothing() {
    let (mut transcript, mut text) = (Transcript::new(&[None]), String::new());
    assert_eq!(transcript.read(&mut []).unwrap(), 0);
    transcript.read_to_string(&mut text).unwrap();
    assert_eq!(text, "God please help our poor hero.\nFINISH\n");
}
