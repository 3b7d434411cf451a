//! Claims about the searches and the writer.

use crate::generate::cells::{TRAP, open};
use crate::generate::dice::Dice;
use crate::harness::spell::{fight, spell};
use crate::judge::{Judge, Optimum};
use crate::maze::{Maze, Pos};
use crate::method::Method;
use crate::oracle::exhaustive;
use crate::route::{Event, Route};
use crate::solve::{Labelled, Search, Solver, solve};
use crate::transcript::Transcript;
use std::io::Read;

/// Any maze of this many cells fits the budget of the exhaustive checker.
pub(super) const MOST_EXHAUSTIVE_CELLS: usize = 25;

fn seconds(route: &Option<Route>) -> Option<u32> {
    route.as_ref().map(Route::seconds)
}

fn certified<'a>(solver: &mut Solver, maze: &'a Maze) -> (Optimum<&'a Maze>, Option<Route>) {
    solver.certify(maze).unwrap_or_else(|error| panic!("{error}{maze:?}"))
}

/// Each maze's confirmed time, and the solver's route through it.
pub(super) fn certify_all(mazes: &[Maze]) -> (Vec<Optimum<&Maze>>, Vec<Option<Route>>) {
    let mut solver = Solver::new();
    mazes.iter().map(|maze| certified(&mut solver, maze)).unzip()
}

/// Writes `routes` as one transcript, and has the judge replay it against `optima`.
fn assert_replayed<'a>(optima: impl IntoIterator<Item = &'a Optimum<&'a Maze>>, routes: &[Option<Route>]) {
    let mut judge = Judge::new(Transcript::new(routes));
    for optimum in optima {
        judge.case(optimum).unwrap_or_else(|error| panic!("{error:?}{:?}", optimum.maze()));
    }
    judge.finish().expect("nothing follows the last case");
}

/// The solver's time is the exhaustive checker's and is certified, and its transcript replays.
///
/// The mazes must fit the exhaustive checker's budget.
pub fn solver_matches_exhaustive(mazes: &[Maze]) {
    let (optima, routes) = certify_all(mazes);
    for (maze, route) in mazes.iter().zip(&routes) {
        let walk = exhaustive::fastest(maze).expect("the maze fits the checker's budget");
        assert_eq!(seconds(route), walk.map(|walk| walk.seconds), "{maze:?}");
    }
    assert_replayed(&optima, &routes);
}

/// Every [`Method`] gives a legal route of the one certified time.
///
/// The exhaustive one is left out past 25 cells. Past the official size, one may run out of budget.
pub fn methods_agree(maze: &Maze) {
    let (optimum, fast) = certified(&mut Solver::new(), maze);
    let mut routes = vec![fast];
    for method in Method::ALL {
        let too_large = method == Method::Exhaustive && maze.cells().len() > MOST_EXHAUSTIVE_CELLS;
        if too_large || method == Method::Fast {
            continue;
        }
        let Ok(route) = method.solve(maze) else {
            assert!(maze.cells().len() > 10_000, "{method:?} is over its budget{maze:?}");
            continue;
        };
        assert_eq!(seconds(&route), optimum.seconds(), "{method:?}{maze:?}");
        if !routes.contains(&route) {
            routes.push(route);
        }
    }
    assert_replayed(routes.iter().map(|_| &optimum), &routes);
}

/// Each [`Search`] that answers passes the certificate check and the replay. No route depends on
/// the width of the vectors, on whether labels were asked for, or on the mazes that came before.
pub fn every_search_is_certified(mazes: &[Maze]) {
    let (mut wide, mut narrow) = (Solver::new(), Solver::baseline());
    for maze in mazes {
        let (optimum, fresh) = certified(&mut Solver::new(), maze);
        for solver in [&mut wide, &mut narrow] {
            assert!(solver.solve(maze) == fresh, "`solve` gives another route{maze:?}");
        }
        let mut routes = vec![fresh];
        for &search in Search::ALL {
            let [route, twin] = [&mut wide, &mut narrow].map(|solver| {
                let Labelled { route, labels, work } = solver.label_by(search, maze)?;
                assert!(work <= Solver::most_work(maze), "{search:?} is over the bound{maze:?}");
                let confirmed = Optimum::confirm(maze, labels, route.as_ref().map(Route::cells));
                confirmed.unwrap_or_else(|error| panic!("{search:?}: {error}{maze:?}"));
                Some(route)
            });
            assert!(route == twin, "{search:?} depends on the width of the vectors{maze:?}");
            routes.extend(route.filter(|route| !routes.contains(route)));
        }
        assert_replayed(routes.iter().map(|_| &optimum), &routes);
    }
}

