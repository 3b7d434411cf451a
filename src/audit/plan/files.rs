//! Two inputs that matter as whole files: one of very many cases, and one of very many bytes.

use super::build::{FULL, drawn, filled};
use super::rivals::late_choices;
use crate::Maze;
use crate::generate::cells::{FLOOR, TRAP};
use std::collections::{BTreeMap, BTreeSet};

/// More than a counter of 16 bits can tell apart.
const LONG_FILE_CASES: u32 = 70_000;
const HEAVY_FILE_BYTES: usize = 6_000_000;

/// Cases of 27 bytes, an odd length, so that a buffer's edge falls at every place in one.
///
/// Where a count of cases could wrap round, the maze is taller than any before it. Its route crosses
/// cells whose stamp is still the initial one.
pub fn long(constants: &BTreeSet<u32>) -> Vec<Maze> {
    let usual = (7..=16).map(|bits| 1 << bits).chain([100, 1000, 10_000, 50_000]);
    let own = constants.range(100..LONG_FILE_CASES).rev().take(16).copied();
    let wraps: BTreeSet<_> = usual.chain(own).flat_map(|count| count - 1..=count + 1).collect();
    let mut rows = 2;
    let case = |number: u32| match number {
        _ if wraps.contains(&number) => {
            rows += 1;
            drawn(rows, 10, |row, col| if row == rows - 2 && col > 0 { TRAP } else { FLOOR })
        }
        _ if number.is_multiple_of(61) => filled(2, 10, FLOOR),
        _ => filled(2, 10, TRAP),
    };
    (1..=LONG_FILE_CASES).map(case).collect()
}

/// The late choices, for a large output, and then mazes with no route, for a large input. Those are
/// sized so that each likely edge of a read buffer cuts a number of two digits in half.
pub fn heavy(constants: &BTreeSet<u32>) -> Vec<Maze> {
    let sizes = (2..=FULL).flat_map(|rows| (2..=FULL).map(move |cols| (rows, cols)));
    let by_bytes: BTreeMap<_, _> = sizes.map(|(rows, cols)| (bytes(rows, cols), (rows, cols))).collect();
    let usual = [1 << 16, 100_000].into_iter().flat_map(|step| (step..HEAVY_FILE_BYTES).step_by(step));
    let own = constants.range(1000..HEAVY_FILE_BYTES as u32).map(|&size| size as usize);
    let own = own
        .flat_map(|size| [size - 1, size])
        .flat_map(|size| (size..HEAVY_FILE_BYTES).step_by(size).skip(100_000 / size).take(2));
    let edges: BTreeSet<_> = usual.chain(own).collect();

    let mut mazes = late_choices();
    let mut written: usize = mazes.iter().map(|maze| bytes(maze.rows(), maze.cols())).sum();
    for edge in edges {
        // The case that is cut must start one byte before the edge.
        let Some(mut gap) = edge.checked_sub(written + 1) else { continue };
        let mut padding = Vec::new();
        while gap > bytes(FULL, FULL) * 3 / 2 {
            padding.push((FULL, FULL));
            gap -= bytes(FULL, FULL);
        }
        let pair =
            by_bytes.range(..gap).find_map(|(first, &size)| Some([size, *by_bytes.get(&(gap - first))?]));
        if let Some(pair) = pair {
            mazes.extend(padding.into_iter().chain(pair).map(|(rows, cols)| filled(rows, cols, TRAP)));
            mazes.push(filled(12, 11, FLOOR));
            written = edge - 1 + bytes(12, 11);
        }
    }
    mazes
}

/// The length of a case's text.
pub fn bytes(rows: usize, cols: usize) -> usize {
    let digits = |side: usize| side.ilog10() as usize + 1;
    digits(rows) + digits(cols) + 2 + rows * (cols + 1)
}
