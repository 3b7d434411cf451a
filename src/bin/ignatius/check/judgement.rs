//! What `check` concludes, and how each host and format words it.

use crate::NO_VERDICT;
use crate::protocol::{KATTIS_ACCEPT, KATTIS_REJECT, Protocol, count_cases};
use ignatius::Rejection;
use serde_json::{Value, json};
use std::fmt;

/// How the message of an acceptance ends.
pub const ACCEPTED: &str = ": well formed, legal and fastest";

pub enum Judgement {
    Accepted {
        cases: u64,
    },
    Rejected(Rejection),
    /// The contestant's output file does not exist. testlib blames the contestant for that, so it
    /// gets the `rejection` of an empty output.
    MissingOutput {
        name: String,
        rejection: Rejection,
    },
    /// The trouble is ours or the jury's.
    NoVerdict(anyhow::Error),
}

/// The names of one kind of judgement.
pub struct Labels {
    testlib_code: u8,
    /// How testlib's line on standard error opens.
    pub prefix: &'static str,
    /// The `outcome` in testlib's XML.
    pub xml: &'static str,
    json: &'static str,
}

impl Judgement {
    pub fn labels(&self) -> Labels {
        let (testlib_code, prefix, xml, json) = match self {
            Self::Accepted { .. } => (0, "ok", "accepted", "accepted"),
            Self::Rejected(rejection) if !rejection.fault.is_malformed() => {
                (1, "wrong answer", "wrong-answer", "wrong-answer")
            }
            Self::Rejected(_) | Self::MissingOutput { .. } => {
                (2, "wrong output format", "presentation-error", "malformed-output")
            }
            Self::NoVerdict(_) => (NO_VERDICT, "FAIL", "fail", "fail"),
        };
        Labels { testlib_code, prefix, xml, json }
    }

    pub fn exit_code(&self, protocol: Protocol) -> u8 {
        match (protocol, self) {
            (Protocol::Testlib, _) | (_, Self::NoVerdict(_)) => self.labels().testlib_code,
            (Protocol::Kattis, Self::Accepted { .. }) => KATTIS_ACCEPT,
            (Protocol::Kattis, _) => KATTIS_REJECT,
        }
    }

    pub fn json(&self) -> Value {
        let verdict = self.labels().json;
        let rejected = |rejection: &Rejection, message: String| {
            json!({
                "verdict": verdict,
                "message": message,
                "case": rejection.case,
                "line": rejection.line,
                "text": rejection.text,
                "span": [rejection.span.start, rejection.span.end],
                "fault": rejection.fault,
            })
        };
        match self {
            Self::Accepted { cases } => {
                json!({"verdict": verdict, "message": self.to_string(), "cases": cases})
            }
            Self::Rejected(rejection) => rejected(rejection, rejection.to_string()),
            Self::MissingOutput { rejection, .. } => rejected(rejection, self.to_string()),
            Self::NoVerdict(_) => json!({"verdict": verdict, "message": self.to_string()}),
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted { cases } => write!(f, "{}{ACCEPTED}", count_cases(*cases)),
            Self::Rejected(rejection) => write!(f, "{rejection:?}"),
            Self::MissingOutput { name, .. } => {
                write!(f, "case 1, line 1: the output, {name}, does not exist")
            }
            Self::NoVerdict(error) => write!(f, "{error:#}"),
        }
    }
}
