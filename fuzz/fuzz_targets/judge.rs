//! Raw bytes to the judge and its messages.

#![no_main]

use ignatius::property;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| property::judge_survives(bytes));
