//! Judges files, and words the result.

use crate::check::protocol::counted;
use crate::files::{self, Source};
use crate::parallel::{self, Cases, Turn};
use anyhow::{Context, anyhow, ensure};
use ignatius::judge::{Judge, JudgeError};
use ignatius::{Rejection, Solver};
use serde_json::{Value, json};
use std::fmt;
use std::path::{Path, PathBuf};

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

pub enum Verdict {
    Accepted {
        cases: u64,
    },
    Rejected(Rejection),
    /// No verdict: the trouble is ours or the jury's.
    Fail(anyhow::Error),
}

/// One transcript under judgement. It stops at its first fault while the input is read on, because
/// a fault in the input or the answer outranks the contestant's.
struct Reading {
    path: PathBuf,
    judge: Result<Judge<Source>, JudgeError>,
}

impl Reading {
    fn open(path: &Path) -> anyhow::Result<Self> {
        Ok(Self { path: path.to_owned(), judge: Ok(Judge::new(files::open(path)?)) })
    }

    fn finish(self) -> anyhow::Result<Option<Rejection>> {
        match self.judge.and_then(Judge::finish) {
            Ok(()) => Ok(None),
            Err(JudgeError::Rejected(rejection)) => Ok(Some(rejection)),
            Err(JudgeError::Io(error)) => Err(anyhow!("cannot read {}: {error}", files::name(&self.path))),
            Err(error) => Err(error.into()),
        }
    }
}

fn batch(solver: &mut Solver, cases: Cases, turn: &Turn<Vec<Reading>>) -> anyhow::Result<()> {
    let certify =
        |(case, maze)| solver.certify(maze).with_context(|| format!("internal error at case {case}"));
    let certified: Vec<_> = (cases.first..).zip(&cases.mazes).map(certify).collect::<anyhow::Result<_>>()?;
    for reading in &mut turn.wait().sink {
        if let Ok(judge) = &mut reading.judge
            && let Err(error) = certified.iter().try_for_each(|(optimum, _)| judge.case(optimum))
        {
            reading.judge = Err(error);
        }
    }
    Ok(())
}

impl Verdict {
    pub fn reach(files: &Files) -> Self {
        Self::try_reach(files).unwrap_or_else(Self::Fail)
    }

    fn try_reach(&Files { input, output, answer }: &Files) -> anyhow::Result<Self> {
        let transcripts = || [output].into_iter().chain(answer);
        files::ensure_one_stdin(transcripts().chain([input]))?;
        let readings = transcripts().map(Reading::open).collect::<anyhow::Result<_>>()?;
        let (mut readings, cases) = parallel::in_order(input, readings, batch)?;
        ensure!(cases > 0, files::blank(input));
        let output = readings.remove(0);
        if let (Some(path), Some(reading)) = (answer, readings.pop())
            && let Some(rejection) = reading.finish()?
        {
            return Err(anyhow!("the jury's answer, {}, is wrong: {rejection:?}", files::name(path)));
        }
        Ok(output.finish()?.map_or(Self::Accepted { cases }, Self::Rejected))
    }

    pub fn json(&self) -> Value {
        match self {
            Self::Accepted { cases } => {
                json!({"verdict": "accepted", "message": self.to_string(), "cases": cases})
            }
            Self::Fail(_) => json!({"verdict": "fail", "message": self.to_string()}),
            Self::Rejected(rejection) => json!({
                "verdict": if rejection.fault.is_malformed() { "malformed-output" } else { "wrong-answer" },
                "message": rejection.to_string(),
                "case": rejection.case,
                "line": rejection.line,
                "text": rejection.text,
                "span": [rejection.span.start, rejection.span.end],
                "fault": rejection.fault,
            }),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { cases } => write!(f, "{}: well formed, legal and fastest", counted(*cases)),
            Self::Rejected(rejection) => write!(f, "{rejection:?}"),
            Self::Fail(error) => write!(f, "{error:#}"),
        }
    }
}
