//! The named families, and the fault that each is for.

use std::fmt;

/// A shape of maze. One that is too small for its shape gets as much of it as fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Family {
    /// Only floor: exponential searches, and a wide frontier of ties.
    Empty,
    /// One digit everywhere: ties that are queued again and again.
    Uniform,
    /// A random digit everywhere: searches that ignore or misjudge fights.
    Digits,
    /// Traps and monsters at densities that the seed picks.
    Random,
    /// 20% traps and 30% monsters.
    Sparse,
    /// 36% traps and 30% monsters, near the density at which routes vanish.
    Dense,
    /// A spanning tree: one route, which turns every way.
    Labyrinth,
    /// One corridor of nines along the rows: arrays and stacks that a route outgrows.
    Serpentine,
    /// One corridor of nines along the diagonals: the longest routes.
    Diagonal,
    /// A serpentine seven rows wide, with monsters: long routes with choices.
    Halls,
    /// Many choices between short and free, then a hall: first-in first-out queues overflow.
    Ladder,
    /// A strip two cells wide along the top, then down: exponential depth-first searches.
    TwoRows,
    /// A strip two cells wide down the left, then across.
    TwoCols,
    /// No way out of the start.
    SealedStart,
    /// No way into the target, so a search must run dry.
    SealedTarget,
    /// Walls that force the route up and left: searches that only go right and down.
    Backward,
    /// Two costs a second apart: routes that lose by one second.
    NearTies,
    /// Open floor with monsters above, and a labyrinth below.
    Mixed,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[
        Self::Empty,
        Self::Uniform,
        Self::Digits,
        Self::Random,
        Self::Sparse,
        Self::Dense,
        Self::Labyrinth,
        Self::Serpentine,
        Self::Diagonal,
        Self::Halls,
        Self::Ladder,
        Self::TwoRows,
        Self::TwoCols,
        Self::SealedStart,
        Self::SealedTarget,
        Self::Backward,
        Self::NearTies,
        Self::Mixed,
    ];
}

/// The name that `ignatius generate` takes, such as `near-ties`.
impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut kebab = String::new();
        for letter in format!("{self:?}").chars() {
            if letter.is_ascii_uppercase() && !kebab.is_empty() {
                kebab.push('-');
            }
            kebab.push(letter.to_ascii_lowercase());
        }
        f.pad(&kebab)
    }
}
