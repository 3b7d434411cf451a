//! The Rust judge and certificate check against the independent judge in Lean, on seeded cases.
//!
//! It needs the judge that `proofs/check` builds. `IGNATIUS_LEAN_CASES` and `IGNATIUS_LEAN_SEED`
//! choose other cases.

mod case;
mod model;
mod probes;
mod translation;

use arbitrary::{Arbitrary, Unstructured};
use case::Case;
use model::{CHUNK, Model};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use std::collections::BTreeMap;
use std::env::{self, VarError};

fn setting(name: &str, default: usize) -> usize {
    match env::var(name) {
        Err(VarError::NotPresent) => default,
        text => {
            text.ok().and_then(|text| text.parse().ok()).unwrap_or_else(|| panic!("{name} must be a number"))
        }
    }
}

/// Each kind of case that the run is meant to reach, and whether this is one.
fn kinds(case: &Case) -> Vec<(&'static str, bool)> {
    match case {
        Case::Transcript { mazes, output } => {
            let untidy = output.windows(2).any(|pair| pair[0].is_ascii_whitespace() && pair[1] == b'\n');
            let seconds = mazes.iter().filter_map(ignatius::solve).map(|route| route.seconds()).max();
            let side = mazes.iter().map(|maze| maze.rows().max(maze.cols())).max();
            vec![
                ("transcripts", true),
                ("transcripts, untidy", untidy),
                ("transcripts, several cases", mazes.len() > 1),
                ("transcripts, no route", seconds.is_none()),
                ("transcripts, past 9 s", seconds > Some(9)),
                ("transcripts, past 99 s", seconds > Some(99)),
                ("transcripts, past 999 s", seconds > Some(999)),
                ("transcripts, two-digit positions", side > Some(10)),
            ]
        }
        Case::Labels { labels, .. } => vec![
            ("labels", true),
            ("labels, no route claimed", labels.last() == Some(&u32::MAX)),
            (
                "labels, just under u32::MAX",
                labels.iter().any(|label| (u32::MAX - 10..u32::MAX).contains(label)),
            ),
        ],
    }
}

#[test]
fn the_rust_agrees_with_the_independent_judge() {
    let (count, seed) = (setting("IGNATIUS_LEAN_CASES", 200_000), setting("IGNATIUS_LEAN_SEED", 0));
    let mut model = Model::start(env!("CARGO_MANIFEST_DIR"));
    let (mut rng, mut bytes) = (Xoshiro256PlusPlus::seed_from_u64(seed as u64), [0; 1024]);
    let mut draw = |_| {
        rng.fill_bytes(&mut bytes);
        Case::arbitrary(&mut Unstructured::new(&bytes)).expect("any bytes make a case")
    };
    let mut tally = BTreeMap::<_, [usize; 2]>::new();
    for done in (0..count).step_by(CHUNK) {
        let cases: Vec<_> = (done..count).take(CHUNK).map(&mut draw).collect();
        for (case, verdict) in cases.iter().zip(model.agreed_verdicts(&cases)) {
            let refused = matches!(&*verdict, "rejected" | "refused");
            for (kind, holds) in kinds(case) {
                tally.entry(kind).or_default()[usize::from(refused)] += usize::from(holds);
            }
        }
    }

    println!(
        "{count} cases from seed {seed}, with no disagreement\n{:34}{:>10}{:>10}",
        "", "accepted", "rejected"
    );
    for (kind, [accepted, rejected]) in &tally {
        println!("{kind:34}{accepted:10}{rejected:10}");
    }
    // Agreement would be cheap if one verdict hardly occurred.
    for kind in ["transcripts", "labels"] {
        assert!(tally[kind].iter().all(|&seen| seen > count / 20), "one verdict on {kind} is rare");
    }
    for (kind, verdicts) in tally {
        assert!(verdicts.iter().all(|&seen| seen > count / 4000), "too few {kind}");
    }
}
