//! The full report on one program, as text.

use super::row::Row;
use super::shell;
use ignatius::draw::{Colour, WARN, Width, paint, printable, quoted};

/// `width` is the room for the drawing.
pub fn text(row: &Row, width: usize) -> String {
    let mut parts =
        vec![format!("{}: {}\n{}\n", printable(&row.target.name), row.grade.painted(0), row.message)];
    parts.push(evidence(row));
    if let Some(failure) = row.failure() {
        parts.push(failure.input_paragraph());
        parts.extend(failure.drawing(Width::Columns(width), Colour::Ansi));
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
        (_, Some(failure)) => failure.evidence().join("\n"),
        (Some(report), None) => report.summary(),
        (None, _) => quoted(&row.build_log),
    }
}
