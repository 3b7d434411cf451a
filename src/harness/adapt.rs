//! Turns solvers of other shapes into functions from text to text.

use super::spell::{header, spell};
use crate::input::parse;
use crate::maze::{Maze, Pos};
use crate::solve::Solver;
use std::fmt::Debug;

/// Takes a solver that gives the cells of a route, from the start to the target, or `None` where
/// there is no route. A cell is a [`Pos`] or a `(row, col)`. The transcript is written for it.
///
/// ```
/// use ignatius::{Batch, Maze, harness::by_route};
///
/// fn mine(_maze: &Maze) -> Option<Vec<(usize, usize)>> {
///     Some(vec![(0, 0), (0, 1), (1, 1)])
/// }
///
/// "2 2\n.1\n2.\n".parse::<Batch>()?.check(by_route(mine))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn by_route<Cells>(solver: impl Fn(&Maze) -> Option<Cells>) -> impl Fn(&str) -> String
where
    Cells: IntoIterator<Item: Into<Pos>>,
{
    by_case(move |maze| {
        // A longer route has returned to a cell by then, and might never end.
        let listed = |cells: Cells| cells.into_iter().take(maze.cells().len() + 1).map(Into::into).collect();
        let cells: Option<Vec<Pos>> = solver(maze).map(listed);
        spell(maze, cells.as_deref())
    })
}

/// Takes a solver that gives only the fastest time, as any integer, or `None` where there is no route.
///
/// Its time is written as the header above a true fastest route, so only the time is judged. A wrong
/// one is reported as a header that disagrees with the lines below it.
pub fn by_seconds<Seconds>(solver: impl Fn(&Maze) -> Option<Seconds>) -> impl Fn(&str) -> String
where
    Seconds: TryInto<u64>,
{
    by_case(move |maze| {
        let Some(seconds) = solver(maze) else { return spell(maze, None) };
        let seconds = seconds.try_into().ok().expect("the solver's time is negative, or past 64 bits");
        let (_, route) = Solver::new().certify(maze).expect("the crate's own route is certified");
        let cells: Vec<Pos> = route.iter().flat_map(|route| route.cells()).collect();
        let transcript = spell(maze, Some(&cells));
        header(seconds) + transcript.trim_start_matches(|c| c != '\n')
    })
}

/// Takes a solver that reads an input and writes its output. An error from it is a failure.
///
/// Call the solver from a closure, so that any kind of reader and writer fits.
///
/// ```
/// use ignatius::{Batch, harness::by_io};
/// use std::io::{self, BufRead, Write};
///
/// fn mine(_input: impl BufRead, output: &mut impl Write) -> io::Result<()> {
///     writeln!(output, "God please help our poor hero.\nFINISH")
/// }
///
/// "2 2\n.X\nX.\n".parse::<Batch>()?.check(by_io(|input, output| mine(input, output)))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn by_io<R: IoResult>(solver: impl Fn(&mut &[u8], &mut Vec<u8>) -> R) -> impl Fn(&str) -> String {
    move |input| {
        let mut output = Vec::new();
        solver(&mut input.as_bytes(), &mut output).assert_ok();
        String::from_utf8_lossy(&output).into_owned()
    }
}

/// What the solver of [`by_io`] may return: nothing, or a `Result`.
pub trait IoResult {
    /// Panics on an error.
    fn assert_ok(self);
}

impl IoResult for () {
    fn assert_ok(self) {}
}

impl<T, E: Debug> IoResult for Result<T, E> {
    fn assert_ok(self) {
        self.expect("the solver returned an error");
    }
}

fn by_case(answer: impl Fn(&Maze) -> String) -> impl Fn(&str) -> String {
    move |input| parse(input).expect("a solver is given only legal inputs").iter().map(&answer).collect()
}
