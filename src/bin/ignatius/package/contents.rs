//! What each format of package holds. No one layout satisfies the tools of both.

use super::secret::Test;
use super::statement::{self, TITLE};
use crate::save::Entry;
use anyhow::Context;
use ignatius::Transcript;
use ignatius::audit::SAMPLE;
use std::{env, fs};

const SOLUTION: &str = include_str!("solution.cpp");
const TIME_LIMIT_SECONDS: u32 = 1;

/// DOMjudge makes only `build` and `run` executable, and runs `build` as a user who does not own
/// the files. That user cannot change the binary's mode, but can change the mode of a copy.
const BUILD: &str = r#"#!/bin/sh
set -e
cd "$(dirname "$0")"
[ -x run ] || chmod +x run
[ -x ignatius ] || { cp ignatius ignatius-built; chmod 755 ignatius-built; }
"#;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// For Kattis, problemtools and DOMjudge.
    #[default]
    Legacy,
    /// For BAPCtools. DOMjudge 8 would judge it with a diff, which fails right programs.
    #[value(name = "2025-09")]
    Current,
}

fn text(path: impl Into<String>, text: impl Into<Vec<u8>>) -> Entry {
    Entry { path: path.into(), bytes: text.into(), executable: false }
}

/// A folder that runs a subcommand of this binary.
fn validator(folder: &str, command: &str, binary: &[u8]) -> [Entry; 3] {
    let run = format!(
        r#"#!/bin/sh
program="$(dirname "$0")/ignatius"
[ -x "$program" ] || program="$program-built"
exec "$program" {command} --protocol kattis -- "$@"
"#
    );
    [("build", BUILD.as_bytes()), ("run", run.as_bytes()), ("ignatius", binary)]
        .map(|(name, bytes)| Entry { executable: true, ..text(format!("{folder}/{name}"), bytes) })
}

pub fn entries(format: Format, tests: &[Test]) -> anyhow::Result<Vec<Entry>> {
    let routes: Vec<_> = ignatius::parse(SAMPLE)?.iter().map(ignatius::solve).collect();
    let sample_output = Transcript::new(&routes).to_string();
    let about =
        format!("name: {TITLE}\nuuid: {}\nsource: HDU Online Judge, problem 1026\n", uuid::Uuid::new_v4());
    let (mut entries, output_validator) = match format {
        Format::Current => (
            vec![
                text(
                    "problem.yaml",
                    format!(
                        "problem_format_version: 2025-09\n{about}limits:\n  time_limit: {TIME_LIMIT_SECONDS}.0\n"
                    ),
                ),
                text("statement/problem.en.tex", statement::tex()),
                // Without these, a validator is expected to take any case and any white space.
                text(
                    "data/test_group.yaml",
                    "output_validator_args: [case_sensitive, space_change_sensitive]\n",
                ),
            ],
            "output_validator",
        ),
        Format::Legacy => (
            vec![
                text("problem.yaml", format!("{about}validation: custom\n")),
                text("problem_statement/problem.en.tex", statement::tex()),
                // DOMjudge ignores the TeX, and the limits in `problem.yaml`.
                text("problem.html", statement::html(SAMPLE, &sample_output)),
                text(".timelimit", format!("{TIME_LIMIT_SECONDS}\n")),
                // `zip -r ../x.zip *` leaves the hidden file out, so the limit is here as well.
                text("domjudge-problem.ini", format!("timelimit = {TIME_LIMIT_SECONDS}\n")),
            ],
            "output_validators/ignatius",
        ),
    };
    let binary = env::current_exe().and_then(fs::read).context("cannot read this program's own file")?;
    entries.extend(validator(output_validator, "check", &binary));
    entries.extend(validator("input_validators/ignatius", "validate", &binary));
    entries.extend([
        text("data/sample/sample.in", SAMPLE),
        text("data/sample/sample.ans", sample_output),
        text("submissions/accepted/right.cpp", SOLUTION),
        text("submissions/wrong_answer/bfs.cpp", SOLUTION.replace("FIGHTS = true", "FIGHTS = false")),
    ]);
    for Test { name, input, answer, .. } in tests {
        entries.push(text(format!("data/secret/{name}.in"), input.as_str()));
        entries.push(text(format!("data/secret/{name}.ans"), answer.as_str()));
    }
    Ok(entries)
}
