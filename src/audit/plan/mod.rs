//! What is tried. Only the seed and the numbers in the source decide it, never how a run went.

pub(super) mod build;
pub(super) mod files;
pub(super) mod records;
pub(super) mod rivals;
pub(super) mod shapes;
mod stage;

pub use stage::Stage;

use super::trial::{BYTES_FOR_EACH_LIMIT, LINE_BYTES};
use crate::Maze;
use crate::generate::dice::Dice;
use crate::generate::{Family, Mutator};
use build::FULL;
use shapes::Shape;
use std::collections::BTreeSet;
use std::iter;

/// The most input and right output in one run, so that it gets the limits of one maze.
const ROUND_BYTES: u64 = BYTES_FOR_EACH_LIMIT - 1;
/// The same for the mazes of every size, which are large and cheap.
const SIZES_ROUND_BYTES: u64 = 10 << 20;
/// The same for a given input. Any file that an audit saves is smaller, and so is replayed whole.
const GIVEN_ROUND_BYTES: u64 = 24 << 20;

/// Times that programs take for "no route", or at which a type or an array ends.
#[rustfmt::skip]
const USUAL_CONSTANTS: [u32; 24] = [
    500, 511, 512, 999, 1000, 1001, 1023, 1024, 2000, 2047, 2048, 4095, 4096, 5000, 8192,
    9999, 10_000, 10_001, 0x3f3f, 16_384, 20_000, 30_000, 32_767, 50_000,
];
/// The most seconds, in all, of the mazes for a source's own constants.
const OWN_CONSTANTS_SECONDS: u32 = 400_000;

/// The mazes of each run of a stage. They are drawn only as they are needed.
pub(super) type Rounds<'a> = Box<dyn Iterator<Item = Vec<Maze>> + 'a>;

#[derive(Default)]
pub(super) struct Plan {
    pub seed: u64,
    /// The numbers in the subject's source.
    pub constants: BTreeSet<u32>,
}

