//! The quick exhaustive set.

#[path = "../exhaustive/sets.rs"]
mod sets;

use ignatius::{Maze, property};
use sets::{Set, up_to};
use std::collections::HashSet;

fn all(set: &Set) -> Vec<Maze> {
    (0..set.count()).map(|index| set.maze(index)).collect()
}

#[test]
fn a_set_holds_each_maze_once() {
    let set = Set { rows: 2, cols: 2, cells: ".X123456789" };
    let bytes = || b'.'..=b'X';
    let cells = bytes().flat_map(|a| bytes().flat_map(move |b| bytes().map(move |c| [b'.', a, b, c])));
    let legal: HashSet<Maze> = cells.filter_map(|cells| Maze::new(2, 2, cells).ok()).collect();
    assert_eq!(set.count(), legal.len() as u64);
    assert_eq!(HashSet::from_iter(all(&set)), legal);
}

#[test]
fn the_solver_matches_the_exhaustive_checker_on_every_tiny_maze() {
    let sets = up_to(2, ".X123456789").chain(up_to(3, ".X19")).chain(up_to(4, ".X"));
    assert_eq!(sets.map(|set| set.run()).sum::<u64>(), 70_737);
}

#[test]
fn every_search_and_method_is_right_on_every_tiny_maze() {
    let mazes: Vec<Maze> = up_to(3, ".X2").flat_map(|set| all(&set)).collect();
    assert_eq!(mazes.len(), 4733);
    property::every_search_is_certified(&mazes);
    mazes.iter().for_each(property::methods_agree);
}
