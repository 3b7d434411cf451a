//! Makes mazes: from named families, by mutating other mazes, and by shrinking a failing input.
//!
//! Every maze made here is legal, and a seed means the same bytes on every platform.

#[cfg(any(feature = "arbitrary", feature = "quickcheck"))]
mod arbitrary;
mod canvas;
pub(crate) mod cells;
pub(crate) mod dice;
mod family;
mod mutate;
mod recipe;
mod shapes;
pub mod shrink;

pub(crate) use cells::mended;
pub use family::Family;
pub use mutate::Mutator;
pub use recipe::Recipe;
