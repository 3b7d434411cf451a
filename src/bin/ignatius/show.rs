//! `ignatius show`

use crate::draw::{self, BAD, GOOD, Scene, paint};
use crate::files;
use anyhow::{Context, ensure};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Draw a maze with a fastest route, or beside it the route in an output.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius show maze.in
  ignatius show maze.in mine.out             mark the first wrong second
  ignatius show maze.in --case 2 --svg maze.svg

Exit codes: 0 drawn, 1 drawn and the output is wrong there, 3 not drawn.")]
pub struct Args {
    /// The mazes; `-` is standard input.
    input: PathBuf,
    /// A transcript to compare; `-` is standard input.
    output: Option<PathBuf>,
    /// The case to draw, counted from 1 [default: the first wrong one, or else the first].
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u64).range(1..))]
    case: Option<u64>,
    /// Also write the drawing as an SVG. Only an earlier drawing is ever replaced.
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Do not crop a large maze in the terminal.
    #[arg(long)]
    whole: bool,
}

/// Drawn whole, a maze takes some hundred bytes a cell.
const MOST_CELLS_WHOLE: usize = 1_000_000;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    files::ensure_one_stdin(args.output.as_deref().into_iter().chain([&*args.input]))?;
    let mazes = files::mazes(&args.input)?;
    let scene = match &args.output {
        Some(output) => Scene::judged(&mazes, files::open(output)?, args.case)?,
        None => Scene::solved(&mazes, args.case.unwrap_or(1))?,
    };
    ensure!(
        !args.whole || scene.maze.cells().len() <= MOST_CELLS_WHOLE,
        "--whole takes up to a million cells"
    );
    if let Some(path) = &args.svg {
        save(path, &draw::svg(&scene)).with_context(|| format!("cannot write {}", files::name(path)))?;
    }
    let mut text = draw::terminal(&scene, args.whole);
    let verdict = scene.attempt.as_ref().map(|attempt| attempt.rejection.as_ref());
    match verdict {
        Some(Some(rejection)) => text += &format!("\n{}: {rejection:?}\n", paint(BAD, "wrong")),
        Some(None) => {
            text += &format!("\n{}: this case is well formed, legal and fastest\n", paint(GOOD, "right"))
        }
        None => {}
    }
    anstream::stdout().write_all(text.as_bytes())?;
    Ok(u8::from(verdict.flatten().is_some()).into())
}

fn save(path: &Path, drawing: &str) -> anyhow::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            let mut opening = Vec::new();
            if path.is_file() {
                File::open(path)?.take(draw::SIGNATURE.len() as u64).read_to_end(&mut opening)?;
            }
            ensure!(opening == draw::SIGNATURE.as_bytes(), "it exists, and is not a drawing of ours");
            Ok(fs::write(path, drawing)?)
        }
        file => Ok(file?.write_all(drawing.as_bytes())?),
    }
}
