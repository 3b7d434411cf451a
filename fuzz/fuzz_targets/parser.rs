//! Raw bytes to the input reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ignatius::property::targets::parser(bytes));
