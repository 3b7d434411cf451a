//! Changes to try on the input. Each row predicts that the program is right on some mazes and wrong on
//! others, which differ only in the one respect that the row is about.

use super::guess::Guess;
use super::kind::CauseKind::{FixedSize, Greedy, LateChoice, OneSize, OneTime, SidesMixedUp, WideFrontier};
use super::probe::{Lead, Probe};
use super::{cases, growth};
use crate::Maze;
use crate::audit::plan::build::{FULL, family, filled, reversed, seconds, turns};
use crate::audit::plan::rivals::{self, Lanes};
use crate::audit::plan::{records, shapes};
use crate::audit::workload::{USUAL_ORDER, Workload};
use crate::generate::Family;
use crate::generate::cells::FLOOR;
use crate::judge::Fault;

/// Which failures of a single maze a change is tried on.
#[derive(PartialEq, Eq)]
enum When {
    /// Those that broke a limit.
    Overran,
    /// Any other.
    Ended,
    /// Any other that no sanitizer has explained.
    Unexplained,
}

type Change = fn(&Probe, &Maze) -> Lead;

/// An earlier row is preferred.
const CHANGES: [(When, Change); 13] = [
    (When::Overran, growth::explosion),
    (When::Overran, growth::long_side),
    (When::Ended, squares_only),
    (When::Unexplained, sample_size_only),
    (When::Ended, growth::long_side),
    (When::Unexplained, one_time),
    (When::Ended, one_size),
    (When::Ended, growth::long_time),
    (When::Unexplained, growth::long_route),
    (When::Unexplained, late_choice),
    (When::Unexplained, greedy),
    (When::Unexplained, never_goes_back),
    (When::Unexplained, wide_frontier),
];

