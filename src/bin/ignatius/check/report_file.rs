//! The file in which a judging host looks for the message.
//!
//! Hosts reuse one such file, so an earlier report is replaced. But `check maze.in *.out` puts
//! somebody's work in the same place, so nothing else is.

use super::judgement::{ACCEPTED, Judgement};
use crate::{files, save};
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};

const XML_OPENING: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = ""#;
/// Such a message can open in many ways, so it is known by its last line.
const NO_VERDICT_ENDING: &str = "\nignatius reached no verdict.\n";

pub struct ReportFile {
    path: PathBuf,
    xml: bool,
    may_replace: fn(&[u8]) -> bool,
}

impl ReportFile {
    /// The protocol sets this name aside for the checker, so whatever has it is an earlier message.
    pub fn kattis(feedback: &Path) -> Self {
        Self { path: feedback.join("judgemessage.txt"), xml: false, may_replace: |_| true }
    }

    /// A file that is also `read` is refused, even if it is empty.
    pub fn testlib(path: &Path, xml: bool, read: &[PathBuf]) -> anyhow::Result<Self> {
        let real = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
        ensure!(
            real(path).is_none() || read.iter().all(|file| real(file) != real(path)),
            "the fourth file is a report to write, but {} is also to be read, so it is left as it is",
            files::name(path)
        );
        Ok(Self { path: path.to_owned(), xml, may_replace: is_report })
    }

    pub fn write(&self, judgement: &Judgement) -> anyhow::Result<()> {
        let text = match judgement {
            _ if self.xml => {
                let (outcome, message) = (judgement.labels().xml, xml_text(&judgement.to_string()));
                format!(r#"{XML_OPENING}{outcome}">{message}</result>"#)
            }
            Judgement::NoVerdict(_) => format!("{judgement}{NO_VERDICT_ENDING}"),
            _ => format!("{judgement}\n"),
        };
        save::file_or_stream(&self.path, text.as_bytes(), self.may_replace)
            .with_context(|| format!("cannot write the report to {}", files::name(&self.path)))
    }
}

/// Whether all of `old` has the form of one report. A log that only begins with one does not.
fn is_report(old: &[u8]) -> bool {
    let Ok(old) = str::from_utf8(old) else { return false };
    if old.starts_with(XML_OPENING) {
        return old.ends_with("</result>");
    }
    if old.ends_with(NO_VERDICT_ENDING) {
        return true;
    }
    let mut lines = old.lines();
    let first = lines.next().unwrap_or_default();
    let is_accepted = || after_number(first.strip_suffix(ACCEPTED)?).filter(|rest| rest.starts_with(" case"));
    let is_rejected = || {
        after_number(after_number(first.strip_prefix("case ")?)?.strip_prefix(", line ")?)?.strip_prefix(": ")
    };
    // Any more lines are a rejection's excerpt, which has a margin.
    let is_excerpt = |line: &str| after_number(line).unwrap_or(line).starts_with(' ');
    is_accepted().or_else(is_rejected).is_some() && lines.all(is_excerpt)
}

/// What follows the number with which `text` opens.
fn after_number(text: &str) -> Option<&str> {
    Some(text.trim_start_matches(|c: char| c.is_ascii_digit())).filter(|rest| rest.len() < text.len())
}

/// Only ASCII is left as it is, so that the declared encoding holds.
fn xml_text(text: &str) -> String {
    let spell = |c: char| match c {
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '&' => "&amp;".to_owned(),
        _ if c.is_ascii() => c.to_string(),
        _ => format!("&#{};", u32::from(c)),
    };
    text.chars().map(spell).collect()
}
