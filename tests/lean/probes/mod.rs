//! Small functions in the kernel's subset, which between them use every primitive of `Rs.lean` and every
//! form that the translator takes. Each is both compiled and translated.
//!
//! A panic hides every other result, so `op` picks one operation that may panic.

mod control;
mod primitives;

pub use control::control;
pub use primitives::{on_slices, on_u8, on_u32, on_usize};
