//! Runs translated Rust against the same Rust compiled. `proofs/Translated.lean` is the other end.

use crate::case::Case;
use crate::probes;
use arbitrary::{Arbitrary, Unstructured};
use ignatius::judge::Judge;
use ignatius::kernel::{BadLabels, Replay, Unconfirmed, confirm};
use ignatius::{Maze, Pos, Solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use std::cell::Cell;
use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::Command;
use std::sync::Once;

thread_local!(static PANIC_IS_A_RESULT: Cell<bool> = const { Cell::new(false) });

/// Requests, each with what the compiled Rust gave.
#[derive(Default)]
struct Comparison(Vec<(String, String)>);

impl Comparison {
    fn add(&mut self, name: &str, lists: &[Vec<usize>], compiled: impl FnOnce() -> Vec<usize>) {
        static QUIET: Once = Once::new();
        QUIET.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                if !PANIC_IS_A_RESULT.get() {
                    report(panic);
                }
            }));
        });
        PANIC_IS_A_RESULT.set(true);
        let result = panic::catch_unwind(AssertUnwindSafe(compiled));
        PANIC_IS_A_RESULT.set(false);

        let spell = |list: &Vec<usize>| list.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        let request = format!("{name};{}", lists.iter().map(spell).collect::<Vec<_>>().join(";"));
        self.0.push((request, result.as_ref().map_or("panic".into(), spell)));
    }

    /// The first number of each reply to the requests of this name.
    fn outcomes(&self, name: &str) -> BTreeSet<&str> {
        let replies = self.0.iter().filter(|(request, _)| request.starts_with(name));
        replies.filter_map(|(_, reply)| reply.split(' ').next()).collect()
    }

    fn assert_translation_agrees(&self) {
        let mut requests = tempfile::tempfile().unwrap();
        let text: String = self.0.iter().flat_map(|(request, _)| [request, "\n"]).collect();
        requests.write_all(text.as_bytes()).unwrap();
        requests.rewind().unwrap();
        let program = concat!(env!("CARGO_MANIFEST_DIR"), "/proofs/.lake/build/bin/translated");
        let output = Command::new(program).stdin(requests).output().expect("`proofs/check` has built it");
        let replies = String::from_utf8(output.stdout).unwrap();
        assert_eq!(replies.lines().count(), self.0.len());
        for ((request, compiled), translated) in self.0.iter().zip(replies.lines()) {
            assert_eq!(compiled, translated, "compiled (left) and translated (right) differ on {request}");
        }
        println!("{} calls, with no difference", self.0.len());
    }
}

fn widen(bytes: &[u8]) -> Vec<usize> {
    bytes.iter().copied().map(usize::from).collect()
}

/// The numbers around 0, around the square root of `max`, around its half and around itself.
fn edges(max: usize) -> Vec<usize> {
    let centres = [0, 255, max.isqrt(), max / 3, max / 2, max];
    centres
        .into_iter()
        .flat_map(|centre| centre.saturating_sub(2)..=centre.saturating_add(2).min(max))
        .collect()
}

fn pairs<T: Clone>(values: &[T]) -> impl Iterator<Item = (T, T)> {
    values.iter().flat_map(|a| values.iter().map(|b| (a.clone(), b.clone())))
}

#[test]
fn each_primitive_means_what_it_does_in_rust() {
    let mut comparison = Comparison::default();
    for op in 0..4 {
        let mut add = |name, values: &[usize], probe: &dyn Fn(usize, usize) -> Vec<usize>| {
            pairs(values).for_each(|(a, b)| comparison.add(name, &[vec![op.into(), a, b]], || probe(a, b)));
        };
        let bytes: Vec<_> = (0..=255).collect();
        add("u8", &bytes, &|a, b| probes::on_u8(op, a as u8, b as u8));
        add("u32", &edges(u32::MAX as usize), &|a, b| probes::on_u32(op, a as u32, b as u32));
        add("usize", &edges(usize::MAX), &|a, b| probes::on_usize(op, a, b));
        let some_bytes =
            [&bytes[..12], &bytes[46..60], &bytes[98..105], &bytes[196..202], &bytes[252..]].concat();
        add("control", &some_bytes, &|a, b| probes::control(op, a as u8, b as u8));
    }
    let slices: [&[u8]; 7] = [&[], &[0], &[9], &[0, 9], &[9, 0], &[0, 9, 255], &[0, 0, 255]];
    for (op, (s, t)) in (0..6).flat_map(|op| pairs(&slices).map(move |pair| (op, pair))) {
        for (i, j) in pairs(&[0, 1, 2, 3, 4, usize::MAX]) {
            let lists = [vec![op.into(), i, j], widen(s), widen(t)];
            comparison.add("slices", &lists, || probes::on_slices(op, s, t, i, j));
        }
    }
    assert!(comparison.outcomes("u32").contains("panic"), "this test needs overflow checks, so no --release");
    comparison.assert_translation_agrees();
}

