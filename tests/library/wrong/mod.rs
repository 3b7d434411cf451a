//! Deliberately wrong solvers. The one-line property must catch each, name its fault and shrink it.
//!
//! Where a real program would overrun an array or its time, these give up or stop printing.

mod searches;

use crate::sampling::sample;
use crate::{batch, panic_of};
use ignatius::generate::shrink::{minimize, size};
use ignatius::oracle::exhaustive;
use ignatius::property::spell;
use ignatius::{Batch, Maze, Pos};
use quickcheck::{Gen, QuickCheck};
use searches::{BestFirst, Cells, memoised, relaxing};
use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};

const RIGHT: BestFirst = BestFirst::RIGHT;

/// A solver that prints what `case` gives for each maze.
fn each(case: impl Fn(&Maze) -> String) -> impl Fn(&str) -> String {
    move |input| ignatius::parse(input).unwrap().iter().map(&case).collect()
}

/// A solver that prints faithfully whatever `search` finds.
fn searching(search: impl Fn(&Maze) -> Cells) -> impl Fn(&str) -> String {
    each(move |maze| spell(maze, search(maze).as_deref()))
}

fn slipping(search: BestFirst) -> impl Fn(&str) -> String {
    searching(move |maze| search.search(maze))
}

/// A solver that spoils a fastest route.
fn rerouting(spoil: fn(&Maze, &mut Vec<Pos>)) -> impl Fn(&str) -> String {
    searching(move |maze| {
        let mut cells = RIGHT.search(maze)?;
        spoil(maze, &mut cells);
        Some(cells)
    })
}

fn right(maze: &Maze) -> String {
    spell(maze, RIGHT.search(maze).as_deref())
}

/// A solver that spoils the lines of each right case.
fn reprinting(spoil: fn(&mut Vec<String>)) -> impl Fn(&str) -> String {
    each(move |maze| {
        let mut lines = right(maze).lines().map(str::to_owned).collect();
        spoil(&mut lines);
        lines.join("\n") + "\n"
    })
}

fn mistyping(good: &'static str, bad: &'static str) -> impl Fn(&str) -> String {
    each(move |maze| right(maze).replace(good, bad))
}

/// A solver that finds a fastest route, and then misreads the monsters on it.
fn misreading(monster: fn(u8) -> u8) -> impl Fn(&str) -> String {
    each(move |maze| {
        let mut cells: Vec<u8> = maze.cells().iter().map(|&cell| monster(cell)).collect();
        cells[0] = b'.';
        spell(&Maze::new(maze.rows(), maze.cols(), cells).unwrap(), RIGHT.search(maze).as_deref())
    })
}

/// Keeps the last case's traps, as one does who never clears the marks.
fn forgetful(input: &str) -> String {
    let mut traps = HashSet::new();
    let case = |maze: &Maze| {
        let cell = |(index, &cell): (usize, &u8)| {
            let at = (index / maze.cols(), index % maze.cols());
            traps.extend((cell == b'X').then_some(at));
            if traps.contains(&at) { b'X' } else { cell }
        };
        let seen =
            Maze::new(maze.rows(), maze.cols(), Vec::from_iter(maze.cells().iter().enumerate().map(cell)));
        spell(maze, seen.ok().and_then(|seen| RIGHT.search(&seen)).as_deref())
    };
    ignatius::parse(input).unwrap().iter().map(case).collect()
}

/// Asserts that sampling finds `fault`, and that the input then shrinks to at most `cells` cells.
#[track_caller]
fn assert_caught(solver: impl Fn(&str) -> String, fault: &str, cells: usize) {
    let fails =
        |batch: &Batch| batch.check(&solver).is_err_and(|it| format!("{:?}", it.fault).starts_with(fault));
    let (seed, found) =
        (0..3000).map(sample::<Batch>).enumerate().find(|(_, batch)| fails(batch)).expect("caught");
    // Faults that need a large maze are slow to try, so the shrinker is given only so much.
    let mut effort = 0;
    let small = minimize(found.clone(), |smaller| {
        effort += size(smaller).1;
        if effort < 300_000 { Continue(fails(smaller)) } else { Break(()) }
    });
    println!("caught by input {}, and shrunk from {} cells to {}", seed + 1, size(&found).1, size(&small).1);
    assert!(fails(&small) && size(&small) < size(&found) && size(&small).1 <= cells, "{small:?}");
}

