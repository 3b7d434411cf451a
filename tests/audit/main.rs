//! The audit and the drawing, with no tool but Rust and `sh`. `function` is the quick part.

#[cfg(feature = "cli")]
mod archive;
#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod confined;
mod function;
#[cfg(feature = "cli")]
mod running;
#[cfg(feature = "cli")]
mod scratch;
#[cfg(feature = "cli")]
mod show;
