//! `ignatius generate`

use crate::files;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ignatius::generate::{Family, Recipe};
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Print mazes of a named family. A seed gives the same bytes everywhere.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  ignatius generate labyrinth --rows 21 --cols 41
  ignatius generate random --rows 7 --cols 6 --cases 1000 --seed 42 > small.in
  ignatius generate diagonal --rows 100 --cols 100 --monster 5")]
pub struct Args {
    /// The shape.
    #[arg(value_parser = family_parser())]
    family: Family,
    /// The number of rows, up to 10000.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    rows: u16,
    /// The number of columns, up to 10000.
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    cols: u16,
    /// The number of mazes.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    cases: u64,
    /// Fixes every random choice.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Lay this monster between the traps, in place of the family's own choice; 0 lays floor.
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=9))]
    monster: Option<u8>,
}

fn family_parser() -> impl TypedValueParser<Value = Family> {
    let values =
        Family::ALL.iter().map(|family| PossibleValue::new(family.name()).help(family.description()));
    PossibleValuesParser::new(values).map(|name| {
        *Family::ALL.iter().find(|family| family.name() == name).expect("clap takes only the listed names")
    })
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let ground = args.monster.map(|monster| b".123456789"[usize::from(monster)]);
    let recipe = Recipe { ground, ..Recipe::new(args.family, args.rows.into(), args.cols.into(), args.seed) };
    let mut out = BufWriter::with_capacity(1 << 16, files::raw_stdout()?);
    let print = |index| write!(out, "{}", recipe.case(index).build().map_err(io::Error::other)?);
    files::ignore_closed_pipe((0..args.cases).try_for_each(print).and_then(|()| out.flush()))?;
    Ok(ExitCode::SUCCESS)
}