macro_rules! wrong_solvers {
    ($($name:ident: $fault:ident in $cells:literal = $solver:expr;)*) => {
        $(#[test] fn $name() { assert_caught($solver, stringify!($fault), $cells); })*

        #[test]
        fn every_typed_fault_has_a_solver_that_earns_it() {
            assert_eq!(HashSet::from([$(stringify!($fault)),*]).len(), crate::faults::KINDS);
        }
    };
}

wrong_solvers! {
    // Each has its name, the fault that it earns, and the cells that its input must shrink to.
    mixes_up_rows_and_columns: GaveUp in 6 =
        slipping(BestFirst { may_step: |maze, _, to| to.col < maze.rows(), ..RIGHT });
    has_fixed_bounds: GaveUp in 200 =
        slipping(BestFirst { may_step: |_, _, to| to.row.max(to.col) < 99, ..RIGHT });
    goes_only_right_and_down: GaveUp in 20 =
        slipping(BestFirst { may_step: |_, at, to| to.row + to.col > at.row + at.col, ..RIGHT });
    searches_breadth_first: Slow in 6 = slipping(BestFirst { cost: |_| 1, ..RIGHT });
    overestimates_what_is_left: Slow in 20 = slipping(BestFirst { key: |time, left| time + 2 * left, ..RIGHT });
    has_too_small_an_infinity: GaveUp in 2500 = slipping(BestFirst { infinity: 9999, ..RIGHT });
    has_16_bit_times: GaveUp in 8000 = slipping(BestFirst { infinity: i16::MAX as u32, ..RIGHT });
    pushes_ties_again_and_again: GaveUp in 100 = slipping(BestFirst { marks_late: true, ..RIGHT });
    cannot_sort_a_wide_frontier: GaveUp in 400 = slipping(BestFirst { ties: 16, ..RIGHT });
    outgrows_a_first_in_first_out_queue: GaveUp in 2500 = searching(|maze| relaxing(maze, true, 100_000));
    relaxes_depth_first: GaveUp in 1500 = searching(|maze| relaxing(maze, false, 100_000));
    memoises_a_depth_first_search: Slow in 20 = searching(memoised);
    keeps_the_last_cases_state: GaveUp in 12 = forgetful;

    outgrows_1000_seconds: MissingFinish in 600 = reprinting(|lines| lines.truncate(1002));
    outgrows_10000_seconds: MissingFinish in 2500 = reprinting(|lines| lines.truncate(10_002));
    prints_no_route: EndsOffTarget in 4 = reprinting(|lines| drop(lines.drain(1..lines.len() - 1)));
    prints_no_finish: MissingFinish in 4 = reprinting(|lines| drop(lines.pop()));
    prints_the_header_last: Syntax in 4 = reprinting(|lines| { let end = lines.len() - 1; lines[..end].rotate_left(1) });
    runs_the_seconds_backwards: SecondOutOfOrder in 4 = reprinting(|lines| { let end = lines.len() - 1; lines[1..end].reverse() });
    leaves_debug_output_in: Syntax in 4 = each(|maze| maze.to_string() + &right(maze));
    doubles_the_colon: Syntax in 4 = mistyping("s:FIGHT", "s::FIGHT");
    puts_a_space_in_a_position: Syntax in 4 = mistyping("AT (1,", "AT (1, ");
    counts_only_steps_in_the_header: HeaderDisagrees in 4 = reprinting(|lines| {
        let steps = lines.iter().filter(|line| line.contains("->")).count();
        lines[0] = lines[0].replace(&(lines.len() - 2).to_string(), &steps.to_string());
    });
    fights_at_the_mirrored_cell: FightElsewhere in 4 = mistyping("AT (1,0)", "AT (0,1)");
    solves_only_the_first_case: TooFewCases in 8 = |input| right(&ignatius::parse(input).unwrap()[0]);
    solves_a_case_after_the_end: ExtraText in 4 = |input| each(right)(input) + &right(&crate::maze(".X X."));

    never_fights: FightSkipped in 4 = misreading(|_| b'.');
    fights_for_one_second: FightCutShort in 4 = misreading(|cell| cell.min(b'1'));
    fights_on_and_on: FightTooLong in 4 = misreading(|cell| if cell == b'.' { cell } else { b'9' });
    fights_the_floor: NoMonster in 4 = misreading(|cell| cell.max(b'1'));
    ignores_traps: IntoTrap in 4 = searching(|maze| {
        let cells: Vec<u8> = maze.cells().iter().map(|&cell| if cell == b'X' { b'.' } else { cell }).collect();
        RIGHT.search(&Maze::new(maze.rows(), maze.cols(), cells).unwrap())
    });
    drops_the_first_step: WrongOrigin in 4 = rerouting(|_, cells| { cells.remove(0); });
    stands_still: Jump in 4 = rerouting(|_, cells| cells.insert(0, Pos::START));
    steps_back: Revisit in 4 = rerouting(|_, cells| cells.push(cells[cells.len() - 2]));
    aims_one_past_the_target: OffMaze in 4 = rerouting(|maze, cells| cells.push(Pos { row: maze.rows(), ..maze.target() }));
}

/// The slips above are the only things wrong with them.
#[test]
fn the_same_solvers_with_no_slip_pass() {
    crate::sampling::for_all(100, |batch: Batch| {
        batch.check(slipping(RIGHT))?;
        batch.check(misreading(|cell| cell))?;
        batch.check(reprinting(|_| {}))?;
        batch.check(searching(|maze| relaxing(maze, true, usize::MAX)))
    });
}

/// An exponential search is right wherever it ends, so it takes a maze on which it does not.
#[test]
fn tries_every_path() {
    let solver = searching(|maze| exhaustive::fastest(maze).ok()?.map(|walk| walk.cells));
    assert!((0..100).map(sample::<Batch>).any(|batch| batch.check(&solver).is_err()));
}

#[test]
fn quickcheck_itself_shrinks_a_failure_and_prints_an_input_to_paste() {
    let property: fn(Batch) -> _ = |batch| batch.check(misreading(|_| b'.'));
    let message = panic_of(|| QuickCheck::new().rng(Gen::from_size_and_seed(100, 0)).quickcheck(property));
    assert!(message.contains(&format!("({:?})", batch(&[".. .1"]))), "{message}");
}
