//! Builds the kernel, the judge and the oracles alone. If any of them imports the solver, the writer or the input reader,
//! this stops compiling.

#![expect(dead_code, unused_imports, reason = "the rest of the crate is left out on purpose")]

#[path = "../src/judge/mod.rs"]
pub mod judge;
#[path = "../src/kernel/mod.rs"]
pub mod kernel;
#[path = "../src/maze.rs"]
mod maze;
#[path = "../src/oracle/mod.rs"]
mod oracle;
#[path = "../src/text.rs"]
mod text;

use judge::{Fault, Judge, JudgeError, Optimum};
use maze::Maze;
use oracle::relax;

#[test]
fn the_trusted_side_reaches_a_verdict_with_no_solver() {
    let maze = Maze::new(1, 2, ".1").unwrap();
    let route = relax::fastest(&maze).unwrap().map(|walk| walk.cells);
    let optimum = Optimum::confirm(&maze, &relax::times(&maze).unwrap(), route).unwrap();

    let right = "It takes 2 seconds to reach the target position, let me show you the way.\n\
                 1s:(0,0)->(0,1)\n2s:FIGHT AT (0,1)\nFINISH\n";
    Judge::new(right.as_bytes()).case(&optimum).unwrap();
    let wrong = Judge::new(&b"God please help our poor hero.\nFINISH\n"[..]).case(&optimum);
    assert!(matches!(wrong, Err(JudgeError::Rejected(it)) if it.fault == Fault::GaveUp { fastest: 2 }));
}

/// Including a file of the solver by its path would be a way round the compiler.
#[test]
fn the_trusted_side_includes_no_other_file() {
    let folders = ["src/judge", "src/kernel", "src/oracle"]
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    for path in folders.map(|entry| entry.unwrap().path()).chain(["src/maze.rs".into(), "src/text.rs".into()])
    {
        let source = std::fs::read_to_string(&path).unwrap();
        assert!(!source.contains("#[path") && !source.contains("include!"), "{}", path.display());
    }
}
