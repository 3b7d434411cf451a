//! Every way for a transcript to be wrong.

use crate::maze::Pos;

/// A broken rule, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what the variant and its fields mean")]
pub enum Fault {
    #[error("expected {expected}")]
    Syntax { expected: &'static str },
    #[error("expected `FINISH` to close the case")]
    MissingFinish,
    #[error("the output ends, but the input has more cases")]
    TooFewCases,
    #[error("expected the end of the output after the last case's `FINISH`")]
    ExtraText,
    #[error("this line is numbered {found}s, but it is second {expected}")]
    SecondOutOfOrder { found: u64, expected: u64 },
    #[error("this step leaves from {from}, but the hero is at {at}")]
    WrongOrigin { from: Pos, at: Pos },
    #[error("{to} is not one step up, down, left or right from {from}")]
    Jump { from: Pos, to: Pos },
    #[error("{to} is off the maze, whose last cell is {target}")]
    OffMaze { to: Pos, target: Pos },
    #[error("{to} is a trap")]
    IntoTrap { to: Pos },
    #[error("the hero has been at {to} before, and a fastest route never returns to a cell")]
    Revisit { to: Pos },
    #[error("the monster at {at} is never fought: expected {monster} s of `FIGHT AT {at}`")]
    FightSkipped { at: Pos, monster: u8 },
    #[error("the fight at {at} stops after {fought} s, but that monster takes {monster} s")]
    FightCutShort { at: Pos, fought: u8, monster: u8 },
    #[error("the fight at {at} goes on, but that monster takes only {monster} s")]
    FightTooLong { at: Pos, monster: u8 },
    #[error("this fight is at {named}, but the hero is at {at}")]
    FightElsewhere { named: Pos, at: Pos },
    #[error("there is no monster to fight at {at}")]
    NoMonster { at: Pos },
    #[error("the route ends at {at}, but the target is {target}")]
    EndsOffTarget { at: Pos, target: Pos },
    #[error("the header says {claimed} seconds, but the lines below it take {taken}")]
    HeaderDisagrees { claimed: u64, taken: u64 },
    #[error("this route is legal but slow: it takes {taken} seconds, and the fastest takes {fastest}")]
    Slow { taken: u64, fastest: u32 },
    #[error("this says that there is no route, but one takes {fastest} seconds")]
    GaveUp { fastest: u32 },
}

impl Fault {
    /// Whether the text is not a transcript at all, as against the transcript of a wrong answer.
    pub fn is_malformed(&self) -> bool {
        matches!(self, Self::Syntax { .. } | Self::MissingFinish | Self::TooFewCases | Self::ExtraText)
    }
}
