//! The crate's claims about itself, each written once for tests and fuzz targets alike.

mod corruption;
mod reference;

pub use corruption::Corruption;
pub use reference::{is_right, spell};
