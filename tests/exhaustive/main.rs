//! The long exhaustive set: `cargo test --release --test exhaustive`.

mod sets;

use ignatius::generate::{Family, Recipe};
use sets::{Set, up_to};
use std::time::Instant;

fn main() {
    let wider = [(3, 5, ".X9"), (5, 3, ".X9"), (4, 4, ".X9"), (5, 5, ".X")];
    let wider = wider.map(|(rows, cols, cells)| Set { rows, cols, cells });
    let mut total = 0;
    for set in wider.into_iter().chain(up_to(3, ".X123456789")) {
        let start = Instant::now();
        let done = set.run();
        assert_eq!(done, set.count());
        println!(
            "{}×{} over {:11} {done:>11} mazes {:>8.1?}",
            set.rows,
            set.cols,
            set.cells,
            start.elapsed()
        );
        total += done;
    }
    println!("{total} mazes were solved, replayed and compared with the exhaustive checker");

    // The writer has a path of its own for a ninth digit, and it takes 3 GB of text to reach one.
    let corridor = Recipe::new(Family::Serpentine, 4501, 4500, 0).build().unwrap();
    let seconds = ignatius::solve(&corridor).unwrap().seconds();
    assert!(seconds > 100_000_000);
    ignatius::property::every_search_is_certified(&[corridor]);
    println!("one route of {seconds} seconds was written and replayed");
}
