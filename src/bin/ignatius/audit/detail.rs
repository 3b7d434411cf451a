//! The full report on one program, as text.

use super::row::Row;
use super::shell;
use ignatius::audit::{Failure, Report, Usage, Verdict};
use ignatius::draw::{self, Colour, Scene, WARN, Width, paint, printable};

/// The longest input that is printed in full.
const INPUT_LINES: usize = 24;

/// `width` is the room for the drawing.
pub fn text(row: &Row, width: usize) -> String {
    let mut parts =
        vec![format!("{}: {}\n{}\n", printable(&row.target.name), row.grade.painted(0), row.message)];
    parts.push(evidence(row));
    if let Some(failure) = row.failure() {
        parts.push(input(failure));
        let scene = failure
            .rejection
            .as_ref()
            .and_then(|_| Scene::of_failure(failure.input.mazes(), &failure.output));
        parts.extend(scene.map(|scene| draw::terminal(&scene, Width::Columns(width), Colour::Ansi)));
    }
    let replay = row.saved.as_ref().map(|saved| ("replay", shell::line(&saved.replay)));
    let remarks = row.remarks().into_iter().chain(replay);
    parts.push(remarks.map(|(label, text)| format!("{}: {text}\n", paint(WARN, label))).collect());
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}

/// What the grade rests on, as plain lines: the compiler's words, the wrong line, or what was tried.
pub fn evidence(row: &Row) -> String {
    match (&row.report, row.failure()) {
        (_, Some(failure)) => failed(failure),
        (Some(report), None) => passed(report),
        (None, _) => quoted(&row.build_log),
    }
}

/// Someone else's lines, set off so that none can pass for ours.
fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("  | {line}").trim_end().to_owned() + "\n").collect()
}

fn cost(usage: Usage) -> String {
    let (cpu, wall, memory) =
        (usage.cpu.as_secs_f64(), usage.wall.as_secs_f64(), usage.memory as f64 / 1_048_576.0);
    format!("{cpu:.2} s of processor time, {wall:.2} s on the clock and {memory:.1} MiB")
}

fn passed(report: &Report) -> String {
    let tried: String = report.tried.iter().map(|(stage, mazes)| format!("{mazes:>8}  {stage}\n")).collect();
    let (time, memory) = (report.limits.time.as_secs_f64(), report.limits.memory >> 20);
    format!(
        "{tried}\nNo run took more than {}.\nThe limits are {time} s and {memory} MiB. A pass is evidence, and not proof.\n",
        cost(report.worst)
    )
}

fn failed(failure: &Failure) -> String {
    let mut parts = Vec::from_iter(failure.rejection.iter().map(|rejection| rejection.excerpt() + "\n"));
    if matches!(failure.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
        parts.push(format!("It had used {}.\n", cost(failure.usage)));
    }
    if !failure.stderr.is_empty() {
        parts.push(format!("Standard error:\n{}", quoted(&failure.stderr)));
    }
    parts.join("\n")
}

fn input(failure: &Failure) -> String {
    let (mazes, input) = (failure.input.mazes(), failure.input.to_string());
    match mazes {
        _ if input.lines().count() <= INPUT_LINES => format!("Input:\n{input}"),
        [maze] => format!("The input is one maze of {} rows and {} columns.\n", maze.rows(), maze.cols()),
        _ => format!("The input is {} mazes.\n", mazes.len()),
    }
}
