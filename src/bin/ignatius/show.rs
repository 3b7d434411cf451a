//! `ignatius show`

use crate::{files, save};
use anyhow::{Context, ensure};
use ignatius::draw::{self, BAD, Colour, GOOD, Scene, Width, paint};
use ignatius::input::Mazes;
use std::path::PathBuf;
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
    /// Also write the drawing as an SVG. Only an empty file or an earlier drawing is replaced.
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Do not crop a large maze in the terminal.
    #[arg(long)]
    whole: bool,
}

/// Drawn whole, a maze takes some hundred bytes a cell.
const MOST_CELLS_WHOLE: usize = 1_000_000;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let scene = read_scene(&args)?;
    ensure!(
        !args.whole || scene.maze().cells().len() <= MOST_CELLS_WHOLE,
        "--whole takes up to a million cells"
    );
    if let Some(path) = &args.svg {
        let is_drawing = |old: &[u8]| old.starts_with(draw::SVG_SIGNATURE.as_bytes());
        save::file_or_stream(path, draw::svg(&scene).as_bytes(), is_drawing)
            .with_context(|| format!("cannot write {}", files::name(path)))?;
    }
    let width = if args.whole { Width::Whole } else { Width::Columns(files::terminal_width()) };
    let mut text = draw::terminal(&scene, width, Colour::Ansi);
    if let Some(rejection) = scene.rejection() {
        text += &format!("\n{}: {rejection:?}\n", paint(BAD, "wrong"));
    } else if args.output.is_some() {
        text += &format!("\n{}: this case is well formed, legal and fastest\n", paint(GOOD, "right"));
    }
    files::print(&text)?;
    Ok(u8::from(scene.rejection().is_some()).into())
}

/// Reads the whole input, a maze at a time. A fault in it outranks whatever the output holds.
fn read_scene(args: &Args) -> anyhow::Result<Scene> {
    let [input, output] = files::open_together([Some(&args.input), args.output.as_deref()])?;
    let (mut fault, mut is_blank) = (None, true);
    let mazes = Mazes::new(input)
        .map_while(|maze| maze.map_err(|error| fault = Some(error)).ok())
        .inspect(|_| is_blank = false);
    let scene = match &args.output {
        Some(_) => Scene::judged(mazes, output, args.case),
        None => Scene::solved(mazes, args.case.unwrap_or(1)),
    };
    match fault {
        Some(error) => Err(files::locate(&args.input, error)),
        None if is_blank => Err(files::blank(&args.input)),
        None => Ok(scene?),
    }
}
