//! Prints the table of `docs/performance.md`: `cargo bench --bench speed [-- WORD...]`.
//!
//! Words keep only the rows whose name holds them all, and `SEED` picks other mazes. Each figure is
//! the best wall time of several interleaved runs, and every timed answer is checked.

mod peers;

use ignatius::generate::{Family, Recipe};
use ignatius::{Maze, Solver};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{array, env};

const IGNATIUS: &str = env!("CARGO_BIN_EXE_ignatius");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

const FAMILIES: [(&str, Family, Option<u8>); 8] = [
    ("empty", Family::Empty, None),
    ("digits", Family::Digits, None),
    ("20% traps", Family::Sparse, None),
    ("36% traps", Family::Dense, None),
    ("serpentine", Family::Serpentine, Some(b'.')),
    ("halls", Family::Halls, None),
    ("labyrinth", Family::Labyrinth, None),
    ("mixed", Family::Mixed, None),
];
/// Cases, rows and columns.
const SIZES: [(usize, usize, usize); 4] = [(20_000, 7, 6), (300, 100, 100), (1, 2000, 2000), (1, 1500, 2600)];

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--judge", input, output] => peers::judge(input, output).expect("the ordinary judge accepts"),
        ["--floor", input, bytes] => peers::floor(input, bytes.parse().unwrap()).unwrap(),
        // `cargo test --all-targets` runs this too, unoptimised and with no `--bench`.
        _ if !env::args().any(|arg| arg == "--bench") => println!("run this with `cargo bench`"),
        ref words => Bench::new().print(|name| words.iter().all(|word| name.contains(word))),
    }
}

/// The best seconds of each contender, over rounds in which they take turns.
fn race<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    (0..rounds).fold([f64::INFINITY; N], |best, _| array::from_fn(|i| best[i].min(contenders[i]())))
}

struct Bench {
    /// In memory where the machine has such a folder, so that no disk is timed.
    files: tempfile::TempDir,
    seed: u64,
}

impl Bench {
    fn new() -> Self {
        let files = tempfile::tempdir_in("/dev/shm").or_else(|_| tempfile::tempdir()).unwrap();
        for side in [104, 2604] {
            let mut build = Command::new("g++");
            build.args([
                "-O2",
                "-w",
                &format!("-DSIDE={side}"),
                &format!("{ROOT}/benches/baseline.cpp"),
                "-o",
            ]);
            assert!(build.arg(Self::baseline(side)).status().expect("g++ builds the baseline").success());
        }
        Self { files, seed: env::var("SEED").map_or(1026, |seed| seed.parse().expect("SEED is a number")) }
    }

