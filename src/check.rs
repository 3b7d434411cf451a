//! Where the two sides meet: the solver proposes, and the trusted side confirms and judges.

use crate::judge::{Judge, JudgeError, Optimum, Rejection, Unconfirmed};
use crate::maze::Maze;
use crate::route::Route;
use crate::solve::{Labelled, Solver};
use fearless_simd::dispatch;
use std::borrow::Borrow;

impl Solver {
    /// Solves a maze, and has the trusted side confirm the answer. An error is a bug in this crate.
    pub fn certify<M: Borrow<Maze>>(&mut self, maze: M) -> Result<(Optimum<M>, Option<Route>), Unconfirmed> {
        let level = self.level;
        let Labelled { route, labels, .. } = self.label(maze.borrow());
        let cells = route.as_ref().map(Route::cells);
        let optimum = dispatch!(level, _ => Optimum::confirm(maze, labels, cells))?;
        Ok((optimum, route))
    }
}

/// Accepts `output` exactly when it is well formed, legal and fastest for each of `mazes`.
///
/// ```
/// let mazes = ignatius::parse("2 2\n.X\nX.\n")?;
/// ignatius::check(&mazes, "God please help our poor hero.\nFINISH\n")?;
///
/// let rejection = ignatius::check(&mazes, "God please help our poor hero.\n").unwrap_err();
/// assert_eq!(rejection.to_string(), "case 1, line 2: expected `FINISH` to close the case");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
/// If this crate's own solver fails the certificate check, which is nobody else's fault. To get
/// that as an error, use [`Solver::certify`] and a [`Judge`].
pub fn check(mazes: &[Maze], output: impl AsRef<[u8]>) -> Result<(), Rejection> {
    let (mut solver, mut judge) = (Solver::new(), Judge::new(output.as_ref()));
    let cases = mazes.iter().try_for_each(|maze| {
        let (optimum, _) = solver.certify(maze).expect("the solver's answer passes the certificate check");
        judge.case(&optimum)
    });
    cases.and_then(|()| judge.finish()).map_err(|error| match error {
        JudgeError::Rejected(rejection) => rejection,
        error => panic!("there is no verdict: {error}"),
    })
}
