//! Tests that need other compilers.
