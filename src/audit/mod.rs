//! Finds, shrinks and explains a fault in a solver.
//!
//! The solver is given only official inputs in clean bytes, and every output goes to the
//! [`judge`](crate::judge), so a failure always comes with an input that shows it. One audit makes
//! one run at a time, in an order that its seed fixes. Only a solver that is slow, or that varies
//! by itself, can get two different reports.

mod cause;
mod failure;
pub(crate) mod function;
mod hunt;
mod plan;
mod reduce;
mod report;
pub(crate) mod subject;
#[cfg(test)]
mod tests;
mod trial;
#[doc(hidden)]
pub mod workload;

pub use cause::{Cause, CauseKind};
pub use failure::Failure;
pub use plan::Stage;
#[doc(hidden)]
pub use plan::{records::SAMPLE, test_groups};
pub use report::{Activity, CutReason, Progress, Reach, Report, Warning};
pub use subject::{Limits, Shortfall, Usage};
pub use trial::Verdict;

use crate::batch::Batch;
use function::Function;
use hunt::{Deadline, Hunt};
use plan::{Plan, Rounds};
use reduce::Scope;
use std::io;
use std::time::{Duration, Instant};
use subject::{Build, Subject};
use trial::{Conditions, Tester, Trial};

/// The mazes of every size come last, and stop once the subject has run for this long in all, or for
/// [`USUAL_TIME_LIMITS`] times its time limit if that is more.
const USUAL_TIME: Duration = Duration::from_secs(8);
const USUAL_TIME_LIMITS: f64 = 2.75;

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
    /// If the given input is to be shrunk cell by cell, how long that and explaining it may take.
    patience: Option<Duration>,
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
        Self {
            subject,
            limits,
            seed: 0,
            duration: Duration::ZERO,
            input: None,
            patience: None,
            strict: false,
        }
    }

    /// Fixes every random choice. The default is 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// After the usual mazes, goes on with edited full-size ones until the audit has lasted this long.
    pub fn duration(self, duration: Duration) -> Self {
        Self { duration, ..self }
    }

    /// Tries only this input. A failure is narrowed to some of its cases, and no cell is changed.
    pub fn input(self, input: Batch) -> Self {
        Self { input: Some(input), ..self }
    }

    /// As [`input`](Self::input), but a failure's cells are shrunk too. Shrinking and explaining stop
    /// after about `patience` on the clock.
    #[doc(hidden)]
    pub fn shrinking(self, found: Batch, patience: Duration) -> Self {
        Self { input: Some(found), patience: Some(patience), ..self }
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
        let mut tester = Tester::new(&*self.subject, self.limits, self.strict);
        tester.deadline = self.patience.map(|patience| started + patience);
        let plan = Plan { seed: self.seed, constants: self.subject.clues().constants };
        let stages = if self.input.is_some() { &Stage::REPLAY[..] } else { &Stage::USUAL };
        let stages: Vec<_> = stages.iter().copied().filter(|stage| self.subject.has(stage.build())).collect();
        let steps = stages.len();
        let has_time = || self.input.is_none() && started.elapsed() < self.duration;
        let (mut hunt, mut mutants) = (Hunt::new(&tester), None);

        for step in (0..).take_while(|&step| step < steps || has_time()) {
            let stage = stages.get(step).copied().unwrap_or(Stage::Mutants);
            let mut tell = |doing, mazes| progress(Progress { doing, step: step.min(steps), steps, mazes });
            tell(Activity::Trying(stage), hunt.report.mazes());
            if !self.subject.prepare(stage.build())? {
                continue;
            }
            let rounds: Rounds = match (&self.input, stage) {
                (Some(input), _) => plan::given(input.mazes()),
                (None, Stage::Mutants) => Box::new(mutants.get_or_insert_with(|| plan.mutants()).take(1)),
                (None, _) => plan.rounds(stage),
            };
            let deadline = self.deadline(stage, tester.spent());
            if let Some(found) =
                hunt.stage(stage, rounds, deadline, |mazes| tell(Activity::Trying(stage), mazes))?
            {
                let mazes = hunt.report.mazes();
                let tell = |doing| tell(doing, mazes);
                hunt.report.failure = Some(self.explain(&tester, &plan, stage, found, tell)?);
                break;
            }
        }
        if hunt.report.failure.is_none() {
            hunt.try_small_stack()?;
        }
        self.subject.shortfalls().into_iter().for_each(|lack| hunt.report.warn(Warning::Shortfall(lack)));
        Ok(hunt.report)
    }

    /// When a stage must stop, if the subject has run for `spent` before it.
    fn deadline(&self, stage: Stage, spent: Duration) -> Deadline {
        match stage {
            _ if self.input.is_some() => Deadline { spent: Duration::MAX, reason: CutReason::SlowProgram },
            Stage::Sizes => {
                let usual = USUAL_TIME.max(self.limits.time.mul_f64(USUAL_TIME_LIMITS));
                // Even the slowest program gets one run of them.
                Deadline { spent: usual.max(self.duration).max(spent), reason: CutReason::AuditTime }
            }
            _ => {
                let is_optimised = stage.build() == Build::Optimised;
                let reason = if is_optimised { CutReason::SlowProgram } else { CutReason::SlowBuild };
                Deadline { spent: spent + self.limits.time * stage.time_limits(), reason }
            }
        }
    }

    /// Shrinks a failure and looks for its cause.
    fn explain(
        &self,
        tester: &Tester,
        plan: &Plan,
        stage: Stage,
        found: Trial,
        mut tell: impl FnMut(Activity),
    ) -> io::Result<Failure> {
        tell(Activity::Shrinking);
        let scope = match (&self.input, self.patience) {
            (Some(_), None) => Scope::Cases,
            _ => {
                let tiny_pass = stage.build() == Build::Optimised
                    && !matches!(stage, Stage::Sample | Stage::Alone | Stage::Tiny | Stage::Given);
                Scope::Cells { shapes: &plan.shapes(stage), tiny_pass }
            }
        };
        let (mut trial, mut flaky) = reduce::reduce(tester, found, scope)?;
        // What comes and goes with an unset value fails every time where such values are poisoned.
        for build in [Build::Unoptimised, Build::Sanitized] {
            if flaky && self.subject.prepare(build)? {
                let poisoned = tester.run(trial.mazes(), Conditions::of(build))?;
                if poisoned.has_failed() {
                    (trial, flaky) = reduce::reduce(tester, poisoned, scope)?;
                }
            }
        }
        tell(Activity::Explaining);
        let diagnosis = cause::diagnose(tester, &trial, flaky)?;
        Ok(Failure::new(trial, flaky, diagnosis))
    }

    /// Runs the audit, for a test. After a pass, it prints any warnings on standard error.
    ///
    /// ```no_run
    /// fn mine(input: &str) -> String {
    ///     let routes: Vec<_> = ignatius::parse(input).unwrap().iter().map(ignatius::solve).collect();
    ///     ignatius::Transcript::new(&routes).to_string()
    /// }
    ///
    /// ignatius::Audit::new(mine).assert_passes();
    /// ```
    ///
    /// # Panics
    /// If the solver fails: with the shrunk input, both routes, the likely cause and any warnings.
    #[track_caller]
    pub fn assert_passes(&self) {
        match self.run() {
            Ok(report) if report.failure.is_some() => panic!("{report}"),
            Ok(report) => report.warnings.iter().for_each(|warning| eprintln!("warning: {warning}")),
            Err(error) => panic!("the audit could not run: {error}"),
        }
    }
}
