//! The library, through its public API. `docs/verification.md` says what each part is for.

mod corpus;
mod enumerated;
mod faults;
mod generate;
mod harness;
mod input;
mod judge;
mod maze;
mod mutate;
mod oracle;
mod own_solver;
mod sampling;
mod shrink;
mod solve;
mod wrong;

use ignatius::{Batch, Maze};

/// A maze from its rows, with spaces between them.
fn maze(rows: &str) -> Maze {
    let count = rows.split(' ').count();
    let cells = rows.replace(' ', "");
    Maze::new(count, cells.len() / count, cells).unwrap()
}

fn batch(mazes: &[&str]) -> Batch {
    Batch::new(mazes.iter().map(|rows| maze(rows)).collect()).unwrap()
}

/// The mazes of a file in `tests/data`.
fn data(name: &str) -> Vec<Maze> {
    ignatius::parse(std::fs::read(format!("tests/data/{name}.in")).unwrap()).unwrap()
}

fn seconds(maze: &Maze) -> Option<u32> {
    ignatius::solve(maze).map(|route| route.seconds())
}

/// FNV-1a, as the standard library's hash may change.
fn hash(texts: impl IntoIterator<Item = impl ToString>) -> u64 {
    let bytes = texts.into_iter().flat_map(|text| text.to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// What `action` panics with.
fn panic_of(action: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *std::panic::catch_unwind(action).expect_err("it should panic").downcast().unwrap()
}

/// A source whose every read fails.
struct Broken;

impl std::io::Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        Err(std::io::Error::other("the disk is on fire"))
    }
}
