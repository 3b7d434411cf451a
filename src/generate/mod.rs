//! Makes mazes: from named families, by mutating other mazes, and by shrinking a failing input.
//!
//! Every maze made here is legal, and a seed means the same bytes on every platform.

mod canvas;
pub(crate) mod cells;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod corpus;
#[cfg(any(feature = "arbitrary", feature = "quickcheck"))]
mod decode;
pub(crate) mod dice;
mod family;
mod mutate;
mod recipe;
#[cfg(feature = "quickcheck")]
pub(crate) mod sampled;
mod shapes;
#[doc(hidden)]
pub mod shrink;
mod ties;

pub(crate) use cells::mended;
pub use family::Family;
pub use mutate::Mutator;
pub use recipe::Recipe;
