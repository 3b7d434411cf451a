//! The stages of an audit.

use crate::audit::subject::Build;
use std::fmt;

/// One kind of input that an audit tries. `Display` gives a few words, such as `every tiny maze`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The official sample.
    Sample,
    /// Mazes that are each a whole file.
    Alone,
    /// Every maze of the smallest sizes.
    Tiny,
    /// Random mazes up to 7×7.
    SmallRandom,
    /// Each family at growing sizes.
    Families,
    /// Routes far apart that differ by one second.
    Rivals,
    /// Random mazes up to 24×24.
    LargerRandom,
    /// Each family on floor and on each digit.
    Digits,
    /// Contrasting mazes, one after another.
    Pairs,
    /// The mazes that make the usual searches work hardest.
    Records,
    /// Each number of rows and of columns.
    Sides,
    /// Mazes whose time equals a constant that a program is likely to use.
    Times,
    /// One file of very many cases.
    LongFile,
    /// One file of several megabytes, which opens with long routes that end in a choice.
    HeavyFile,
    /// The build with sanitizers.
    Sanitized,
    /// The build without optimisation.
    Unoptimised,
    /// Each official size.
    Sizes,
    /// The input that the caller gave.
    Given,
    /// Random edits of full-size mazes, for as long as the caller asked.
    Mutants,
}

impl Stage {
    /// The stages of a usual audit. The cheap ones, and those that find the most, come first.
    pub(in crate::audit) const USUAL: [Self; 17] = [
        Self::Sample,
        Self::Alone,
        Self::Tiny,
        Self::SmallRandom,
        Self::Families,
        Self::Rivals,
        Self::LargerRandom,
        Self::Digits,
        Self::Pairs,
        Self::Records,
        Self::Sides,
        Self::Times,
        Self::HeavyFile,
        Self::LongFile,
        Self::Sanitized,
        Self::Unoptimised,
        Self::Sizes,
    ];

    /// The stages that try a given input.
    pub(in crate::audit) const REPLAY: [Self; 3] = [Self::Given, Self::Sanitized, Self::Unoptimised];

    pub(in crate::audit) fn build(self) -> Build {
        match self {
            Self::Sanitized => Build::Sanitized,
            Self::Unoptimised => Build::Unoptimised,
            _ => Build::Optimised,
        }
    }

    /// How many time limits a slow program may spend here before the rest is left out.
    pub(in crate::audit) fn time_limits(self) -> u32 {
        match self {
            // One of these mazes alone may rightly take most of a limit.
            Self::Families | Self::Records => 40,
            Self::Sample | Self::Alone | Self::Pairs | Self::Digits | Self::Sanitized => 10,
            Self::LongFile | Self::Mutants => 2,
            _ => 4,
        }
    }

    fn words(self) -> &'static str {
        match self {
            Self::Sample => "the sample",
            Self::Alone => "first and last cases",
            Self::Tiny => "every tiny maze",
            Self::SmallRandom => "small random mazes",
            Self::Families => "every family",
            Self::Rivals => "rival routes",
            Self::LargerRandom => "larger random mazes",
            Self::Digits => "every digit",
            Self::Pairs => "one case after another",
            Self::Records => "record mazes",
            Self::Sides => "every side",
            Self::Times => "likely constants",
            Self::LongFile => "a long file",
            Self::HeavyFile => "late choices in a heavy file",
            Self::Sanitized => "the build with sanitizers",
            Self::Unoptimised => "the unoptimised build",
            Self::Sizes => "every size",
            Self::Given => "the given input",
            Self::Mutants => "a longer hunt",
        }
    }

    /// A name for a file that holds mazes of this stage.
    #[doc(hidden)]
    pub fn slug(self) -> String {
        self.words().trim_end_matches(" in a heavy file").replace(' ', "-")
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words())
    }
}
