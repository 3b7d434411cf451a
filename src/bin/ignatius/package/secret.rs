//! The secret tests: the audit's families, cut into files that any right program finds light.

use ignatius::generate::{Family, Recipe};
use ignatius::{Maze, MazeError, Solver, Transcript};
use std::fmt::Write;
use std::ops::Range;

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

/// Every family at each size, both ways round.
fn families(sizes: impl IntoIterator<Item = (usize, usize)>) -> Result<Vec<Maze>, MazeError> {
    let mut mazes = Vec::new();
    for (rows, cols) in sizes {
        for &family in Family::ALL {
            let maze = Recipe::new(family, rows, cols, mazes.len() as u64).build()?;
            mazes.extend([maze.transposed(), maze]);
        }
    }
    Ok(mazes)
}

/// Mazes of the families that vary most, for faults that few mazes show.
fn random(count: usize, sides: Range<usize>) -> Result<Vec<Maze>, MazeError> {
    let varied = [Family::Random, Family::Sparse, Family::Digits, Family::NearTies, Family::Backward];
    let side = |number: usize| sides.start + number % sides.len();
    let recipe = |n: usize| Recipe::new(varied[n % varied.len()], side(n), side(n / sides.len()), n as u64);
    (0..count).map(|n| recipe(n).build()).collect()
}

/// From the smallest, so that a host which stops at the first failure shows a small one.
pub fn tests() -> anyhow::Result<Vec<Test>> {
    let small = (2..=8).flat_map(|rows| (2..=8).map(move |cols| (rows, cols)));
    let large = families([(100, 100)])?;
    // A small maze after each large one shows what the large one left behind.
    let turns = large.into_iter().zip(families([(4, 5)])?.into_iter().rev()).flat_map(<[Maze; 2]>::from);
    let groups = [
        ("one-route", ignatius::parse("2 2\n.X\n.9\n")?),
        ("no-route", ignatius::parse("2 2\n.X\nX.\n")?),
        ("small", families(small)?),
        ("small-random", random(4000, 2..9)?),
        ("narrow", families([(2, 40), (2, 100), (3, 100)])?),
        ("medium", families([(14, 14), (16, 21), (48, 47)])?),
        ("medium-random", random(400, 9..28)?),
        ("large", turns.collect()),
        ("special", ignatius::audit::special_mazes(0)),
        ("longest", ignatius::parse(include_str!("../../../../tests/data/longest-known.in"))?),
    ];

    let (mut tests, mut solver) = (Vec::<Test>::new(), Solver::new());
    for (group, mazes) in groups {
        for (place, maze) in mazes.iter().enumerate() {
            let (optimum, route) = solver.certify(maze)?;
            let (cells, lines) = (maze.cells().len(), optimum.seconds().unwrap_or(0) + 2);
            let fits = |test: &Test| test.cells + cells <= MOST_CELLS && test.lines + lines <= MOST_LINES;
            if place == 0 || !tests.last().is_some_and(fits) {
                let name = format!("{:02}-{group}", tests.len() + 1);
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