    fn baseline(side: usize) -> PathBuf {
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("baseline-{side}"))
    }

    fn file(&self, name: &str) -> String {
        self.files.path().join(name).to_str().unwrap().to_owned()
    }

    fn print(&self, wanted: impl Fn(&str) -> bool) {
        println!(
            "| Mazes | `solve`, ms | against baseline | of I/O floor | `--verify` | search, ns a cell | against `pathfinding` | `check`, ms | against ordinary |"
        );
        println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
        for (cases, rows, cols) in SIZES {
            for (family_name, family, ground) in FAMILIES {
                let name = format!("{cases} of {rows}x{cols}, {family_name}");
                if wanted(&name) {
                    let mazes =
                        self.mazes(Recipe { ground, ..Recipe::new(family, rows, cols, self.seed) }, cases);
                    println!("| {name} | {} |", self.row(&mazes));
                }
            }
        }
        if wanted("start-up") {
            fs::copy(format!("{ROOT}/tests/data/sample.in"), self.file("in")).unwrap();
            let [ours, theirs] = race(
                200,
                [&mut || self.solver(IGNATIUS, &["solve"]), &mut || self.solver(Self::baseline(104), &[])],
            );
            println!(
                "\nStart-up on the sample: {:.2} ms, {:.2} times the baseline's.\n",
                ours * 1e3,
                ours / theirs
            );
        }
        for (name, family, ground) in
            FAMILIES.into_iter().filter(|(name, ..)| wanted(&format!("scaling {name}")))
        {
            let [small, large] = [2000, 10_000].map(|side| {
                self.mazes(Recipe { ground, ..Recipe::new(family, side, side, self.seed) }, 1);
                let [seconds] = race(2, [&mut || self.solver(IGNATIUS, &["solve"])]);
                seconds / (side * side) as f64 * 1e9
            });
            println!(
                "Scaling, {name}: {large:.1} ns a cell at 10000x10000, {:.2} times that at 2000x2000.",
                large / small
            );
        }
    }

    /// Makes the input file. A lone maze is the first with a route, so that there is work to time.
    fn mazes(&self, recipe: Recipe, cases: usize) -> Vec<Maze> {
        let series = (0..).map(|index| recipe.case(index).build().unwrap());
        let mazes: Vec<Maze> =
            series.filter(|maze| cases > 1 || ignatius::solve(maze).is_some()).take(cases).collect();
        fs::write(self.file("in"), mazes.iter().map(Maze::to_string).collect::<String>()).unwrap();
        mazes
    }

    fn row(&self, mazes: &[Maze]) -> String {
        let (input, output, this) = (self.file("in"), self.file("out"), env::current_exe().unwrap());
        let baseline = Self::baseline(if mazes[0].is_official() { 104 } else { 2604 });
        let [theirs, verify, solve, floor, check, ordinary] = race(
            env::var("ROUNDS").map_or(7, |rounds| rounds.parse().expect("ROUNDS is a number")),
            [
                &mut || self.solver(&baseline, &[]),
                &mut || self.solver(IGNATIUS, &["solve", "--verify"]),
                &mut || self.solver(IGNATIUS, &["solve"]),
                &mut || {
                    self.time(
                        &this,
                        &["--floor", &input, &fs::metadata(&output).unwrap().len().to_string()],
                        "junk",
                    )
                },
                &mut || self.time(IGNATIUS, &["check", &input, &output], "junk"),
                &mut || self.time(&this, &["--judge", &input, &output], "junk"),
            ],
        );

        let mut solver = Solver::new();
        let times: Vec<_> = mazes.iter().map(|maze| solver.certify(maze).unwrap().0.seconds()).collect();
        let search = |by: &mut dyn FnMut(&Maze) -> Option<u32>| {
            let start = Instant::now();
            assert!(mazes.iter().map(by).eq(times.iter().copied()));
            start.elapsed().as_secs_f64()
        };
        let mut ours = || search(&mut |maze| Some(solver.solve(maze)?.seconds()));
        let [ours, dijkstra, astar] = race(
            3,
            [&mut ours, &mut || search(&mut peers::by_dijkstra), &mut || search(&mut peers::by_astar)],
        );

        format!(
            "{:.1} | {:.1}× | {:.1} | {:.1} | {:.2} | {:.1}× | {:.1} | {:.1}×",
            solve * 1e3,
            theirs / solve,
            solve / floor,
            verify / solve,
            ours * 1e9 / (mazes.len() * mazes[0].cells().len()) as f64,
            dijkstra.min(astar) / ours,
            check * 1e3,
            ordinary / check,
        )
    }

    /// Times a solver, and then has its output judged.
    fn solver(&self, program: impl AsRef<Path>, args: &[&str]) -> f64 {
        let seconds = self.time(program, args, "out");
        self.time(IGNATIUS, &["check", &self.file("in"), &self.file("out")], "junk");
        seconds
    }

    fn time(&self, program: impl AsRef<Path>, args: &[&str], output: &str) -> f64 {
        let mut command = Command::new(program.as_ref());
        command.args(args).stdin(File::open(self.file("in")).unwrap()).stderr(Stdio::null());
        command.stdout(File::create(self.file(output)).unwrap());
        let start = Instant::now();
        assert!(command.status().unwrap().success(), "{command:?} failed");
        start.elapsed().as_secs_f64()
    }
}
