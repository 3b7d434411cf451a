//! Climbs for the record mazes in `src/audit/mazes`: it edits the best maze at random, and keeps each
//! edit that does not lower the score. A better maze replaces the file.
//!
//! ```text
//! RECORD=heap STEPS=400000 SEED=1 cargo test --release --test records -- --ignored --nocapture
//! ```

use ignatius::Maze;
use ignatius::audit::workload::{Directions, USUAL_ORDER, Workload, every_order};
use ignatius::generate::Mutator;
use std::{env, fs};

/// A record's score is its least count over these orders of the directions.
fn objective(record: &str) -> (Workload, Vec<Directions>) {
    let workload = match record {
        "heap" => Workload::Heap,
        "lazy-heap" => Workload::LazyHeap,
        "queue" => Workload::Queue,
        "queue-without-flag" => Workload::QueueWithoutFlag,
        "pushes" => Workload::Pushes,
        "small-labels-first" => Workload::SmallLabelsFirst,
        "large-labels-last" => Workload::LargeLabelsLast,
        "returns-first" => Workload::ReturnsFirst,
        "longest" => Workload::Seconds,
        // The audit also transposes each record, which serves the other twelve orders.
        "small-labels-first-any-order" => {
            let place = |order: &Directions, wanted| order.iter().position(|&step| step == wanted);
            let orders = every_order().filter(|order| place(order, (1, 0)) < place(order, (0, 1)));
            return (Workload::SmallLabelsFirst, orders.collect());
        }
        _ => panic!("RECORD must name a file of src/audit/mazes, without its ending"),
    };
    (workload, vec![USUAL_ORDER])
}

#[test]
#[ignore = "a tool that runs for minutes and rewrites a file"]
fn climb() {
    let record = env::var("RECORD").unwrap_or_default();
    let number = |name, usual| env::var(name).map_or(usual, |text| text.parse::<u64>().unwrap());
    let (workload, orders) = objective(&record);
    // This gives up at the first order that falls short, which is where most edits end.
    let score_from = |least: u64, maze: &Maze| {
        let mut counts = orders.iter().map(|order| workload.on(maze, order));
        counts.try_fold(u64::MAX, |lowest, count| (count >= least).then(|| lowest.min(count)))
    };

    let path = format!("src/audit/mazes/{record}.in");
    let mut best = ignatius::parse(fs::read(&path).unwrap()).unwrap().remove(0);
    let (mut mutator, mut score) = (Mutator::new(number("SEED", 1)), score_from(0, &best).unwrap());
    println!("{record} starts at {score}");
    for _ in 0..number("STEPS", 100_000) {
        let next = mutator.repaint(&best);
        // A maze with no route would hide a lost entry, since giving up is then right.
        if let Some(reached) = score_from(score, &next).filter(|_| ignatius::solve(&next).is_some()) {
            if reached > score {
                fs::write(&path, next.to_string()).unwrap();
            }
            (best, score) = (next, reached);
        }
    }
    println!("{record} ends at {score}");
}
