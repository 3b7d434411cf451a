//! Judges the files that `check` is given.

use super::judgement::Judgement;
use crate::batches::{Batch, map_batches};
use crate::files::{self, Source};
use anyhow::{Context, anyhow, bail, ensure};
use ignatius::judge::{Judge, JudgeError, Optimum};
use ignatius::{Maze, Rejection, Solver};
use std::path::Path;

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub answer: Option<&'a Path>,
}

/// One transcript under judgement. It stops at its first fault while the input is read on, because
/// a fault in the input or the answer outranks the contestant's.
struct Replay<'a> {
    path: &'a Path,
    judge: Result<Judge<Source>, JudgeError>,
}

impl<'a> Replay<'a> {
    fn new(path: &'a Path, transcript: Source) -> Self {
        Self { path, judge: Ok(Judge::new(transcript)) }
    }

    fn cases(&mut self, optima: &[Optimum<Maze>]) {
        if let Ok(judge) = &mut self.judge
            && let Err(error) = optima.iter().try_for_each(|optimum| judge.case(optimum))
        {
            self.judge = Err(error);
        }
    }

    fn finish(self) -> anyhow::Result<Option<Rejection>> {
        match self.judge.and_then(Judge::finish) {
            Ok(()) => Ok(None),
            Err(JudgeError::Rejected(rejection)) => Ok(Some(rejection)),
            Err(JudgeError::Io(error)) => Err(anyhow!("cannot read {}: {error}", files::name(self.path))),
            Err(error) => Err(error.into()),
        }
    }
}

fn certify(solver: &mut Solver, batch: Batch) -> anyhow::Result<Vec<Optimum<Maze>>> {
    let mut optima = Vec::with_capacity(batch.mazes.len());
    for (case, maze) in (batch.first_case..).zip(batch.mazes) {
        optima.push(solver.certify(maze).with_context(|| format!("internal error at case {case}"))?.0);
    }
    Ok(optima)
}

pub fn judge(paths: &Files) -> anyhow::Result<Judgement> {
    // A missing output is judged as an empty one, so that a fault of the jury's still outranks it.
    let is_missing = !files::is_stdin(paths.output) && matches!(paths.output.try_exists(), Ok(false));
    let opened = [Some(paths.input), Some(paths.output).filter(|_| !is_missing), paths.answer];
    let [input, output, answer] = files::open_together(opened)?;
    let mut output = Replay::new(paths.output, output);
    let mut answer = paths.answer.map(|path| Replay::new(path, answer));

    let cases = map_batches(paths.input, input, certify, |optima| {
        let optima = optima?;
        [&mut output].into_iter().chain(&mut answer).for_each(|replay| replay.cases(&optima));
        Ok(())
    })?;
    ensure!(cases > 0, files::blank(paths.input));
    if let Some(answer) = answer
        && let name = files::name(answer.path)
        && let Some(rejection) = answer.finish()?
    {
        bail!("the jury's answer, {name}, is wrong: {rejection:?}");
    }
    Ok(match output.finish()? {
        None => Judgement::Accepted { cases },
        Some(rejection) if is_missing => {
            Judgement::MissingOutput { name: files::name(paths.output), rejection }
        }
        Some(rejection) => Judgement::Rejected(rejection),
    })
}
