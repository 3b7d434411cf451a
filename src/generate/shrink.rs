//! Makes a failing input smaller.
//!
//! Every candidate is official, so a right program is never blamed for an illegal input. Every
//! candidate is also strictly smaller by [`size`], so shrinking ends. Coarse cuts come first,
//! because each one that succeeds makes all later trials cheaper.

use super::cells::{CELLS, FLOOR, TRAP, mended};
use crate::batch::Batch;
use crate::maze::Maze;
use std::iter;
use std::ops::{ControlFlow, Range};

/// How long a failing property or fuzz target spends on shrinking, while someone waits for it.
pub(crate) const TIME_IN_A_TEST: std::time::Duration = std::time::Duration::from_secs(3);

/// How many cells are plainer than this one.
fn weight(cell: u8) -> usize {
    match cell {
        FLOOR => 0,
        TRAP => 1,
        monster => usize::from(monster - b'0') + 1,
    }
}

/// The order in which inputs shrink: fewer cases, then fewer cells, then plainer cells.
pub fn size(batch: &Batch) -> (usize, usize, usize) {
    let cells = || batch.mazes().iter().flat_map(Maze::cells);
    (batch.mazes().len(), cells().count(), cells().map(|&cell| weight(cell)).sum())
}

/// The inputs that are one edit smaller than `batch`, the boldest first.
pub fn candidates(batch: Batch) -> impl Iterator<Item = Batch> {
    edits(&batch).filter_map(move |edit| edit.apply(&batch))
}

/// Shrinks `batch` until no candidate fails, or until `still_fails` breaks off.
///
/// ```
/// use ignatius::{Batch, generate::shrink::minimize};
/// use std::ops::ControlFlow::Continue;
///
/// let batch = Batch::new(ignatius::parse("2 2\n..\n..\n3 3\n.X1\n4X2\n.97\n")?).unwrap();
/// let small = minimize(batch, |smaller| Continue(smaller.to_string().contains("7\n")));
/// assert_eq!(small.to_string(), "2 2\n..\n.7\n");
/// # Ok::<(), ignatius::input::InputError>(())
/// ```
pub fn minimize(mut batch: Batch, mut still_fails: impl FnMut(&Batch) -> ControlFlow<(), bool>) -> Batch {
    // After a success it carries on from the same place in the list, as the edits before that
    // have just failed. It ends after one whole pass with no success.
    let mut resume = 0;
    'batch: loop {
        for (place, edit) in edits(&batch).enumerate().skip(resume) {
            let Some(smaller) = edit.apply(&batch) else { continue };
            match still_fails(&smaller) {
                ControlFlow::Break(()) => return batch,
                ControlFlow::Continue(false) => {}
                ControlFlow::Continue(true) => {
                    resume = if smaller.mazes().len() < batch.mazes().len() { 0 } else { place };
                    batch = smaller;
                    continue 'batch;
                }
            }
        }
        if std::mem::take(&mut resume) == 0 {
            return batch;
        }
    }
}

enum Edit {
    DropCases(Range<usize>),
    /// Drops some rows, some columns or both. At an edge, that crops.
    Cut {
        case: usize,
        rows: Range<usize>,
        cols: Range<usize>,
    },
    /// Makes a run of cells no heavier than `cell`.
    Simplify {
        case: usize,
        cells: Range<usize>,
        cell: u8,
    },
}

/// Runs that tile `0..len`: halves, then quarters, and so on down to single places.
fn runs(len: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = iter::successors(Some(len.div_ceil(2)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| (0..len).step_by(width).map(move |start| start..len.min(start + width)))
}

fn edits(batch: &Batch) -> impl Iterator<Item = Edit> + use<> {
    let sides: Vec<_> = batch.mazes().iter().map(|maze| (maze.rows(), maze.cols())).enumerate().collect();
    let cuts = sides.clone().into_iter().flat_map(|(case, (rows, cols))| {
        let crops = [2, 4, 8].into_iter().flat_map(move |part| {
            let (down, across) = (rows.div_ceil(part), cols.div_ceil(part));
            [(rows - down..rows, cols - across..cols), (0..down, 0..across)]
        });
        let strips = runs(rows).map(|rows| (rows, 0..0)).chain(runs(cols).map(|cols| (0..0, cols)));
        // Two neighbours at once keep a serpentine's parity, which the runs above may not.
        let pairs =
            (2..=rows).map(|end| (end - 2..end, 0..0)).chain((2..=cols).map(|end| (0..0, end - 2..end)));
        let crosses = (0..rows.min(cols)).map(|at| (at..at + 1, at..at + 1));
        let cut = move |(rows, cols)| Edit::Cut { case, rows, cols };
        crops.chain(strips).chain(pairs).chain(crosses).map(cut)
    });
    let simplifications = sides.into_iter().flat_map(|(case, (rows, cols))| {
        iter::once(0..rows * cols).chain(runs(rows * cols)).flat_map(move |cells| {
            // A single cell and the whole maze try every weight. Other runs try only the plainest three.
            let tried = if cells.len() == 1 || cells.len() == rows * cols { 10 } else { 3 };
            CELLS[..tried].iter().map(move |&cell| Edit::Simplify { case, cells: cells.clone(), cell })
        })
    });
    runs(batch.mazes().len()).map(Edit::DropCases).chain(cuts).chain(simplifications)
}

impl Edit {
    /// The edited batch, if it is official and differs.
    fn apply(self, batch: &Batch) -> Option<Batch> {
        let mazes = batch.mazes();
        let (case, edited) = match self {
            Self::DropCases(cases) => {
                return Batch::new([&mazes[..cases.start], &mazes[cases.end..]].concat());
            }
            Self::Cut { case, rows, cols } => (case, cut(&mazes[case], rows, cols)?),
            Self::Simplify { case, cells, cell } => (case, simplify(&mazes[case], cells, cell)?),
        };
        Batch::new([&mazes[..case], &[edited], &mazes[case + 1..]].concat())
    }
}

fn cut(maze: &Maze, rows: Range<usize>, cols: Range<usize>) -> Option<Maze> {
    let kept = maze.cells().chunks(maze.cols()).enumerate().filter(|(row, _)| !rows.contains(row));
    let cells = kept.flat_map(|(_, row)| [&row[..cols.start], &row[cols.end..]]).flatten().copied().collect();
    mended(maze.rows() - rows.len(), maze.cols() - cols.len(), cells).ok()
}

fn simplify(maze: &Maze, run: Range<usize>, plain: u8) -> Option<Maze> {
    let heavier = |cell: &u8| weight(*cell) > weight(plain);
    if !maze.cells()[run.clone()].iter().any(heavier) {
        return None;
    }
    let mut cells = maze.cells().to_vec();
    cells[run].iter_mut().filter(|cell| heavier(cell)).for_each(|cell| *cell = plain);
    mended(maze.rows(), maze.cols(), cells).ok()
}
