//! Looks for a likely cause, and for the line of the source.
//!
//! Three tables hold most of the knowledge: wrong [`model`]s to compare times with, [`repair`]s to try
//! on the output, and [`change`]s to try on the input. Each guess must survive inputs that were built
//! to refute it, because a wrong lead is worse than none.

mod builds;
mod cases;
mod change;
mod ending;
mod growth;
mod guess;
mod kind;
mod lines;
mod model;
mod probe;
mod repair;
mod survey;
mod trace;
mod wrong_search;

pub use kind::{Cause, CauseKind};

use super::plan::records;
use super::subject::{Build, Finding};
use super::trial::{Conditions, Tester, Trial};
use probe::{Lead, Probe};
use std::io;
use survey::Survey;

#[derive(Default)]
pub(super) struct Diagnosis {
    pub cause: Option<Cause>,
    pub sanitizer: Option<String>,
    pub source: Option<String>,
    pub times: Option<Times>,
}

/// What the times of a program with a slip in its format are worth.
pub(super) struct Times {
    pub are_right: bool,
    pub text: String,
}

pub(super) fn diagnose(tester: &Tester, failure: &Trial, flaky: bool) -> io::Result<Diagnosis> {
    let mut diagnosis = Diagnosis { source: trace::source_line(&failure.run.stderr), ..Diagnosis::default() };
    if failure.overran() && !tester.subject.can_be_stopped() {
        return Ok(diagnosis);
    }
    let mut probe = Probe { tester, failure, finding: None };
    let sanitized =
        if failure.build == Build::Sanitized { None } else { probe.in_build(Build::Sanitized)? };
    let findings = &sanitized.as_ref().unwrap_or(failure).run.findings;
    probe.finding = telling(&probe, findings)?;
    let harmless = findings.iter().find(|finding| !finding.is_stack_overflow());
    diagnosis.sanitizer = probe.finding.as_ref().or(harmless).map(Finding::to_string);
    diagnosis.source = diagnosis.source.or(builds::library_check(&probe)?);

    if let Some(line) = &failure.run.refused {
        let text = format!(
            "the confinement may have refused it something (`--allow-read PATH` lets it read more): {line}"
        );
        diagnosis.cause = Some(CauseKind::Refused.because(text));
    } else if !flaky {
        // An experiment on a flaky program would show nothing.
        diagnosis.cause = find_cause(&probe, sanitized.as_ref(), &mut diagnosis.times)?;
    }
    if diagnosis.cause.as_ref().is_some_and(|cause| cause.kind == CauseKind::UnsetValue) {
        diagnosis.source = diagnosis.source.or(tester.subject.clues().unset_values.into_iter().next());
    }
    Ok(diagnosis)
}

/// The first finding that does not also show on the sample, where the answers may be right. Many right
/// programs read index -1, and that must not hide what is wrong.
fn telling(probe: &Probe, findings: &[Finding]) -> io::Result<Option<Finding>> {
    if findings.is_empty() {
        return Ok(None);
    }
    let sample = probe.tester.run(&records::parsed(records::SAMPLE), Conditions::of(Build::Sanitized))?;
    let is_habit = |finding: &Finding| sample.is_right() && sample.run.findings.contains(finding);
    let is_possible = |finding: &Finding| !finding.is_stack_overflow() || probe.failure.crashed();
    Ok(findings.iter().find(|finding| !is_habit(finding) && is_possible(finding)).cloned())
}

/// The most telling experiments come first.
fn find_cause(probe: &Probe, sanitized: Option<&Trial>, times: &mut Option<Times>) -> Lead {
    let from_builds = |probe: &Probe| builds::differ(probe, sanitized);
    let experiments: [&mut dyn FnMut(&Probe) -> Lead; 6] = [
        &mut ending::plain_to_see,
        &mut ending::deep_recursion,
        &mut { from_builds },
        &mut ending::end_of_input,
        &mut |probe| from_answers(probe, times),
        &mut change::find,
    ];
    for experiment in experiments.into_iter().take_while(|_| !probe.tester.is_late()) {
        if let Some(cause) = experiment(probe)? {
            return Ok(Some(cause));
        }
    }
    builds::undefined_behaviour(probe, sanitized)
}

/// Reads the program's answers to many small mazes, however they are spelt. A slip in the format is the
/// cause of a malformed output, and then `times` says whether the search is wrong as well.
fn from_answers(probe: &Probe, times: &mut Option<Times>) -> Lead {
    let Some(wrong_line) = probe.failure.wrong_line().filter(|_| !probe.failure.overran()) else {
        return Ok(None);
    };
    let Some(survey) = Survey::take(probe)? else { return Ok(None) };
    let (model, repair) = (model::find(probe, &survey)?, repair::find(&survey)?);
    if !wrong_line.fault.is_malformed() && (model.is_some() || repair.is_none()) {
        return Ok(model);
    }
    let (wrong, all) = (survey.wrong_times(), survey.answers.len());
    let text = match &model {
        _ if wrong == 0 => format!("right on all {all} small mazes of a probe"),
        Some(model) => format!("wrong too: {model}"),
        None => format!("wrong on {wrong} of the {all} small mazes of a probe"),
    };
    *times = Some(Times { are_right: wrong == 0, text });
    Ok(repair)
}