pub(super) fn find(probe: &Probe) -> Lead {
    let Some(maze) = probe.failure.lone_maze() else { return cases::find(probe) };
    for (when, change) in CHANGES.iter().take_while(|_| !probe.tester.is_late()) {
        let applies = probe.failure.overran() == (*when == When::Overran)
            && (*when != When::Unexplained || probe.finding.is_none());
        if applies && let Some(cause) = change(probe, maze)? {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}

/// Small mazes with plenty of choices. A program that is right on them has a sound search.
fn small_mazes() -> Vec<Maze> {
    shapes::random(0, 300, 2..=9).iter().map(|shape| shape.maze()).collect()
}

fn squares_only(probe: &Probe, maze: &Maze) -> Lead {
    let (rows, cols) = (maze.rows(), maze.cols());
    if rows == cols || rows.max(cols) > 6 {
        return Ok(None);
    }
    let right_on: Vec<_> =
        (0..600).map(|seed| family(Family::Random, 2 + seed % 8, 2 + seed % 8, seed as u64)).collect();
    let text = format!(
        "right on {} square mazes, and wrong on oblong ones: rows and columns mixed up?",
        right_on.len()
    );
    let stretched = |by| if rows < cols { (rows + 1, cols + by) } else { (rows + by, cols + 1) };
    let wrong_on = [2, 5].map(stretched).map(|(rows, cols)| family(Family::Digits, rows, cols, 0)).into();
    Guess { kind: SidesMixedUp, text, right_on, wrong_on }.test(probe)
}

fn sample_size_only(probe: &Probe, maze: &Maze) -> Lead {
    if maze.cells().len() > 16 {
        return Ok(None);
    }
    let right_on = (0..100).map(|seed| family(Family::Random, 5, 6, seed)).collect();
    let wrong_on = [(4, 6), (6, 6), (5, 5), (5, 7)].map(|(rows, cols)| filled(rows, cols, FLOOR)).into();
    let text = "right only at the sample's size, 5x6: is a bound or the target fixed?".to_owned();
    Guess { kind: FixedSize, text, right_on, wrong_on }.test(probe)
}

fn one_time(probe: &Probe, _: &Maze) -> Lead {
    let time = probe.failure.seconds();
    let near = [(time, 2), (time, 8), (time.saturating_sub(1), 2), (time + 1, 2)];
    let mut wrong_on: Vec<_> = near.iter().filter_map(|&(time, side)| records::timed(time, side)).collect();
    if time < 30 || wrong_on.len() < near.len() {
        return Ok(None);
    }
    let right_on = wrong_on.split_off(2);
    wrong_on[1] = wrong_on[1].transposed();
    let text = format!(
        "wrong where the fastest time is exactly {time}, and right a second either side: does {time} stand for \"no route\"?"
    );
    Guess { kind: OneTime, text, right_on, wrong_on }.test(probe)
}

fn one_size(probe: &Probe, maze: &Maze) -> Lead {
    let (rows, cols) = (maze.rows(), maze.cols());
    if rows * cols <= 16 {
        return Ok(None);
    }
    let shifted = |by: isize| [rows, cols].map(|side| side.saturating_add_signed(by).clamp(2, FULL));
    let around = [shifted(-1), shifted(1)].into_iter().filter(|&size| size != [rows, cols]);
    let grounds = [FLOOR, b'1', b'2'];
    let right_on = around.flat_map(|[rows, cols]| grounds.map(|ground| filled(rows, cols, ground))).collect();
    let wrong_on = grounds.map(|ground| filled(rows, cols, ground)).into();
    let text = format!(
        "wrong on plain mazes of {rows}x{cols}, and right at the sizes around it: a special case of a side or the area?"
    );
    Guess { kind: OneSize, text, right_on, wrong_on }.test(probe)
}

/// The same two routes, with their monsters moved from one end to the other.
fn greedy(probe: &Probe, _: &Maze) -> Lead {
    if !matches!(probe.failure.fault(), Some(Fault::Slow { .. } | Fault::GaveUp { .. })) {
        return Ok(None);
    }
    let lanes =
        [Lanes::edges(FULL), Lanes::winding(40), Lanes::edge_and_diagonal(FULL), Lanes::winding(FULL)];
    for early in lanes.iter().flat_map(|lanes| [usize::MAX, 60].map(|fights| lanes.paying_early(fights))) {
        let [early, late] = [early.clone(), reversed(&early)].map(|maze| vec![maze.transposed(), maze]);
        for (wrong_on, right_on, end) in [(&early, &late, "start"), (&late, &early, "target")] {
            let text = format!(
                "of two routes a second apart, it misses the faster when that has its monsters near the {end}: \
                 an estimate that is too high, or pruning?"
            );
            let guess = Guess { kind: Greedy, text, right_on: right_on.clone(), wrong_on: wrong_on.clone() };
            if let Some(cause) = guess.test(probe)? {
                return Ok(Some(cause));
            }
        }
    }
    Ok(None)
}

fn never_goes_back(probe: &Probe, _: &Maze) -> Lead {
    if !matches!(probe.failure.fault(), Some(Fault::GaveUp { .. })) {
        return Ok(None);
    }
    let right_on =
        small_mazes().into_iter().chain(turns(&family(Family::Serpentine, FULL, FULL, 0))).collect();
    let text = "right on far longer routes, and it gives up on one that nears the target and then goes back: \
                does it prune cells that lie far behind?";
    Guess { kind: Greedy, text: text.into(), right_on, wrong_on: turns(&rivals::detour(FULL)).into() }
        .test(probe)
}

fn late_choice(probe: &Probe, _: &Maze) -> Lead {
    let time = probe.failure.seconds();
    if time < 1000 || !matches!(probe.failure.fault(), Some(Fault::Slow { .. })) {
        return Ok(None);
    }
    let mut wrong_on = None;
    for late in rivals::late_choices() {
        if wrong_on.is_none() && !probe.is_right_on(&late)? {
            wrong_on = Some(late);
        }
    }
    let Some(wrong_on) = wrong_on else { return Ok(None) };
    // These rivals lie as far apart as any, but end sooner than the failing maze does.
    let early = [Lanes::edges(FULL), Lanes::winding(FULL)].map(|lanes| lanes.paying_early(time as usize / 3));
    let early = early
        .into_iter()
        .filter(|early| seconds(early) < time * 3 / 4)
        .flat_map(|early| [reversed(&early), early]);
    let right_on = early.chain([records::longest()]).chain(small_mazes()).collect();
    let text = format!(
        "right on early choices and on the longest corridor, and wrong where a choice comes late, as within these \
         {time} seconds: a key in its queue that wraps round?"
    );
    Guess { kind: LateChoice, text, right_on, wrong_on: vec![wrong_on] }.test(probe)
}

/// Right wherever a usual search holds under half as much as here, and wrong on a record maze.
fn wide_frontier(probe: &Probe, maze: &Maze) -> Lead {
    let width = |workload: Workload, maze: &Maze| {
        turns(maze).iter().map(|maze| workload.on(maze, &USUAL_ORDER)).max().unwrap_or(0)
    };
    let workloads = [Workload::Heap, Workload::LazyHeap, Workload::Queue, Workload::QueueWithoutFlag];
    for (workload, record) in workloads.into_iter().zip(records::widest()) {
        let here = width(workload, maze);
        if here < 100 || probe.run(&turns(&record))?.is_right() {
            continue;
        }
        let others =
            [Family::Empty, Family::Sparse, Family::Dense, Family::Digits, Family::Halls, Family::Serpentine];
        let others = others.map(|kind| family(kind, FULL, FULL, 0)).into_iter().chain(small_mazes());
        let lanes = [Lanes::edges(FULL).paying_early(usize::MAX), rivals::late_choice(FULL, 30, FLOOR)];
        let narrow = others.filter(|other| width(workload, other) * 2 < here);
        let right_on = narrow.chain(lanes.iter().flat_map(turns)).collect();
        let text = format!(
            "right on long routes and where few cells wait, and wrong here, where a usual search holds {here} at once: \
             a heap or a queue of a fixed size?"
        );
        if let Some(cause) =
            (Guess { kind: WideFrontier, text, right_on, wrong_on: Vec::new() }).test(probe)?
        {
            return Ok(Some(cause));
        }
    }
    Ok(None)
}
