//! Raw bytes to the input reader.

#![no_main]

use ignatius::property;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| property::parser_is_faithful(bytes));