#[test]
fn the_translated_kernel_does_what_the_compiled_one_does() {
    let (mut comparison, mut rng) = (Comparison::default(), Xoshiro256PlusPlus::seed_from_u64(0));
    let mut bytes = [0; 1024];
    for _ in 0..6000 {
        rng.fill_bytes(&mut bytes);
        match Case::arbitrary(&mut Unstructured::new(&bytes)).expect("any bytes make a case") {
            Case::Labels { maze, labels } => {
                add_validate(&mut comparison, &mut rng, &maze);
                add_confirm(&mut comparison, &mut rng, &maze, &labels);
            }
            // Lean's slices are linked lists, which makes a long output slow.
            Case::Transcript { output, .. } if output.len() > 30_000 => {}
            Case::Transcript { mazes, output } => add_replay(&mut comparison, &mut rng, &mazes, &output),
        }
    }
    for (name, outcomes) in [("validate", 6), ("confirm", 7), ("feed", 2), ("verdict", 2)] {
        assert!(comparison.outcomes(name).len() >= outcomes, "`{name}` misses an outcome");
    }
    comparison.assert_translation_agrees();
}

fn maze_list(maze: &Maze) -> Vec<usize> {
    [vec![maze.rows(), maze.cols()], widen(maze.cells())].concat()
}

fn add_validate(comparison: &mut Comparison, rng: &mut impl Rng, maze: &Maze) {
    let (mut sides, mut cells) = ([maze.rows(), maze.cols()], maze.cells().to_vec());
    let at = rng.random_range(0..cells.len());
    match rng.random_range(0..3) {
        0 => sides[at % 2] = [0, 1, 10_000, 10_001, usize::MAX][rng.random_range(0..5)],
        1 => cells[at] = b'X',
        _ => cells[at] = rng.random_range(b'-'..=b';'),
    }
    comparison.add("validate", &[[sides.to_vec(), widen(&cells)].concat()], || {
        Maze::new(sides[0], sides[1], cells).err().map(|error| error as usize).into_iter().collect()
    });
}

fn add_confirm(comparison: &mut Comparison, rng: &mut impl Rng, maze: &Maze, labels: &[u32]) {
    let mut route: Option<Vec<Pos>> = ignatius::solve(maze).map(|route| route.cells().skip(1).collect());
    match (rng.random_range(0..8), route.as_mut().and_then(|cells| cells.first_mut())) {
        (0, _) => route = route.xor(Some(vec![maze.target()])),
        (1, Some(first)) => *first = Pos { row: first.col, col: first.row },
        (2, Some(first)) => first.row = usize::MAX,
        _ => {}
    }
    let mut lists = vec![maze_list(maze), labels.iter().map(|&label| label as usize).collect()];
    lists.extend(route.iter().map(|cells| cells.iter().flat_map(|at| [at.row, at.col]).collect()));
    let optional = |value: Option<u32>| value.map_or(vec![0], |value| vec![1, value as usize]);
    comparison.add("confirm", &lists, || match confirm(maze, labels, route.map(Vec::into_iter)) {
        Ok(fastest) => optional(fastest),
        Err(Unconfirmed::Labels(BadLabels::Count)) => vec![2],
        Err(Unconfirmed::Labels(BadLabels::Start)) => vec![3],
        Err(Unconfirmed::Labels(BadLabels::Leap { row })) => vec![4, row],
        Err(Unconfirmed::Route) => vec![5],
        Err(Unconfirmed::Gap { bound, taken }) => [vec![6], optional(bound), optional(taken)].concat(),
        Err(other) => panic!("{other} has no number"),
    });
}

/// Compares each call of `feed` on the first case, and then `Judge` with what `Meaning.lean` says it does.
fn add_replay(comparison: &mut Comparison, rng: &mut impl Rng, mazes: &[Maze], output: &[u8]) {
    let text = output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output);
    let reads: Vec<_> = text.chunks([1, 17, 100, 1000][rng.random_range(0..4)]).collect();
    let optima: Vec<_> = mazes.iter().map(|maze| Solver::new().certify(maze).unwrap().0).collect();
    let cases =
        optima.iter().flat_map(|it| [maze_list(it.maze()), Vec::from_iter(it.seconds().map(|t| t as usize))]);
    let read_lists = reads.iter().map(|read| widen(read));

    comparison.add("feed", &Vec::from_iter(cases.clone().take(2).chain(read_lists.clone())), || {
        let (mut replay, mut states) = (Replay::new(&mazes[0], optima[0].seconds()), Vec::new());
        for mut bytes in reads.iter().copied() {
            while !bytes.is_empty() {
                let rest = replay.feed(bytes);
                bytes = rest.unwrap_or_default();
                let (lines, hero, unfinished) = replay.progress();
                states.extend([rest.is_some().into(), bytes.len(), replay.is_accepted().into(), lines]);
                states.extend([hero.at.row, hero.at.col, hero.fight_left, unfinished.len()]);
            }
        }
        states
    });
    comparison.add(
        "verdict",
        &Vec::from_iter([vec![mazes.len()]].into_iter().chain(cases).chain(read_lists)),
        || {
            let mut judge = Judge::new(output);
            vec![optima.iter().try_for_each(|it| judge.case(it)).and_then(|()| judge.finish()).is_ok().into()]
        },
    );
}
