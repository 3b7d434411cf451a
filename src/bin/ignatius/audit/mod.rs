//! `ignatius audit`
//!
//! [`find`] turns the command line into students and their programs, [`examine`] gives each program
//! a [`Row`], and the other modules show the rows.

mod args;
mod detail;
mod examine;
mod find;
mod json;
mod replay;
mod report;
mod row;
mod shell;
mod table;

pub use args::Args;

use crate::parallel::{self, Limits};
use crate::{NO_VERDICT, files, save};
use anyhow::{Context, anyhow, ensure};
use examine::Settings;
use find::{Pasted, Roster, Student};
use ignatius::Batch;
use ignatius::draw::{self, printable};
use ignatius::process::{self, Launcher, Options};
use indicatif::MultiProgress;
use row::{Grade, Marks, Row, Saved};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::thread;
use table::Table;

/// What a shell reports for Ctrl-C.
const INTERRUPTED: u8 = 130;

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    files::ensure_one_stdin(args.programs.iter().chain(&args.input).map(PathBuf::as_path))?;
    for path in &args.allow_read {
        path.metadata().with_context(|| format!("--allow-read {}", files::name(path)))?;
    }
    if !args.unconfined {
        process::ensure_confinable()
            .context("programs cannot be confined here; `--unconfined` runs them with all your rights")?;
    }
    // Standard input is read first, while Ctrl-C still ends the command at once.
    let input = args.input.as_deref().map(official).transpose()?;
    let pasted = args.programs.iter().any(|path| path == "-").then(Pasted::read).transpose()?;
    let launcher = Launcher::of_this_command()?;
    launcher.stop_on_signals()?;

    let roster = find::roster(&args, pasted.as_ref(), &launcher, &|path| is_our_output(&args, path))?;
    ensure!(
        args.svg.is_none() || !roster.has_several_targets(),
        "--svg draws the failure of one program; for several, use --report"
    );
    let folder =
        args.report.as_deref().map(|path| report::Folder::prepare(path, &roster.students)).transpose()?;
    let targets = roster.students.iter().flat_map(|student| &student.targets);
    let table = roster.is_table.then(|| Table::new(targets, files::terminal_columns()));

    let rows = audit_all(&args, input, &roster, table.as_ref(), &launcher)?;
    if launcher.is_stopped() {
        return Ok(INTERRUPTED.into());
    }
    let class = Marks::of_class(&roster.students, &rows);
    if let Some(table) = table.filter(|_| !args.json) {
        files::print(&table.footer(&row::totals(&class)))?;
    }
    if let Some(folder) = folder {
        folder.write(&class)?;
    }
    if let Some(path) = &args.svg
        && let Some(scene) = rows.first().and_then(Row::scene)
    {
        let is_drawing = |old: &[u8]| old.starts_with(draw::SVG_SIGNATURE.as_bytes());
        save::file_or_stream(path, draw::svg(&scene).as_bytes(), is_drawing)
            .with_context(|| format!("cannot write {}", files::name(path)))?;
    }
    let is_incomplete = rows.iter().any(|row| row.grade == Grade::NotJudged);
    Ok(if is_incomplete { NO_VERDICT } else { rows.iter().any(|row| row.grade.is_failure()).into() }.into())
}

fn official(path: &Path) -> anyhow::Result<Batch> {
    let mazes = files::mazes(path)?;
    let case = 1 + mazes.iter().take_while(|maze| maze.is_official()).count();
    Batch::new(mazes).ok_or_else(|| {
        anyhow!("{}: case {case} is not official: a side must be from 2 to 100", files::name(path))
    })
}

/// Whether a path among the submissions is an earlier report, or is about to be written.
fn is_our_output(args: &Args, path: &Path) -> bool {
    let is_same = |output: &PathBuf| {
        output.canonicalize().is_ok_and(|output| path.canonicalize().is_ok_and(|path| path == output))
    };
    [&args.report, &args.save_in, &args.svg].into_iter().flatten().any(is_same)
        || report::is_part_of_one(path)
}

/// Audits every target, and prints each row as soon as those before it are done.
fn audit_all<'a>(
    args: &Args,
    input: Option<Batch>,
    roster: &'a Roster,
    table: Option<&Table>,
    launcher: &Launcher,
) -> io::Result<Vec<Row<'a>>> {
    let options = Options {
        time: args.time_limit,
        memory: args.memory_limit.map(|mib| u64::from(mib) << 20),
        allow_read: args.allow_read.clone(),
        unconfined: args.unconfined,
        hidden: roster.folders.clone(),
    };
    let bars = MultiProgress::new();
    let settings = Settings { args, input, options, launcher, bars: &bars };
    let queue: Vec<_> = roster
        .students
        .iter()
        .flat_map(|student| student.targets.iter().map(move |target| (student, target)))
        .collect();
    let jobs = args.jobs.or(thread::available_parallelism().ok()).map_or(1, usize::from);
    let limits = Limits { threads: jobs.min(queue.len()), most_pending: usize::MAX };
    let mut rows = Vec::new();
    parallel::map_in_order(
        queue.into_iter().take_while(|_| !launcher.is_stopped()),
        limits,
        |(student, target)| (student, settings.examine(target)),
        |(student, mut row)| {
            if !launcher.is_stopped() {
                save_input(args, &mut row);
                bars.suspend(|| print(args, table, student, &row)).inspect_err(|_| launcher.stop())?;
                rows.push(row);
            }
            io::Result::Ok(())
        },
    )?;
    Ok(rows)
}

fn save_input(args: &Args, row: &mut Row) {
    let Some(failure) = row.failure() else { return };
    match replay::save(args, row.target, &failure.input.to_string()) {
        Ok(path) => row.saved = Some(Saved { replay: replay::command(args, row.target, &path), path }),
        Err(error) => {
            row.warnings.push(format!("the input could not be saved: {}", printable(error.to_string())))
        }
    }
}

fn print(args: &Args, table: Option<&Table>, student: &Student, row: &Row) -> io::Result<()> {
    if row.grade == Grade::NotJudged {
        let _ = writeln!(io::stderr(), "error: {}: {}", printable(&row.target.path), row.message);
    }
    match table {
        None if row.grade == Grade::NotJudged => Ok(()),
        _ if args.json => files::print(&json::line(&student.name, row)),
        Some(table) => files::print(&table.row(row)),
        None => files::print(&detail::text(row, files::terminal_width())),
    }
}
