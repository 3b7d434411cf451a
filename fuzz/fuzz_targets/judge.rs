//! Raw bytes to the judge and its messages.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ignatius::property::targets::judge(bytes));
