//! Right transcripts with small changes, to the judge and its twin.

#![no_main]

use ignatius::property::targets::CORRUPTIONS;

ignatius::fuzz_mazes!(CORRUPTIONS.mutator, |text| CORRUPTIONS.run(text));
