//! The generators: that they are legal, that a seed is for ever, and that they are not dull.

use crate::sampling::{Drawn, sample};
use crate::{hash, maze, seconds};
use arbitrary::Unstructured;
use ignatius::generate::{Family, Recipe};
use ignatius::oracle::relax;
use ignatius::property::OddMaze;
use ignatius::{Batch, Maze, MazeError};
use quickcheck::{Arbitrary, Gen};

fn build(family: Family, rows: usize, cols: usize, seed: u64) -> Maze {
    Recipe::new(family, rows, cols, seed).build().unwrap()
}

fn sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=13).flat_map(|rows| (1..=13).map(move |cols| (rows, cols))).chain([
        (100, 100),
        (31, 64),
        (1, 10_000),
    ])
}

/// Whether every fastest route steps up or left.
fn needs_a_backward_step(maze: &Maze) -> bool {
    let mut above = vec![None; maze.cols()];
    for (index, &cell) in maze.cells().iter().enumerate() {
        let col = index % maze.cols();
        let left = col.checked_sub(1).and_then(|col| above[col]);
        let before: Option<u32> = above[col].into_iter().chain(left).min().filter(|_| cell != b'X');
        above[col] = if index == 0 {
            Some(0)
        } else {
            before.map(|time| time + 1 + u32::from(cell.saturating_sub(b'0')))
        };
    }
    above[maze.cols() - 1] != seconds(maze)
}

/// Whether two fastest routes were found, by searching the maze and its mirror image.
fn has_ties(maze: &Maze) -> bool {
    let cells = |maze: &Maze| relax::fastest(maze).unwrap().map_or(Vec::new(), |walk| walk.cells);
    let mirrored = cells(&maze.transposed()).into_iter().map(|at| (at.col, at.row));
    !cells(maze).into_iter().map(|at| (at.row, at.col)).eq(mirrored)
}

#[test]
fn a_seed_means_the_same_bytes_everywhere() {
    let series = |family| {
        sizes().zip(0..).map(move |((rows, cols), case)| Recipe::new(family, rows, cols, 7).case(case))
    };
    // These are the families of the first release. A later one gets a hash of its own.
    let released = &Family::ALL[..18];
    let recipes = || released.iter().flat_map(|&family| series(family));
    let grounded = recipes().map(|recipe| Recipe { ground: Some(b'4'), ..recipe });
    assert_eq!(
        hash(recipes().chain(grounded).map(|recipe| recipe.build().unwrap())),
        8_289_997_507_789_257_613
    );
    assert_eq!(hash(released), 5_761_427_842_809_704_790);
    assert_eq!(Family::NearTies.to_string(), "near-ties");
}

/// Users store these bytes in their corpora. The hash also fails if a new family joins those decoded.
#[test]
fn stored_bytes_decode_to_the_same_mazes_for_ever() {
    let bytes =
        |seed: u64| (0..200).map(|index| (hash([index, seed, index]) % 65_521) as u8).collect::<Vec<_>>();
    let batches: Vec<Batch> =
        (0..200).map(|seed| Unstructured::new(&bytes(seed)).arbitrary().unwrap()).collect();
    assert_eq!(hash(&batches), 635_729_428_004_576_383);
}

#[test]
fn a_recipe_is_refused_only_for_its_sides_or_its_ground() {
    for (rows, cols) in [(0, 1), (1, 0), (10_001, 1), (1, usize::MAX)] {
        assert_eq!(Recipe::new(Family::Labyrinth, rows, cols, 0).build(), Err(MazeError::Side));
    }
    assert_eq!(
        Recipe { ground: Some(b'0'), ..Recipe::new(Family::Empty, 2, 2, 0) }.build(),
        Err(MazeError::Cell)
    );
}

#[test]
fn each_family_has_a_route_or_none_as_it_says_at_every_size() {
    use Family::*;
    for &family in Family::ALL.iter().filter(|family| ![Random, Sparse, Dense].contains(family)) {
        for ((rows, cols), seed) in sizes().zip(0..).filter(|((rows, cols), _)| *rows.min(cols) >= 2) {
            let maze = build(family, rows, cols, seed);
            assert_eq!(
                seconds(&maze).is_none(),
                [SealedStart, SealedTarget].contains(&family),
                "{family}{maze:?}"
            );
        }
    }
}

