//! The examples of `docs/rust.md`, on a solver that owes nothing to the crate.

use ignatius::harness::{Failed, by_io, by_route, by_seconds};
use ignatius::{Audit, Batch, Maze, Rejection};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufRead, Write};

fn mine(input: &str) -> String {
    let (mut words, mut output) = (input.split_whitespace(), String::new());
    while let (Some(rows), Some(_cols)) = (words.next(), words.next()) {
        let maze: Vec<&[u8]> = words.by_ref().take(rows.parse().unwrap()).map(str::as_bytes).collect();
        output += &case(&maze).unwrap_or("God please help our poor hero.\n".to_owned());
        output += "FINISH\n";
    }
    output
}

fn case(maze: &[&[u8]]) -> Option<String> {
    let fight = |(row, col): (usize, usize)| u32::from(maze[row][col].saturating_sub(b'0'));
    let target = (maze.len() - 1, maze[0].len() - 1);
    // Searching from the target leaves each cell pointing the way on.
    let mut onward = vec![vec![None; maze[0].len()]; maze.len()];
    let mut queue = BinaryHeap::from([Reverse((0, target, target))]);
    while let Some(Reverse((seconds, at @ (row, col), next))) = queue.pop() {
        if maze.get(row).and_then(|cells| cells.get(col)).is_some_and(|&cell| cell != b'X')
            && onward[row][col].is_none()
        {
            onward[row][col] = Some(next);
            let around =
                [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
            queue.extend(around.map(|from| Reverse((seconds + 1 + fight(at), from, at))));
        }
    }
    let (mut at, mut acts) = ((0, 0), Vec::new());
    while at != target {
        let to = onward[at.0][at.1]?;
        acts.push(format!("({},{})->({},{})", at.0, at.1, to.0, to.1));
        acts.extend((0..fight(to)).map(|_| format!("FIGHT AT ({},{})", to.0, to.1)));
        at = to;
    }
    let header =
        format!("It takes {} seconds to reach the target position, let me show you the way.\n", acts.len());
    Some(acts.iter().zip(1..).fold(header, |text, (act, second)| text + &format!("{second}s:{act}\n")))
}

#[test]
fn audited() {
    Audit::new(mine).assert_passes();
}

quickcheck::quickcheck! {
    fn right(batch: Batch) -> Result<(), Failed> { batch.audit(mine) }
}

#[test]
fn past_failures() {
    ignatius::harness::replay("tests/data/sample.in", mine);
}

#[test]
fn a_monster_on_the_target() {
    "2 2\n..\n.7\n".parse::<Batch>().unwrap().assert_solved_by(mine);
}

#[test]
fn every_shape_of_solver_fits() {
    fn route(maze: &Maze) -> Option<Vec<(usize, usize)>> {
        Some(ignatius::solve(maze)?.cells().map(|at| (at.row, at.col)).collect())
    }
    fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        output.write_all(mine(&io::read_to_string(input)?).as_bytes())
    }
    crate::sampling::for_all(20, |batch: Batch| -> Result<(), Rejection> {
        batch.check(by_route(route))?;
        batch.check(by_seconds(crate::seconds))?;
        batch.check(by_io(|input, output| run(input, output)))
    });
}

/// Stands in for libFuzzer.
macro_rules! fuzz_target {
    ($target:expr) => {
        #[test]
        fn fuzzed() {
            crate::sampling::for_all(50, |crate::sampling::Drawn(batch)| $target(batch));
        }
    };
}

fuzz_target!(|batch: Batch| batch.assert_solved_by(mine));

#[test]
fn the_manual_shows_these_examples() {
    let blocks: Vec<&str> = include_str!("../../docs/rust.md").split("```rust\n").skip(1).collect();
    // `fuzz_solver!` needs libFuzzer, so `fuzz/as-a-user` tries that one.
    let blocks: Vec<_> = blocks.into_iter().filter(|block| !block.starts_with("#![no_main]")).collect();
    assert_eq!(blocks.len(), 5);
    for block in blocks {
        let example = block.split("```").next().unwrap().rsplit("\n\n").next().unwrap();
        assert!(include_str!("own_solver.rs").contains(example), "{example}");
    }
}
