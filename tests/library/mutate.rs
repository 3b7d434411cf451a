//! The mutator: that it stays legal, and that it can get anywhere.

use crate::{batch, maze, seconds};
use ignatius::generate::Mutator;
use ignatius::{Batch, Maze};

/// The inputs that `steps` edits in a row pass through.
fn walk(seed: u64, steps: usize) -> Vec<Batch> {
    let mut mutator = Mutator::new(seed);
    std::iter::successors(Some(batch(&[".. .."])), |last| Some(mutator.batch(last))).take(steps).collect()
}

#[test]
fn every_mutated_input_is_official_and_a_seed_fixes_it() {
    let batches = walk(1, 3000);
    for batch in &batches {
        ignatius::input::validate(batch.to_string().as_bytes()).unwrap();
    }
    assert_eq!(batches[..200], walk(1, 200));
    assert_ne!(batches[..200], walk(2, 200));
}

#[test]
fn mutation_leads_from_the_plainest_input_to_every_extreme() {
    let batches = walk(0, 5000);
    let reaches = |claim: fn(&Maze) -> bool| batches.iter().flat_map(Batch::mazes).any(claim);
    assert!(reaches(|maze| maze.cells().len() == 10_000));
    assert!(reaches(|maze| (maze.rows(), maze.cols()) == (2, 100)));
    assert!(reaches(|maze| seconds(maze).is_none()));
    assert!(reaches(|maze| seconds(maze) > Some(1000)));
    let counts =
        || batches.array_windows().map(|[before, after]| (before.mazes().len(), after.mazes().len()));
    assert!(counts().any(|(before, after)| after > before) && counts().any(|(before, after)| after < before));
}

#[test]
fn repainting_and_splicing_keep_the_size_of_any_maze() {
    let mazes = [maze("."), maze(".9X.1"), maze(". 2 3"), maze(".77 777 777 777")];
    let mut mutator = Mutator::new(0);
    for (one, other) in mazes.iter().cycle().zip(mazes.iter().rev().cycle()).take(4000) {
        for edited in [mutator.repaint(one), mutator.splice(one, other)] {
            assert_eq!(edited.target(), one.target());
        }
    }
    assert!((0..50).any(|_| mutator.splice(&mazes[1], &mazes[3]).cells().contains(&b'7')));
}

#[test]
fn one_edit_can_tie_over_a_thousand_cells_of_an_official_maze() {
    let most_ties = |maze: Maze| {
        let mut times = ignatius::oracle::relax::times(&maze).unwrap();
        times.retain(|&time| time != u32::MAX);
        times.sort_unstable();
        times.chunk_by(PartialEq::eq).map(<[u32]>::len).max()
    };
    let (mut mutator, open) = (Mutator::new(0), Maze::new(64, 64, [b'.'; 64 * 64]).unwrap());
    assert!((0..500).any(|_| most_ties(mutator.repaint(&open)) > Some(1024)));
}
