//! Draws a maze with its routes, as text or as an SVG.
//!
//! A [`Scene`] says what to draw. Drawings explain a verdict, and never decide one.

mod scene;
#[cfg(feature = "cli")]
mod svg;
mod terminal;
mod window;

pub use crate::text::{printable, quoted};
pub use scene::{Scene, SceneError};
#[cfg(feature = "cli")]
pub use svg::{SVG_SIGNATURE, svg};
pub use terminal::{BAD, Colour, GOOD, WARN, Width, paint, terminal};