#[test]
fn the_shapes_are_as_drawn() {
    let bare = |family, rows, cols| {
        Recipe { ground: Some(b'.'), ..Recipe::new(family, rows, cols, 0) }.build().unwrap()
    };
    assert_eq!(bare(Family::Serpentine, 5, 4), maze(".... XXX. .... .XXX ...."));
    assert_eq!(bare(Family::Diagonal, 4, 6), maze("..X... .X..X. ...X.. ..X..."));
    assert_eq!(bare(Family::TwoRows, 4, 4), maze(".... .... XX.. XX.."));
    assert_eq!(bare(Family::TwoCols, 4, 4), maze("..XX ..XX .... ...."));
    assert!(build(Family::Ladder, 6, 9, 0).cells().starts_with(b"..9...9......X....XXXXXXXX.........."));
}

#[test]
fn each_family_has_what_its_fault_needs() {
    assert_eq!(seconds(&build(Family::Serpentine, 100, 100, 0)), Some(49_491));
    assert_eq!(seconds(&build(Family::Diagonal, 100, 100, 0)), Some(65_340));
    for seed in 0..20 {
        let maze = |family| build(family, 7 + seed as usize, 26 - seed as usize, seed);
        assert!(needs_a_backward_step(&maze(Family::Backward)));
        assert!(has_ties(&maze(Family::Uniform)));
        assert!(!has_ties(&maze(Family::Labyrinth)));
    }
}

#[test]
fn arbitrary_mazes_are_official_and_spread_widely() {
    let sampled: Vec<Maze> = (0..1000).map(sample).collect();
    let fuzzed: Vec<Maze> = (0..1000).map(|seed| sample::<Drawn<Maze>>(seed).0).collect();
    for mazes in [sampled, fuzzed] {
        let count = |claim: fn(&Maze) -> bool| mazes.iter().filter(|maze| claim(maze)).count();
        assert_eq!(count(Maze::is_official), 1000);
        let spread = [
            ("with a route", count(|maze| seconds(maze).is_some()), 700),
            ("with none", count(|maze| seconds(maze).is_none()), 100),
            ("that need a backward step", count(needs_a_backward_step), 100),
            ("with ties", count(has_ties), 250),
            ("not square", count(|maze| maze.rows() != maze.cols()), 600),
            ("with a monster on the target", count(|maze| maze.cells().ends_with(b"9")), 50),
            ("with a side of 2", count(|maze| maze.rows().min(maze.cols()) == 2), 100),
            ("with a side of 100", count(|maze| maze.rows().max(maze.cols()) == 100), 25),
            ("of over 10,000 seconds", count(|maze| seconds(maze) > Some(10_000)), 5),
        ];
        for (kind, found, least) in spread {
            println!("{found} of 1000 {kind}");
            assert!(found >= least, "only {found} {kind}");
        }
    }
}

#[test]
fn odd_mazes_reach_the_edges_that_they_are_for() {
    let mazes: Vec<Maze> = (0..600).map(|seed| sample::<Drawn<OddMaze>>(seed).0.0).collect();
    for side in [1, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129] {
        assert!(mazes.iter().any(|maze| maze.rows() == side) && mazes.iter().any(|maze| maze.cols() == side));
    }
    for times in [250..=254, 255..=260, 32_755..=32_779, 65_523..=65_534, 65_535..=65_547] {
        assert!(mazes.iter().filter_map(seconds).any(|time| times.contains(&time)), "{times:?}");
    }
}

#[test]
fn no_data_gives_the_plainest_maze() {
    assert_eq!(Unstructured::new(&[]).arbitrary::<Batch>().unwrap().mazes(), [maze(".. ..")]);
}

#[test]
fn quickchecks_size_bounds_the_sides() {
    for (size, longest) in [(0, 2), (3, 3), (10, 10), (1000, 100)] {
        let mut g = Gen::from_size_and_seed(size, 0);
        let batches: Vec<Batch> = (0..100).map(|_| Batch::arbitrary(&mut g)).collect();
        assert_eq!(
            batches.iter().flat_map(Batch::mazes).map(|maze| maze.rows().max(maze.cols())).max(),
            Some(longest)
        );
        assert_eq!(batches.iter().map(|batch| batch.mazes().len()).max(), Some(4));
    }
}
