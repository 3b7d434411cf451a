//! Holds the audit's plan to the most that any known official maze asks of each usual search.

mod climb;

use ignatius::audit::workload::{USUAL_ORDER, Workload};
use ignatius::audit::{Stage, test_groups};

#[test]
fn the_plan_reaches_every_record() {
    let (_, mazes) = test_groups().into_iter().find(|(stage, _)| *stage == Stage::Records).unwrap();
    for (workload, record) in [
        (Workload::Heap, 2_696),
        (Workload::LazyHeap, 6_386),
        (Workload::Queue, 4_566),
        (Workload::QueueWithoutFlag, 8_316),
        (Workload::Pushes, 3_049_630),
        (Workload::SmallLabelsFirst, 136_434),
        (Workload::LargeLabelsLast, 125_662),
        (Workload::ReturnsFirst, 27_167_476),
        (Workload::Seconds, 65_400),
    ] {
        assert!(mazes.iter().any(|maze| workload.on(maze, &USUAL_ORDER) >= record), "{workload:?}");
    }
}
