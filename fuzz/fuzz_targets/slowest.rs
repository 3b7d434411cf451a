//! Hunts for the maze that takes the solver the most work, and holds each to the linear bound.

#![no_main]

use ignatius::property::targets::SLOWEST;

ignatius::fuzz_mazes!(SLOWEST.mutator, |text| SLOWEST.run(text));
