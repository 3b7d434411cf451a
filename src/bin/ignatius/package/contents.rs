//! What each format of package holds. No one layout satisfies the tools of both.

use super::secret::Test;
use crate::save::Entry;
use anyhow::Context;
use std::{env, fs};

const STATEMENT: &str = include_str!("statement.tex");

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// For BAPCtools, and hosts that take the current format.
    #[default]
    #[value(name = "2025-09")]
    Current,
    /// For problemtools, Kattis and DOMjudge.
    Legacy,
}

fn text(path: impl Into<String>, text: impl Into<Vec<u8>>) -> Entry {
    Entry { path: path.into(), bytes: text.into(), executable: false }
}

/// A folder that runs this binary. Some hosts restore the mode of `build` and `run` alone, and
/// some ignore a folder with no `build`.
fn validator(folder: &str, command: &str, binary: &[u8]) -> [Entry; 3] {
    let run =
        format!("#!/bin/sh\nexec \"$(dirname \"$0\")/ignatius\" {command} --protocol kattis -- \"$@\"\n");
    let build = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && chmod +x ignatius run\n";
    [("build", build.as_bytes()), ("run", run.as_bytes()), ("ignatius", binary)]
        .map(|(name, bytes)| Entry { executable: true, ..text(format!("{folder}/{name}"), bytes) })
}

pub fn entries(format: Format, tests: &[Test]) -> anyhow::Result<Vec<Entry>> {
    let about = format!(
        "name: Ignatius and the Princess I\nuuid: {}\nsource: HDU Online Judge, problem 1026\n",
        uuid::Uuid::new_v4()
    );
    let (mut entries, output_validator) = match format {
        Format::Current => (
            vec![
                text(
                    "problem.yaml",
                    format!("problem_format_version: 2025-09\n{about}limits:\n  time_limit: 1.0\n"),
                ),
                text("statement/problem.en.tex", STATEMENT),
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
                text("problem_statement/problem.en.tex", STATEMENT),
                text(".timelimit", "1\n"),
            ],
            "output_validators/ignatius",
        ),
    };
    let binary = env::current_exe().and_then(fs::read).context("cannot read this program's own file")?;
    entries.extend(validator(output_validator, "check", &binary));
    entries.extend(validator("input_validators/ignatius", "validate", &binary));
    entries.extend([
        text("data/sample/sample.in", include_str!("../../../../tests/data/sample.in")),
        text("data/sample/sample.ans", include_str!("../../../../tests/data/sample.out")),
        text("submissions/accepted/right.cpp", include_str!("../../../../docs/examples/right.cpp")),
        text("submissions/wrong_answer/bfs.cpp", include_str!("../../../../docs/examples/bfs.cpp")),
    ]);
    for Test { name, input, answer, .. } in tests {
        entries.push(text(format!("data/secret/{name}.in"), input.as_str()));
        entries.push(text(format!("data/secret/{name}.ans"), answer.as_str()));
    }
    Ok(entries)
}
