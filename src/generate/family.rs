//! The named families, and the fault that each is for.

use std::fmt;

/// Declares the families, so that each one's name and description are written once.
macro_rules! families {
    ($($family:ident $name:literal $description:literal)*) => {
        /// A shape of maze. One that is too small for its shape gets as much of it as fits.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $description] $family,)*
        }

        impl Family {
            /// Every family. A later release may add more at the end.
            pub const ALL: &[Self] = &[$(Self::$family),*];

            /// The name that `ignatius generate` takes, such as `near-ties`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$family => $name,)*
                }
            }

            /// The shape and the fault that it is for, in one line.
            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$family => $description,)*
                }
            }
        }
    };
}

families! {
    Empty "empty" "Only floor: exponential searches, and a wide frontier of ties."
    Uniform "uniform" "One digit everywhere: ties that are queued again and again."
    Digits "digits" "A random digit everywhere: searches that ignore or misjudge fights."
    Random "random" "Traps and monsters at densities that the seed picks."
    Sparse "sparse" "20% traps and 30% monsters."
    Dense "dense" "36% traps and 30% monsters, near the density at which routes vanish."
    Labyrinth "labyrinth" "A spanning tree: one route, which turns every way."
    Serpentine "serpentine" "One corridor of nines along the rows: arrays and stacks that a route outgrows."
    Diagonal "diagonal" "One corridor of nines along the diagonals: the longest routes."
    Halls "halls" "A serpentine seven rows wide, with monsters: long routes with choices."
    Ladder "ladder" "Many choices between short and free, then a hall: first-in first-out queues overflow."
    TwoRows "two-rows" "A strip two cells wide along the top, then down: exponential depth-first searches."
    TwoCols "two-cols" "A strip two cells wide down the left, then across."
    SealedStart "sealed-start" "No way out of the start."
    SealedTarget "sealed-target" "No way into the target, so a search must run dry."
    Backward "backward" "Walls that force the route up and left: searches that only go right and down."
    NearTies "near-ties" "Two costs a second apart: routes that lose by one second."
    Mixed "mixed" "Open floor with monsters above, and a labyrinth below."
}

/// The family's [name](Family::name).
impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
