//! Compares the Rust judge with the proved one.
