//! The secret tests: the audit's own mazes, cut into files that any right program finds light.

use ignatius::audit::test_groups;
use ignatius::{Solver, Transcript};
use std::fmt::Write;

/// The most cells and lines of output in one file. The longest known maze fits, and the output
/// stays near 2 MB, a quarter of the hosts' usual limit.
const MOST_CELLS: usize = 100_000;
const MOST_LINES: u32 = 70_000;

#[derive(Default)]
pub struct Test {
    pub name: String,
    pub mazes: usize,
    pub input: String,
    pub answer: String,
    cells: usize,
    lines: u32,
}

/// From the smallest, so that a host which stops at the first failure shows a small one.
pub fn tests() -> anyhow::Result<Vec<Test>> {
    let (mut tests, mut solver) = (Vec::<Test>::new(), Solver::new());
    for (group, mazes) in test_groups() {
        for (place, maze) in mazes.iter().enumerate() {
            let (optimum, route) = solver.certify(maze)?;
            let (cells, lines) = (maze.cells().len(), optimum.seconds().unwrap_or(0) + 2);
            let fits = |test: &Test| test.cells + cells <= MOST_CELLS && test.lines + lines <= MOST_LINES;
            if place == 0 || !tests.last().is_some_and(fits) {
                let name = format!("{:03}-{}", tests.len() + 1, group.slug());
                tests.push(Test { name, ..Test::default() });
            }
            let test = tests.last_mut().expect("there is one, if only since just now");
            write!(test.input, "{maze}")?;
            write!(test.answer, "{}", Transcript::new(&[route]))?;
            (test.mazes, test.cells, test.lines) = (test.mazes + 1, test.cells + cells, test.lines + lines);
        }
    }
    Ok(tests)
}
