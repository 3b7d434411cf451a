//! A seed means the same mazes, in the same runs, everywhere. `docs/audit.md` quotes the counts.

use crate::audit::plan::{self, Stage};
use crate::audit::subject::Build;

/// The mazes, the runs, and an FNV-1a hash of the sides and cells in each run.
fn digest(stage: &Stage) -> (usize, usize, u32) {
    let (rounds, mut hash) = ((stage.rounds)(), 0x811c_9dc5_u32);
    let mut add = |byte: u8| hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    for round in &rounds {
        for maze in &round.mazes {
            assert!(maze.is_official(), "{maze}");
            [maze.rows() as u8, maze.cols() as u8].iter().chain(maze.cells()).for_each(|&byte| add(byte));
        }
        add(0);
    }
    (rounds.iter().map(|round| round.mazes.len()).sum(), rounds.len(), hash)
}

#[test]
fn the_usual_plan_of_a_seed_is_pinned() {
    let stages = plan::usual(7);
    let found: Vec<_> = stages.iter().map(|stage| (stage.name, digest(stage))).collect();
    let pinned = [
        ("the sample", (3, 1, 0x82d3_3104)),
        ("first and last cases", (5, 5, 0x76b3_f00a)),
        ("every tiny maze", (15548, 7, 0xc8fa_1979)),
        ("small random mazes", (36000, 12, 0x2d45_05f5)),
        ("every family", (506, 20, 0x3b54_f395)),
        ("special shapes", (6, 1, 0xb4b4_9e41)),
        ("one case after another", (140, 2, 0xe1ee_c5e5)),
        ("larger random mazes", (1000, 4, 0x1749_baf4)),
        ("every digit", (370, 7, 0xdb0d_a6fe)),
        ("the unoptimised build", (2320, 15, 0x0ff3_198a)),
    ];
    assert_eq!(found, pinned);
    let unoptimised = stages.iter().filter(|stage| stage.build == Build::Unoptimised);
    assert_eq!(unoptimised.map(|stage| stage.name).collect::<Vec<_>>(), ["the unoptimised build"]);
}

#[test]
fn a_longer_hunt_goes_round_four_sizes_with_fresh_mazes() {
    let found = [0, 1, 2, 3, 4].map(|round| digest(&plan::longer(7, round)));
    let pinned = [
        (2000, 1, 0x69ad_3a24),
        (200, 1, 0x2f94_b512),
        (20, 1, 0x00af_5a9d),
        (8, 1, 0x4e3d_7238),
        (2000, 1, 0xc9f4_3282),
    ];
    assert_eq!(found, pinned);
}
