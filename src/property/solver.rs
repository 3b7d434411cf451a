//! Claims about the searches and the writer.

use super::reference::spell;
use crate::generate::dice::Dice;
use crate::judge::{Judge, Optimum};
use crate::maze::{Maze, Pos};
use crate::method::Method;
use crate::oracle::exhaustive;
use crate::route::{Event, Route};
use crate::solve::{Labelled, Search, Solver, solve};
use crate::transcript::Transcript;
use std::io::Read;

fn seconds(route: &Option<Route>) -> Option<u32> {
    route.as_ref().map(Route::seconds)
}

fn certified<'a>(solver: &mut Solver, maze: &'a Maze) -> (Optimum<&'a Maze>, Option<Route>) {
    solver.certify(maze).unwrap_or_else(|error| panic!("{error}{maze:?}"))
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
    let mut solver = Solver::new();
    let (optima, routes): (Vec<_>, Vec<_>) = mazes.iter().map(|maze| certified(&mut solver, maze)).unzip();
    for (maze, route) in mazes.iter().zip(&routes) {
        let walk = exhaustive::fastest(maze).expect("the maze fits the checker's budget");
        assert_eq!(seconds(route), walk.map(|walk| walk.seconds), "{maze:?}");
    }
    assert_replayed(&optima, &routes);
}

/// Every [`Method`] gives a legal route of the one certified time.
///
/// The exhaustive one is left out past 25 cells. The maze must fit the budget of the relaxing one.
pub fn methods_agree(maze: &Maze) {
    let (optimum, _) = certified(&mut Solver::new(), maze);
    for method in Method::ALL {
        if method != Method::Exhaustive || maze.cells().len() <= 25 {
            let route = method.solve(maze).expect("the maze fits the method's budget");
            assert_eq!(seconds(&route), optimum.seconds(), "{method:?}{maze:?}");
            assert_replayed([&optimum], &[route]);
        }
    }
}

/// Each [`Search`] that answers passes the certificate check and the replay. No route depends on
/// the width of the vectors, on whether labels were asked for, or on the mazes that came before.
pub fn every_search_is_certified(mazes: &[Maze]) {
    let (mut wide, mut narrow) = (Solver::new(), Solver::baseline());
    for maze in mazes {
        let (optimum, fresh) = certified(&mut Solver::new(), maze);
        for solver in [&mut wide, &mut narrow] {
            assert!(solver.solve(maze) == fresh, "`solve` gives another route{maze:?}");
            assert!(certified(solver, maze).1 == fresh, "`certify` gives another route{maze:?}");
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

/// A [`Transcript`] is the text that [`spell`] gives, whether printed or read `piece` bytes at a
/// time, and a route's events are that text's lines.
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
    const EASIEST_FIRST: &[u8] = b".123456789X";
    let (mut cells, mut dice) = (maze.cells().to_vec(), Dice::new(seed));
    let cell = &mut cells[dice.below(maze.cells().len())];
    *cell = EASIEST_FIRST[dice.below(EASIEST_FIRST.iter().take_while(|&easier| easier != cell).count())];
    let eased = Maze::new(maze.rows(), maze.cols(), cells).expect("an easier cell is legal too");
    let [before, after] = [maze, &eased].map(|maze| seconds(&solve(maze)).unwrap_or(u32::MAX));
    assert!(after <= before, "{before} seconds became {after}{maze:?}{eased:?}");
}
