//! The ways in which judging ends without an acceptance.

use super::rejection::Rejection;
use std::io;

/// Why judging stopped.
#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    /// The transcript is wrong.
    #[error(transparent)]
    Rejected(#[from] Rejection),
    /// The transcript could not be read, so there is no verdict.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The kernel and the code that words its refusals disagree. That is a bug in this crate, so
    /// there is no verdict.
    #[error("internal error: the kernel and the parser disagree about this output")]
    Disagreement,
}
