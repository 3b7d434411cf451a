//! Every method against the exhaustive checker, and the writer against its twin.

#![no_main]

use ignatius::property::targets::SOLVER;

ignatius::fuzz_mazes!(SOLVER.mutator, |text| SOLVER.run(text));
