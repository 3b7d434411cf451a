//! One line of JSON for a program.

use super::row::Row;
use super::shell;
use ignatius::draw::printable;
use serde_json::json;

pub fn line(student: &str, row: &Row) -> String {
    let failure = row.failure();
    let rejection = failure.and_then(|failure| failure.rejection.as_ref());
    let line = json!({
        "program": row.target.path,
        "student": student,
        "verdict": row.grade.to_string(),
        "input": failure.map(|failure| failure.input.to_string()),
        "message": row.message,
        "case": rejection.map(|rejection| rejection.case),
        "line": rejection.map(|rejection| rejection.line),
        "text": rejection.and_then(|rejection| rejection.text.as_ref()),
        "span": rejection.map(|rejection| [rejection.span.start, rejection.span.end]),
        "warnings": row.warnings,
        "mazes": row.report.as_ref().map_or(0, |report| report.mazes()),
        "reached": row.report.as_ref().map(|report| report.reached),
        "cause": row.cause(),
        "cause_kind": failure.and_then(|failure| Some(failure.cause.as_ref()?.kind.to_string())),
        "times_are_right": failure.and_then(|failure| failure.times_are_right),
        "source": failure.and_then(|failure| failure.source.as_ref()),
        "sanitizer": failure.and_then(|failure| failure.sanitizer.as_ref()),
        "flaky": failure.is_some_and(|failure| failure.flaky),
        "saved": row.saved.as_ref().map(|saved| saved.path.to_string_lossy()),
        "replay": row.saved.as_ref().map(|saved| shell::line(&saved.replay)),
    });
    line.to_string().chars().map(escape).chain(["\n".to_owned()]).collect()
}

/// JSON allows some characters as they are that a terminal would obey.
fn escape(c: char) -> String {
    let plain = c.to_string();
    if matches!(c, ' '..='~') || printable(&plain) == plain {
        return plain;
    }
    c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect()
}