impl Plan {
    /// The runs of one of the usual stages.
    pub fn rounds(&self, stage: Stage) -> Rounds<'static> {
        let seed = self.seed;
        let drawn = |shapes: Vec<Shape>| shapes.into_iter().map(|shape| shape.maze());
        let sample = || records::parsed(records::SAMPLE);
        // A long run hides a fault that needs a fresh start, or that shows only at the end of the input.
        let alone = || shapes::contrasts(seed, 3, 4).into_iter().take(3).map(|maze| vec![maze]);
        match stage {
            Stage::Sample => Box::new(iter::once(sample())),
            Stage::Alone => Box::new(alone()),
            Stage::Tiny => pack(shapes::tiny(), ROUND_BYTES),
            Stage::Rivals => pack(rivals::all(), ROUND_BYTES),
            Stage::Pairs => {
                pack([shapes::pairs(seed, 12, 5), shapes::pairs(seed, FULL, 3)].concat(), ROUND_BYTES)
            }
            Stage::Records => pack(records::all(), ROUND_BYTES),
            Stage::Sides => pack(shapes::sides(seed), ROUND_BYTES),
            Stage::Times => {
                pack(self.times().into_iter().filter_map(|time| records::timed(time, 2)), ROUND_BYTES)
            }
            Stage::LongFile => Box::new(iter::once(files::long(&self.constants))),
            Stage::HeavyFile => Box::new(iter::once(files::heavy(&self.constants))),
            Stage::Sizes => pack(shapes::sizes(seed), SIZES_ROUND_BYTES),
            Stage::Sanitized | Stage::Unoptimised => {
                let small = shapes::tiny().step_by(29).chain(drawn(self.shapes(stage))).collect();
                let mut large = vec![build::family(Family::Digits, FULL, FULL, seed), records::longest()];
                if stage == Stage::Sanitized {
                    large.extend(
                        records::widest().into_iter().flat_map(|maze| [build::reversed(&maze), maze]),
                    );
                }
                Box::new(
                    iter::once(sample())
                        .chain(alone())
                        .chain([small])
                        .chain(large.into_iter().map(|maze| vec![maze])),
                )
            }
            _ => pack(drawn(self.shapes(stage)), ROUND_BYTES),
        }
    }

    /// The recipes of those mazes of a stage that come from a family.
    pub fn shapes(&self, stage: Stage) -> Vec<Shape> {
        match stage {
            Stage::SmallRandom => shapes::random(self.seed, 9000, 2..=7),
            Stage::Families => shapes::families(self.seed, &shapes::FAMILY_SIZES),
            Stage::LargerRandom => shapes::random(self.seed, 700, 6..=24),
            Stage::Digits => shapes::digits(self.seed),
            Stage::Sanitized | Stage::Unoptimised => {
                [shapes::random(self.seed, 400, 2..=9), shapes::families(self.seed, &[(14, 14), (2, FULL)])]
                    .concat()
            }
            _ => Vec::new(),
        }
    }

    /// Every short time, the usual constants, and the source's own with their neighbours.
    fn times(&self) -> BTreeSet<u32> {
        let own = self.constants.range(260..=u32::from(u16::MAX));
        let own = own.clone().copied().chain(own.flat_map(|time| [time - 1, time + 1]));
        let affordable = own.scan(0, |total, time| {
            *total += time;
            (*total <= OWN_CONSTANTS_SECONDS).then_some(time)
        });
        (2..=260).chain(USUAL_CONSTANTS).chain(affordable).collect()
    }

    /// Endless runs of edited full-size mazes. Most edits build on the last, so the mazes drift.
    pub fn mutants(&self) -> impl Iterator<Item = Vec<Maze>> {
        let families = shapes::families(self.seed, &[(FULL, FULL)]);
        let origins: Vec<_> = records::all().into_iter().chain(families.iter().map(Shape::maze)).collect();
        let (mut pool, mut dice) = (origins.clone(), Dice::new(self.seed));
        let mut mutator = Mutator::new(self.seed);
        let mutant = move || {
            let [place, other] = [(); 2].map(|()| dice.below(pool.len()));
            pool[place] = match dice.below(16) {
                0 => mutator.repaint(&origins[place]),
                1 => mutator.splice(&pool[place], &pool[other]),
                _ => mutator.repaint(&pool[place]),
            };
            // This last edit may change the size, so it is not kept.
            mutator.maze(&pool[place])
        };
        pack(iter::repeat_with(mutant), ROUND_BYTES / 2)
    }
}

pub(super) fn given(mazes: &[Maze]) -> Rounds<'_> {
    pack(mazes.iter().cloned(), GIVEN_ROUND_BYTES)
}

/// Cuts mazes into runs, each with at most `most` bytes of input and right output.
fn pack<'a>(mazes: impl IntoIterator<Item = Maze, IntoIter: 'a>, most: u64) -> Rounds<'a> {
    let weigh = |maze: Maze| {
        let output = LINE_BYTES * (2 + u64::from(build::seconds(&maze)));
        (files::bytes(maze.rows(), maze.cols()) as u64 + output, maze)
    };
    let mut mazes = mazes.into_iter().map(weigh).peekable();
    Box::new(iter::from_fn(move || {
        let (mut total, first) = mazes.next()?;
        let mut round = vec![first];
        while let Some((bytes, maze)) = mazes.next_if(|(bytes, _)| total + bytes <= most) {
            total += bytes;
            round.push(maze);
        }
        Some(round)
    }))
}

/// The mazes of the plan that suit a judge's test files, in groups from the smallest. What matters
/// only as a whole file or in another build is left out, and so are the mazes of every size.
pub fn test_groups() -> Vec<(Stage, Vec<Maze>)> {
    let group = |stage| match stage {
        Stage::Sample | Stage::LongFile | Stage::Sanitized | Stage::Unoptimised | Stage::Sizes => None,
        Stage::HeavyFile => Some((stage, rivals::late_choices())),
        _ => Some((stage, Plan::default().rounds(stage).flatten().collect())),
    };
    Stage::USUAL.into_iter().filter_map(group).collect()
}
