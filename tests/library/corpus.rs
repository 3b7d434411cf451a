//! Replays each fuzz target's corpus, and runs its mutator as libFuzzer would.

use ignatius::harness::fuzz::OFFICIAL;
use ignatius::property::targets::{self, CORRUPTIONS, FORMS, SEARCHES, SHRINKER, SLOWEST, SOLVER, Target};
use std::fs;

/// Runs every file but those that a fuzzer added, which git ignores. Their names are 40 hex digits.
fn replay(target: &str, run: impl Fn(&[u8])) {
    let files = fs::read_dir(format!("fuzz/corpus/{target}")).unwrap().map(Result::unwrap);
    let is_a_hash = |name: &[u8]| name.len() == 40 && name.iter().all(u8::is_ascii_hexdigit);
    let files: Vec<_> = files.filter(|file| !is_a_hash(file.file_name().as_encoded_bytes())).collect();
    assert!(!files.is_empty());
    for file in files {
        println!("{}", file.path().display());
        run(&fs::read(file.path()).unwrap());
    }
}

/// Also checks a chain of mutations from nothing, each of which must be a plain input.
fn replay_mazes(name: &str, target: &Target) {
    let run = |text: &[u8]| {
        assert!(!ignatius::parse(text).unwrap().is_empty());
        target.run(text);
    };
    replay(name, run);
    let (mut buffer, mut size) = ([0; 4096], 0);
    for seed in 0..300 {
        size = target.mutator.mutate(&mut buffer, size, 4096, seed);
        run(&buffer[..size]);
    }
}

#[test]
fn solver() {
    replay_mazes("solver", &SOLVER);
}

#[test]
fn searches() {
    replay_mazes("searches", &SEARCHES);
}

#[test]
fn slowest() {
    replay_mazes("slowest", &SLOWEST);
}

#[test]
fn forms() {
    replay_mazes("forms", &FORMS);
}

#[test]
fn corruptions() {
    replay_mazes("corruptions", &CORRUPTIONS);
}

#[test]
fn shrinker() {
    replay_mazes("shrinker", &SHRINKER);
}

#[test]
fn parser() {
    replay("parser", targets::parser);
}

#[test]
fn judge() {
    replay("judge", targets::judge);
}

#[test]
fn a_mutation_or_a_splice_of_any_bytes_is_official_and_fits_its_room() {
    let texts: [&[u8]; 5] =
        [b"", b"\xff\xfe2", b"1 1\n.\n", b"2 2\r\n. x\r\n1 2", b"3 2\n..\n77\n77\n2 2\n.X\nX.\n"];
    let mut spliced = 0;
    for seed in 0..3000 {
        let (text, room) = (texts[seed as usize % 5], [0, 9, 10, 11, 40, 300, 20_000][seed as usize % 7]);
        let mut buffer = text.to_vec();
        buffer.resize(room.max(text.len()), 0);
        let size = OFFICIAL.mutate(&mut buffer, text.len(), room, seed);
        assert!(size <= room && (size > 0 || room < 10), "{size} in {room}");
        assert!(size == 0 || ignatius::input::validate(&buffer[..size]).is_ok());

        let size = OFFICIAL.splice(text, texts[4], &mut buffer[..room], seed);
        assert!(size == 0 || ignatius::input::validate(&buffer[..size]).is_ok());
        spliced += size.min(1);
    }
    assert!(spliced > 0);
}
