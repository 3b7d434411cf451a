//! How judging hosts expect to hear a verdict.

use super::verdict::Verdict;
use crate::{NO_VERDICT, files};
use anyhow::{Context, ensure};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

pub const KATTIS_ACCEPT: u8 = 42;
pub const KATTIS_REJECT: u8 = 43;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    /// Polygon, Codeforces and most others.
    #[default]
    Testlib,
    /// Kattis and DOMjudge.
    Kattis,
}

// A testlib host may pass these anywhere. Every test here is judged alike, so they mean nothing.
#[derive(clap::Args)]
pub struct TestlibLabels {
    #[arg(long, hide = true, allow_hyphen_values = true)]
    testset: Option<OsString>,
    #[arg(long, hide = true, allow_hyphen_values = true)]
    group: Option<OsString>,
}

/// testlib spells one long flag with a single hyphen, which clap would read as five short ones.
pub fn respell(args: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let mut checking = false;
    args.enumerate().map(move |(place, arg)| {
        checking |= place == 1 && arg == "check";
        if checking && arg.eq_ignore_ascii_case("-appes") { "--appes".into() } else { arg }
    })
}

pub fn counted(cases: u64) -> String {
    format!("{cases} case{}", if cases == 1 { "" } else { "s" })
}

/// testlib's exit code, the opening of its message, and its XML outcome.
fn testlib(verdict: &Verdict) -> (u8, &'static str, &'static str) {
    match verdict {
        Verdict::Accepted { .. } => (0, "ok", "accepted"),
        Verdict::Rejected(rejection) if rejection.fault.is_malformed() => {
            (2, "wrong output format", "presentation-error")
        }
        Verdict::Rejected(_) => (1, "wrong answer", "wrong-answer"),
        Verdict::Fail(_) => (NO_VERDICT, "FAIL", "fail"),
    }
}

pub fn prefix(verdict: &Verdict) -> &'static str {
    testlib(verdict).1
}

impl Protocol {
    pub fn exit_code(self, verdict: &Verdict) -> u8 {
        match (self, verdict) {
            (Self::Kattis, Verdict::Accepted { .. }) => KATTIS_ACCEPT,
            (Self::Kattis, Verdict::Rejected(_)) => KATTIS_REJECT,
            _ => testlib(verdict).0,
        }
    }
}

/// The file in which a host looks for the message.
pub struct Report {
    path: PathBuf,
    xml: bool,
}

impl Report {
    pub fn kattis(feedback: &Path) -> Self {
        Self { path: feedback.join("judgemessage.txt"), xml: false }
    }

    /// Hosts reuse one report file, so it is overwritten. But `check maze.in *.out` puts somebody's
    /// work in the same place, so a file that is read here, or holds mazes or a transcript, is not.
    pub fn testlib(path: &Path, xml: bool, read: &[PathBuf]) -> anyhow::Result<Self> {
        let identity = |path: &Path| {
            path.metadata().ok().filter(|file| file.is_file()).map(|file| (file.dev(), file.ino()))
        };
        if let Some(existing) = identity(path) {
            let mut head = Vec::new();
            let _ = File::open(path).and_then(|file| file.take(256).read_to_end(&mut head));
            // With zero bytes and marks set aside, UTF-16 reads as ASCII does.
            head.retain(u8::is_ascii_graphic);
            let transcript =
                [&b"Ittakes"[..], b"Godplease", b"1s:"].iter().any(|opening| head.starts_with(opening));
            let mazes = files::open(path)
                .is_ok_and(|file| matches!(ignatius::input::Mazes::new(file).next(), Some(Ok(_))));
            ensure!(
                !(transcript || mazes || read.iter().any(|file| identity(file) == Some(existing))),
                "the fourth file is a report to write, but {} holds an input or an output: it is left as it is",
                files::name(path)
            );
        }
        Ok(Self { path: path.to_owned(), xml })
    }

    pub fn write(&self, verdict: &Verdict) -> anyhow::Result<()> {
        let text = match self.xml {
            false => format!("{verdict}\n"),
            true => format!(
                r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{}">{}</result>"#,
                testlib(verdict).2,
                xml_text(&verdict.to_string())
            ),
        };
        fs::write(&self.path, text)
            .with_context(|| format!("cannot write the report {}", files::name(&self.path)))
    }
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