/// The solver keeps to [`Solver::most_work`], whatever the width of the vectors. Gives the share of
/// that bound which it used, in hundredths, for a fuzzer to climb.
pub fn work_is_linear(maze: &Maze) -> u64 {
    let (work, most) = (Solver::new().label(maze).work, Solver::most_work(maze));
    assert!(work <= most, "{work} is over the bound of {most}{maze:?}");
    assert_eq!(Solver::baseline().label(maze).work, work, "{maze:?}");
    work * 100 / most
}

/// A [`Transcript`] is the text that [`spell`] gives, whether printed, read `piece` bytes at a time
/// or cut into pieces, and a route's events are that text's lines.
pub fn writer_matches_its_twin(mazes: &[Maze], piece: u16) {
    let routes: Vec<_> = mazes.iter().map(solve).collect();
    let cells = routes.iter().map(|route| Some(route.as_ref()?.cells().collect::<Vec<Pos>>()));
    let expected: String =
        mazes.iter().zip(cells).map(|(maze, cells)| spell(maze, cells.as_deref())).collect();
    let mut transcript = Transcript::new(&routes);
    assert!(transcript.to_string() == expected, "the printed transcript differs{mazes:?}");

    let (mut read, mut buffer) = (Vec::new(), vec![0_u8; usize::from(piece.max(1))]);
    while let length @ 1.. = transcript.read(&mut buffer).expect("a transcript can be read") {
        read.extend_from_slice(&buffer[..length]);
        assert!(read.len() <= expected.len(), "the transcript read is too long{mazes:?}");
    }
    assert!(read == expected.as_bytes(), "the transcript read differs{mazes:?}");

    let pieces = Transcript::pieces(&routes, usize::from(piece).isqrt().max(1));
    assert!(
        pieces.map(|piece| piece.to_string()).collect::<String>() == expected,
        "the pieces differ{mazes:?}"
    );

    let events = routes.iter().flatten().flat_map(Route::events).map(|event| match event {
        Event::Move { from, to } => format!("{from}->{to}"),
        Event::Fight(at) => format!("FIGHT AT {at}"),
    });
    let acts = expected.lines().filter_map(|line| Some(line.split_once("s:")?.1));
    assert!(events.eq(acts), "the events differ{mazes:?}");
}

/// Swapping rows with columns keeps the time.
pub fn transposing_keeps_the_time(maze: &Maze) {
    assert_eq!(seconds(&solve(maze)), seconds(&solve(&maze.transposed())), "{maze:?}");
}

/// Weakening a monster or removing a trap never slows the hero. `seed` picks the cell.
pub fn easing_never_slows(maze: &Maze, seed: u64) {
    let (mut cells, mut dice) = (maze.cells().to_vec(), Dice::new(seed));
    let at = Pos { row: dice.below(maze.rows()), col: dice.below(maze.cols()) };
    let cell = &mut cells[maze.index(at)];
    *cell = open(dice.below(if *cell == TRAP { 10 } else { fight(maze, at) as usize }));
    let eased = Maze::new(maze.rows(), maze.cols(), cells).expect("an easier cell is legal too");
    let [before, after] = [maze, &eased].map(|maze| seconds(&solve(maze)).unwrap_or(u32::MAX));
    assert!(after <= before, "{before} seconds became {after}{maze:?}{eased:?}");
}
