//! Decides every verdict.
