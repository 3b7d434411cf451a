//! Causes that show as a difference between two builds of a C or C++ program.

use super::kind::CauseKind;
use super::probe::{Lead, Probe};
use crate::audit::subject::{Build, Finding};
use crate::audit::trial::{Outcome, Trial};
use std::io;

/// A missing `return`, or a value that is read before it is set.
pub(super) fn differ(probe: &Probe, sanitized: Option<&Trial>) -> Lead {
    let (failure, missing) = (probe.failure, probe.tester.subject.clues().missing_returns);
    let is_right_sanitized = sanitized.is_some_and(Trial::is_right);
    if probe.finding.is_some() {
        return Ok(None);
    }
    // On a long route the trouble may be the stack or an array, so only a short one counts.
    if failure.build == Build::Optimised
        && is_right_sanitized
        && !missing.is_empty()
        && failure.seconds() < 100
    {
        let warnings = missing.join("; ");
        let text =
            format!("right without optimisation and wrong with it, and the compiler warns: {warnings}");
        return Ok(Some(CauseKind::MissingReturn.because(text)));
    }
    if failure.overran() {
        return Ok(None);
    }
    // The two unoptimised builds differ in the sign of unset values. They also lay out memory
    // differently, but a sanitizer would have seen an index for which that matters.
    let Some(negative) = sanitized.or((failure.build == Build::Sanitized).then_some(failure)) else {
        return Ok(None);
    };
    // Making another build takes time, so it needs a reason.
    let is_suspect = failure.build != Build::Optimised
        || negative.run.output != failure.run.output
        || !probe.tester.subject.clues().unset_values.is_empty();
    let is_unset = is_suspect
        && negative.outcome != Outcome::Unknown
        && probe.in_build(Build::Unoptimised)?.is_some_and(|positive| {
            positive.outcome != Outcome::Unknown && positive.run.output != negative.run.output
        });
    let text = "its answer changes with what unset variables hold: is a value read before it is set?";
    Ok(is_unset.then(|| CauseKind::UnsetValue.because(text)))
}

/// The last resort, where only optimisation makes the difference and no sanitizer says why.
pub(super) fn undefined_behaviour(probe: &Probe, sanitized: Option<&Trial>) -> Lead {
    let failure = probe.failure;
    let is_open = failure.build == Build::Optimised && !failure.overran() && failure.rejection.is_some();
    let differs = is_open
        && probe.finding.is_none()
        && sanitized.is_some_and(Trial::is_right)
        && probe.in_build(Build::Unoptimised)?.is_some_and(|trial| trial.is_right());
    let text = "right without optimisation and wrong with it: undefined behaviour?";
    Ok(differs.then(|| CauseKind::UndefinedBehaviour.because(text)))
}

/// What the C++ library's own checks say, if a sanitizer's report involves the library.
pub(super) fn library_check(probe: &Probe) -> io::Result<Option<String>> {
    if !probe.finding.as_ref().is_some_and(|finding| finding.involves_library) {
        return Ok(None);
    }
    let checked = probe.in_build(Build::CheckedLibrary)?;
    Ok(checked.and_then(|trial| trial.run.findings.last().map(Finding::to_string)))
}
