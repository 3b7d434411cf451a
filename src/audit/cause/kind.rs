//! What a likely cause is.

use std::fmt;

/// A likely cause of a failure. `Display` gives the evidence and the guess, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// Its kind, for a program to read.
    pub kind: CauseKind,
    text: String,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// The kinds of cause. `Display` gives a name such as `ignores-fights`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CauseKind {
    /// The confinement refused it a file or a system call.
    Refused,
    /// Only its exit code is wrong.
    ExitCode,
    /// It reads or writes files in place of the standard streams.
    Redirected,
    /// It does not stop at the end of the input.
    EndOfInput,
    /// It stops before the end of the input.
    StopsEarly,
    /// A case goes wrong through what earlier ones left.
    EarlierCase,
    /// It goes wrong after a certain number of cases.
    CaseCount,
    /// It goes wrong at a certain place in a large input.
    InputSize,
    /// It prints text that is no part of a transcript.
    ExtraText,
    /// A line is misspelt.
    Spelling,
    /// Lines are missing, or in the wrong order, or wrongly numbered.
    Layout,
    /// It prints a fight for ever.
    EndlessFight,
    /// It steps to a row or column below 0.
    NegativeIndex,
    /// Its search leaves fights out.
    IgnoresFights,
    /// It counts a fight or a cell wrongly.
    WrongCost,
    /// Its search never goes some way.
    MissingDirection,
    /// Its search takes cells in an order that does not find the fastest route.
    SearchOrder,
    /// It overrates or prunes a route that looks worse than it is.
    Greedy,
    /// It mixes up rows and columns.
    SidesMixedUp,
    /// It is right only at the sample's size.
    FixedSize,
    /// It is wrong at one size, and right at those around it.
    OneSize,
    /// It is wrong from a certain number of rows or columns on.
    LongSide,
    /// It is wrong at one time, and right at those around it.
    OneTime,
    /// It is wrong from a certain time on.
    LongTime,
    /// It is wrong from a certain number of steps on.
    LongRoute,
    /// It is wrong where a route winds, and right on a straighter one as long.
    WindingRoute,
    /// It is wrong where a choice comes after a long time.
    LateChoice,
    /// It is wrong where many cells wait in its queue.
    WideFrontier,
    /// It recurses too deeply.
    DeepRecursion,
    /// Its time multiplies as the maze grows.
    ExponentialTime,
    /// A function ends without its `return`.
    MissingReturn,
    /// It reads a value before it sets it.
    UnsetValue,
    /// It is right without optimisation and wrong with it.
    UndefinedBehaviour,
}

impl CauseKind {
    pub(super) fn because(self, text: impl Into<String>) -> Cause {
        Cause { kind: self, text: text.into() }
    }
}

impl fmt::Display for CauseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{self:?}").chars().fold(String::new(), |mut name, letter| {
            name.extend((letter.is_ascii_uppercase() && !name.is_empty()).then_some('-'));
            name + &letter.to_ascii_lowercase().to_string()
        });
        f.pad(&name)
    }
}
