//! `ignatius solve`

use crate::files;
use crate::parallel::{self, Cases, Turn};
use anyhow::Context;
use ignatius::judge::Judge;
use ignatius::{Method, Route, Solver, Transcript};
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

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
    method: Method,
    /// Certify each answer, and replay its transcript, before printing it.
    #[arg(long)]
    verify: bool,
    /// Print one object a case, with `seconds` and `route` (a list of [row, col]), null for none.
    #[arg(long)]
    json: bool,
}

/// How much of a transcript a thread writes out before it needs its turn.
const AHEAD: usize = 1 << 20;

#[derive(Default)]
struct Memory {
    solver: Solver,
    text: Vec<u8>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let input = args.input.clone();
    parallel::in_order(&input, files::raw_stdout()?, move |memory, cases, turn| {
        args.batch(memory, cases, turn)
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn batch(
        &self,
        Memory { solver, text }: &mut Memory,
        cases: Cases,
        turn: &Turn<File>,
    ) -> anyhow::Result<()> {
        let (mut routes, mut optima) = (Vec::with_capacity(cases.mazes.len()), Vec::new());
        let solved = (cases.first..).zip(&cases.mazes).try_for_each(|(case, maze)| {
            let place = || format!("{}: case {case}", files::name(&self.input));
            let mut fast = None;
            if self.verify {
                let (optimum, route) =
                    solver.certify(maze).with_context(|| format!("{}: internal error", place()))?;
                optima.push(optimum);
                fast = Some(route);
            }
            routes.push(match self.method {
                Method::Fast => fast.unwrap_or_else(|| solver.solve(maze)),
                slow => slow.solve(maze).with_context(|| format!("{} needs `--method fast`", place()))?,
            });
            anyhow::Ok(())
        });

        if text.is_empty() {
            *text = vec![0; AHEAD];
        }
        let mut rest = Transcript::new(&routes);
        let mut ready = if self.json && !self.verify { 0 } else { rest.read(text)? };
        if self.verify {
            // What does not fit in memory is written twice: once for the judge, once for the user.
            let mut judge = Judge::new(text[..ready].chain(rest.clone()));
            let replayed = optima[..routes.len()].iter().try_for_each(|optimum| judge.case(optimum));
            let failed =
                || format!("internal error: our transcript from case {} on is rejected", cases.first);
            replayed.and_then(|()| judge.finish()).with_context(failed)?;
        }

        let out = &mut turn.wait().sink;
        if self.json {
            let mut out = BufWriter::with_capacity(1 << 16, out);
            routes.iter().try_for_each(|route| write_json(&mut out, route.as_ref()))?;
            out.flush()?;
        } else {
            while ready > 0 {
                out.write_all(&text[..ready])?;
                ready = rest.read(text)?;
            }
        }
        solved
    }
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
