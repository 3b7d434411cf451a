//! Replays the fuzzers' seeds and past crashes, as each target in `fuzz/fuzz_targets` would.

use arbitrary::{Arbitrary, Unstructured};
use ignatius::Batch;
use ignatius::property::{self, Corruption, OddMaze, SmallMaze, Walled};
use std::fs;

fn replay(target: &str, run: fn(&[u8])) {
    let files: Vec<_> = fs::read_dir(format!("fuzz/corpus/{target}")).unwrap().map(Result::unwrap).collect();
    assert!(!files.is_empty());
    run(b"");
    for file in files {
        println!("{}", file.path().display());
        run(&fs::read(file.path()).unwrap());
    }
}

fn input<'a, T: Arbitrary<'a>>(bytes: &'a [u8]) -> T {
    T::arbitrary_take_rest(Unstructured::new(bytes)).unwrap()
}

#[test]
fn solver() {
    replay("solver", |bytes| {
        let (SmallMaze(maze), seed) = input(bytes);
        property::methods_agree(&maze);
        property::certificate_never_claims_too_much(&maze, seed);
        property::solver_matches_exhaustive(&[maze]);
    });
}

#[test]
fn searches() {
    replay("searches", |bytes| {
        property::every_search_is_certified(&input::<[OddMaze; 2]>(bytes).map(|maze| maze.0));
    });
}

#[test]
fn slowest() {
    replay("slowest", |bytes| assert!(property::work_is_linear(&input::<Walled>(bytes).0) <= 100));
}

#[test]
fn parser() {
    replay("parser", property::parser_is_faithful);
}

#[test]
fn forms() {
    replay("forms", |bytes| {
        let (seed, batch): (u64, Batch) = input(bytes);
        property::every_form_reads_the_same(batch.mazes(), seed);
    });
}

#[test]
fn judge() {
    replay("judge", property::judge_survives);
}

#[test]
fn corruptions() {
    replay("corruptions", |bytes| {
        let (corruption, batch): (Corruption, Batch) = input(bytes);
        property::judge_matches_its_twin(batch.mazes(), corruption.transcript(batch.mazes()).as_bytes());
    });
}

#[test]
fn shrinker() {
    replay("shrinker", |bytes| {
        let (seed, batch) = input(bytes);
        property::shrinking_is_sound(&batch, seed);
    });
}
