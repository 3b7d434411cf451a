//! The fuzz targets. Each file in `fuzz/fuzz_targets` makes one call to here, and `cargo test` makes
//! the same call on the corpus.
//!
//! A target's other choices, such as which corruption to make, come from a hash of its input. So a
//! corpus entry or a crash is a plain input, with nothing else in it.

use super::corruption::Corruption;
use super::{forms, hash, judge, shrinker, solver};
use crate::batch::Batch;
use crate::generate::corpus::TextMutator;
use crate::generate::dice::Dice;
use crate::input::parse;
use crate::maze::Maze;
use crate::solve::solve;
use std::sync::atomic::{AtomicU64, Ordering};

pub use super::judge::judge_survives as judge;
pub use super::parser::parser_is_faithful as parser;

/// A target whose inputs are mazes.
pub struct Target {
    /// Makes its inputs.
    pub mutator: TextMutator,
    /// Panics where a claim fails on these mazes. The seed fixes its other choices.
    pub check: fn(&[Maze], u64),
}

impl Target {
    /// Checks the mazes in `text`. A text that holds none is left to the [`parser`] target.
    pub fn run(&self, text: &[u8]) {
        if let Some(mazes) = parse(text).ok().filter(|mazes| !mazes.is_empty()) {
            (self.check)(&mazes, hash(0, text));
        }
    }
}

/// Every method against the exhaustive checker, and the writer against its twin.
pub const SOLVER: Target = Target {
    mutator: TextMutator {
        sides: 1..=100,
        cost: |maze| cells_and_lines(maze) + paths(maze),
        usual_cost: 100,
    },
    check: |mazes, seed| {
        let mut dice = Dice::new(seed);
        match dice.below(8) {
            0 => solver::writer_matches_its_twin(mazes, dice.length(1000) as u16),
            1 => mazes.iter().for_each(|maze| judge::certificate_never_claims_too_much(maze, seed)),
            _ => mazes.iter().for_each(solver::methods_agree),
        }
    },
};

/// Every fast search against the certificate, at any size.
pub const SEARCHES: Target = Target {
    mutator: TextMutator { sides: Maze::SIDES, cost: cells_and_lines, usual_cost: 500 },
    check: |mazes, _| solver::every_search_is_certified(mazes),
};

/// Right transcripts with small changes, to the judge and its twin.
pub const CORRUPTIONS: Target = Target {
    mutator: TextMutator { sides: 1..=130, cost: |maze| cells(maze) + 4 * lines(maze), usual_cost: 100 },
    check: |mazes, seed| {
        let corruption = if seed >> 63 == 0 { Corruption::from_seed } else { Corruption::of_one_field };
        judge::corruption_is_judged_rightly(mazes, &corruption(seed));
    },
};

/// Mazes written in every accepted form, and read back.
pub const FORMS: Target = Target {
    mutator: TextMutator { sides: 1..=1100, cost: |maze| cells(maze) + 4 * maze.rows(), usual_cost: 400 },
    check: forms::every_form_reads_the_same,
};

/// The shrinker, following a made-up failure.
pub const SHRINKER: Target = Target {
    mutator: TextMutator { sides: Maze::OFFICIAL_SIDES, cost: cells, usual_cost: 50 },
    check: |mazes, seed| {
        Batch::new(mazes.to_vec()).iter().for_each(|batch| shrinker::shrinking_is_sound(batch, seed))
    },
};

/// Hunts for the maze that takes the solver the most work, and holds each to the linear bound.
pub const SLOWEST: Target = Target {
    mutator: TextMutator { sides: 1..=300, cost: cells, usual_cost: 3000 },
    check: |mazes, _| mazes.iter().for_each(|maze| reward(solver::work_is_linear(maze), maze)),
};

fn cells(maze: &Maze) -> usize {
    maze.cells().len()
}

/// The lines of the maze's transcript.
fn lines(maze: &Maze) -> usize {
    2 + solve(maze).map_or(0, |route| route.seconds() as usize)
}

fn cells_and_lines(maze: &Maze) -> usize {
    cells(maze) + lines(maze)
}

/// Roughly the work of the exhaustive checker, which grows by half with each open cell.
fn paths(maze: &Maze) -> usize {
    if cells(maze) > solver::MOST_EXHAUSTIVE_CELLS || maze.rows().min(maze.cols()) == 1 {
        return 0;
    }
    let open = maze.cells().iter().filter(|&&cell| cell != b'X').count();
    1.5_f64.powi(open as i32) as usize / 2
}

/// Makes libFuzzer keep a maze that reaches a new `percent` of the bound. It keeps what reaches new
/// code, so each percentage calls a function of its own.
fn reward(percent: u64, maze: &Maze) {
    #[inline(never)]
    fn reach<const TENS: u64, const UNITS: u64>() {
        std::hint::black_box((TENS, UNITS));
    }
    macro_rules! table {
        ($($tens:literal)*) => { [$(table!($tens: 0 1 2 3 4 5 6 7 8 9)),*] };
        ($tens:literal: $($units:literal)*) => { [$(reach::<$tens, $units>),*] };
    }
    const FUNCTIONS: [[fn(); 10]; 11] = table!(0 1 2 3 4 5 6 7 8 9 10);
    static RECORD: AtomicU64 = AtomicU64::new(0);

    FUNCTIONS.as_flattened()[percent as usize]();
    if percent > RECORD.fetch_max(percent, Ordering::Relaxed) {
        eprintln!("slowest so far: {percent}% of the bound, at {}×{}", maze.rows(), maze.cols());
    }
}
