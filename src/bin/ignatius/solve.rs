//! `ignatius solve`

use crate::batches::{Batch, map_batches};
use crate::files;
use crate::parallel::{Limits, map_in_order};
use anyhow::Context;
use ignatius::judge::Judge;
use ignatius::{Method, Route, Solver, Transcript};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::mem;
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// Print a fastest route for each maze, second by second.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius solve maze.in
  ignatius solve --verify --method heap < maze.in
  ignatius generate labyrinth --rows 9 --cols 9 | ignatius solve --json")]
pub struct Args {
    /// The mazes; `-` is standard input.
    #[arg(default_value = "-")]
    input: PathBuf,
    /// The search to use.
    #[arg(long, value_enum, default_value_t)]
    method: MethodName,
    /// Certify each answer, and replay its transcript, before printing it.
    #[arg(long)]
    verify: bool,
    /// Print one object a case, with `seconds` and `route` (a list of [row, col]), null for none.
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum MethodName {
    /// The fast solver, in linear time.
    #[default]
    Fast,
    /// Best-first search with a priority queue and parent links.
    Heap,
    /// First-in first-out relaxation. Refuses past 100 million steps; every official maze fits.
    Relax,
    /// Every simple path. Refuses past 10 million steps; every maze up to 5×5 fits.
    Exhaustive,
}

impl From<MethodName> for Method {
    fn from(name: MethodName) -> Self {
        match name {
            MethodName::Fast => Self::Fast,
            MethodName::Heap => Self::Heap,
            MethodName::Relax => Self::Relax,
            MethodName::Exhaustive => Self::Exhaustive,
        }
    }
}

/// The most lines of a batch's transcript that are spelled before its turn to be printed.
const MOST_LINES_AHEAD: u64 = 70_000;
/// The steps of a long route that one thread spells at a time.
const STEPS_A_PIECE: usize = 16_384;
/// The least room in which text is spelled, in bytes.
const ROOM: usize = 128 << 10;

/// Spelled text: the first `length` bytes of `buffer`.
struct Text {
    buffer: Vec<u8>,
    length: usize,
}

/// Buffers that have been printed. They are reused, because fresh memory costs more than the text in it.
static SPARE_BUFFERS: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());
const UNPOISONED: &str = "a panic ends the process";

impl Text {
    fn spell(mut transcript: Transcript) -> io::Result<Self> {
        // New zeros cost no memory until they are written, and this many are seldom outgrown.
        let spare = SPARE_BUFFERS.lock().expect(UNPOISONED).pop();
        let (mut buffer, mut length) = (spare.unwrap_or_else(|| vec![0; 16 * ROOM]), 0);
        loop {
            buffer.resize(buffer.len().max(length + ROOM), 0);
            match transcript.read(&mut buffer[length..])? {
                0 => return Ok(Self { buffer, length }),
                read => length += read,
            }
        }
    }

    fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }
}

impl Drop for Text {
    fn drop(&mut self) {
        SPARE_BUFFERS.lock().expect(UNPOISONED).push(mem::take(&mut self.buffer));
    }
}

/// A batch that is ready to print.
struct Solved {
    /// The transcript of the first cases.
    text: Text,
    /// The routes of the other cases.
    routes: Vec<Option<Route>>,
    /// What stopped the batch, to be reported after the cases before it.
    error: Option<anyhow::Error>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (input, mut out) = (files::open(&args.input)?, files::raw_stdout()?);
    let pipe_is_closed = AtomicBool::new(false);
    let work = |solver: &mut Solver, mut batch: Batch| {
        // With nobody reading, only the work that could still fail is done.
        if pipe_is_closed.load(Ordering::Relaxed) && args.method == MethodName::Fast && !args.verify {
            batch.mazes.clear();
        }
        args.solve(solver, &batch)
    };
    let mut deliver = |solved: anyhow::Result<Solved>| {
        let solved = solved?;
        let printed = args.print(&solved, &mut out);
        let is_cut_short = printed.is_err();
        files::ignore_closed_pipe(printed)?;
        solved.error.map_or(Ok(()), Err)?;
        // A file is still read to its end, so that a fault in it is never exit 0. A stream may have no end.
        if is_cut_short && !pipe_is_closed.swap(true, Ordering::Relaxed) && files::is_stream(&args.input) {
            process::exit(0);
        }
        Ok(())
    };
    // An error ends the process at once, since another thread may be waiting for input that never comes.
    let exit = |error| process::exit(crate::report_error(&error).into());
    map_batches(&args.input, input, work, |solved| deliver(solved).or_else(exit))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn solve(&self, solver: &mut Solver, batch: &Batch) -> anyhow::Result<Solved> {
        let (mut routes, mut optima) = (Vec::with_capacity(batch.mazes.len()), Vec::new());
        let solved = (batch.first_case..).zip(&batch.mazes).try_for_each(|(case, maze)| {
            let place = || format!("{}: case {case}", files::name(&self.input));
            let mut fast = None;
            if self.verify {
                let (optimum, route) =
                    solver.certify(maze).with_context(|| format!("{}: internal error", place()))?;
                optima.push(optimum);
                fast = Some(route);
            }
            routes.push(match self.method.into() {
                Method::Fast => fast.unwrap_or_else(|| solver.solve(maze)),
                slow => slow.solve(maze).with_context(|| format!("{} needs `--method fast`", place()))?,
            });
            anyhow::Ok(())
        });

        let (early, late) = routes.split_at(if self.json { 0 } else { cases_to_spell_ahead(&routes) });
        let text = Text::spell(Transcript::new(early))?;
        if self.verify {
            // The late cases are spelled twice: once for the judge, once for the user.
            let mut judge = Judge::new(text.bytes().chain(Transcript::new(late)));
            let replayed = optima[..routes.len()].iter().try_for_each(|optimum| judge.case(optimum));
            let failed =
                || format!("internal error: our transcript from case {} on is rejected", batch.first_case);
            replayed.and_then(|()| judge.finish()).with_context(failed)?;
        }
        let routes = routes.split_off(early.len());
        Ok(Solved { text, routes, error: solved.err() })
    }

    fn print(&self, Solved { text, routes, .. }: &Solved, out: &mut File) -> io::Result<()> {
        if self.json {
            let mut out = BufWriter::with_capacity(ROOM, out);
            routes.iter().try_for_each(|route| write_json(&mut out, route.as_ref()))?;
            return out.flush();
        }
        out.write_all(text.bytes())?;
        if routes.is_empty() {
            return Ok(());
        }
        // One thread spells the next piece while the other prints.
        let (pieces, limits) =
            (Transcript::pieces(routes, STEPS_A_PIECE), Limits { threads: 2, most_pending: 3 });
        map_in_order(pieces, limits, Text::spell, |text| out.write_all(text?.bytes()))
    }
}

fn cases_to_spell_ahead(routes: &[Option<Route>]) -> usize {
    let mut lines = 0;
    let fits = |route: &&Option<Route>| {
        lines += 2 + u64::from(route.as_ref().map_or(0, Route::seconds));
        lines <= MOST_LINES_AHEAD
    };
    routes.iter().take_while(fits).count()
}

fn write_json(out: &mut impl Write, route: Option<&Route>) -> io::Result<()> {
    let Some(route) = route else {
        return writeln!(out, r#"{{"seconds":null,"route":null}}"#);
    };
    write!(out, r#"{{"seconds":{},"route":"#, route.seconds())?;
    let cells = route.cells().map(|at| [at.row, at.col]);
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), cells)?;
    writeln!(out, "}}")
}
