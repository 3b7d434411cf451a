//! Finds, shrinks and explains a fault in a solver.
//!
//! The solver is given only official inputs in clean bytes, and every output goes to the
//! [`judge`](crate::judge), so a failure always comes with an input that shows it. One audit makes
//! one run at a time, in an order that its seed fixes. Only a solver that is slow, or that varies
//! by itself, can get two different reports.

mod cause;
pub(crate) mod function;
mod hunt;
mod plan;
mod reduce;
mod report;
mod special;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
mod trial;

pub use report::{Failure, Progress, Report, Verdict};
pub use special::special_mazes;
pub use subject::{Limits, Usage};

use crate::batch::Batch;
use function::Function;
use hunt::Hunt;
use reduce::Scope;
use std::io;
use std::time::{Duration, Instant};
use subject::Subject;
use trial::Examiner;

/// An audit of one solver, which maps the text of an input to the text of its output.
///
/// ```
/// use ignatius::{Audit, audit::Verdict};
///
/// fn mine(input: &str) -> String {
///     let cases = ignatius::parse(input).unwrap().len();
///     "God please help our poor hero.\nFINISH\n".repeat(cases)
/// }
///
/// let failure = Audit::new(mine).run()?.failure.unwrap();
/// assert_eq!(failure.verdict, Verdict::WrongAnswer);
/// assert_eq!(failure.input.to_string(), "2 2\n..\n..\n");
/// # Ok::<(), std::io::Error>(())
/// ```
#[must_use = "an audit does nothing until it is run"]
pub struct Audit {
    subject: Box<dyn Subject>,
    limits: Limits,
    seed: u64,
    duration: Duration,
    input: Option<Batch>,
    strict: bool,
}

impl Audit {
    /// An audit of a function. A panic is a failure, and so is one maze that takes over 10 seconds.
    ///
    /// A function cannot be stopped: one that overruns is left running on its thread until the
    /// process ends, and its input is not shrunk. Its memory is not measured.
    pub fn new(solver: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        Self::of(Function::new(solver), Limits { time: Duration::from_secs(10), memory: u64::MAX })
    }

    pub(crate) fn of(subject: impl Subject + 'static, limits: Limits) -> Self {
        let subject = Box::new(subject);
        Self { subject, limits, seed: 0, duration: Duration::ZERO, input: None, strict: false }
    }

    /// Fixes every random choice. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// After the usual mazes, goes on with random ones until the audit has lasted this long.
    pub fn duration(self, duration: Duration) -> Self {
        Self { duration, ..self }
    }

    /// Tries only this input. A failure is narrowed to some of its cases, and no cell is changed.
    pub fn input(self, input: Batch) -> Self {
        Self { input: Some(input), ..self }
    }

    /// The time that one maze may take, up to a day.
    pub fn time_limit(mut self, time: Duration) -> Self {
        self.limits.time = time.min(Duration::from_hours(24));
        self
    }

    /// Makes a sanitizer's report a failure even where the answers are right.
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Runs the audit. An error is trouble with the machine, and no verdict on the solver.
    pub fn run(&self) -> io::Result<Report> {
        self.run_with(|_| {})
    }

    /// As [`run`](Self::run), and tells `progress` how it goes.
    pub fn run_with(&self, mut progress: impl FnMut(Progress)) -> io::Result<Report> {
        let started = Instant::now();
        let examiner = Examiner::new(&*self.subject, self.limits, self.strict);
        let mut stages = match &self.input {
            Some(input) => plan::replay(input),
            None => plan::usual(self.seed),
        };
        stages.retain(|stage| self.subject.has(stage.build));
        let steps = stages.len();
        let longer = (0..)
            .take_while(|_| self.input.is_none() && started.elapsed() < self.duration)
            .map(|round| plan::longer(self.seed, round));

        let mut hunt = Hunt::new(&examiner);
        for (step, stage) in stages.into_iter().chain(longer).enumerate() {
            let mut tell = |doing, mazes| progress(Progress { doing, step: step.min(steps), steps, mazes });
            if let Some((trial, shapes)) = hunt.stage(&stage, |mazes| tell(stage.name, mazes))? {
                tell("shrinking", hunt.report.mazes());
                let scope = if self.input.is_some() { Scope::Cases } else { Scope::Cells(&shapes) };
                let (trial, flaky) = reduce::reduce(&examiner, trial, scope)?;
                tell("looking for the cause", hunt.report.mazes());
                let diagnosis = cause::diagnose(&examiner, &trial, flaky, hunt.longest)?;
                hunt.report.failure = Some(Failure::new(trial, self.limits, flaky, diagnosis));
                break;
            }
        }
        Ok(hunt.report)
    }

    /// Runs the audit, for a test.
    ///
    /// ```
    /// fn mine(input: &str) -> String {
    ///     let routes: Vec<_> = ignatius::parse(input).unwrap().iter().map(ignatius::solve).collect();
    ///     ignatius::Transcript::new(&routes).to_string()
    /// }
    ///
    /// ignatius::Audit::new(mine).assert_passes();
    /// ```
    ///
    /// # Panics
    /// With the shrunk input and the reason, if the solver fails.
    #[track_caller]
    pub fn assert_passes(&self) {
        match self.run() {
            Ok(Report { failure: None, .. }) => {}
            Ok(Report { failure: Some(failure), .. }) => panic!("{failure}"),
            Err(error) => panic!("the audit could not run: {error}"),
        }
    }
}
