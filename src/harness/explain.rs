//! Tries one input quickly, and hands a failure to the audit to be shrunk and explained.

use crate::audit::Audit;
use crate::audit::function::catch_panic;
use crate::batch::Batch;
use crate::generate::shrink::TIME_IN_A_TEST;
use std::fmt;

/// The report of a failure: the shrunk input, both routes drawn, the first wrong step, the likely
/// cause and any warnings. `Debug` prints the same text as `Display`.
#[derive(Clone, thiserror::Error)]
#[error("{0}")]
pub struct Failed(String);

impl fmt::Debug for Failed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl Batch {
    /// As [`check`](Self::check), but a panic is a failure too, and a failure is shrunk and explained
    /// as an [`Audit`] would. The shrinking takes a few seconds at most.
    ///
    /// ```
    /// let batch: ignatius::Batch = "3 3\n.12\nX34\n56.\n".parse()?;
    /// let failed = batch.audit(|_| "God please help our poor hero.\nFINISH\n".to_owned()).unwrap_err();
    /// assert!(failed.to_string().contains("wrong-answer"));
    /// # Ok::<(), ignatius::types::ParseError>(())
    /// ```
    pub fn audit(&self, solver: impl Fn(&str) -> String + Send + Sync + 'static) -> Result<(), Failed> {
        let first_failure = match catch_panic(|| solver(&self.to_string())) {
            Ok(output) => match crate::check::check(self.mazes(), output) {
                Ok(()) => return Ok(()),
                Err(rejection) => format!("{rejection:?}"),
            },
            Err(panic) => panic,
        };
        // The audit shrinks this failure, so quickcheck must not start on it again.
        #[cfg(feature = "quickcheck")]
        crate::generate::sampled::stop_shrinking();
        let unexplained = |why: &str| format!("{first_failure}\n{why}\non this input:\n{self}");
        Err(Failed(match Audit::new(solver).shrinking(self.clone(), TIME_IN_A_TEST).run() {
            Ok(crate::audit::Report { failure: Some(failure), .. }) => failure.to_string(),
            Ok(_) => {
                unexplained("flaky: it did not fail again. Does it keep state from one call to the next?")
            }
            Err(error) => unexplained(&format!("the audit could not shrink it: {error}")),
        }))
    }

    /// As [`audit`](Self::audit), for a test or a fuzz target.
    ///
    /// # Panics
    /// With the report, if the solver fails.
    #[track_caller]
    pub fn assert_solved_by(&self, solver: impl Fn(&str) -> String + Send + Sync + 'static) {
        if let Err(failed) = self.audit(solver) {
            panic!("{failed}");
        }
    }
}
