//! Right transcripts with small changes, to the judge and its twin.

#![no_main]

use ignatius::Batch;
use ignatius::property::{self, Corruption};
use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (Corruption, Batch)| {
    let (corruption, mazes) = (input.0, input.1.mazes());
    property::judge_matches_its_twin(mazes, corruption.transcript(mazes).as_bytes());
});
