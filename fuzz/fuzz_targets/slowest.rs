//! Hunts for the maze that takes the solver the most work, and holds each to the linear bound.

#![no_main]

use ignatius::property::{self, Walled};
use libfuzzer_sys::fuzz_target;
use std::sync::atomic::{AtomicU64, Ordering};

static RECORD: AtomicU64 = AtomicU64::new(0);

/// libFuzzer keeps an input that reaches new code, so each hundredth of the bound gets its own.
#[inline(never)]
fn reach<const TENS: u64, const UNITS: u64>() {
    std::hint::black_box((TENS, UNITS));
}

macro_rules! rungs {
    ($($tens:literal)*) => { [$(rungs!($tens: 0 1 2 3 4 5 6 7 8 9)),*] };
    ($tens:literal: $($units:literal)*) => { [$(reach::<$tens, $units>),*] };
}

const RUNGS: [[fn(); 10]; 11] = rungs!(0 1 2 3 4 5 6 7 8 9 10);

fuzz_target!(|maze: Walled| {
    let share = property::work_is_linear(&maze.0);
    RUNGS.as_flattened()[share as usize]();
    if share > RECORD.fetch_max(share, Ordering::Relaxed) {
        eprintln!("slowest so far: {share}% of the bound, at {}×{}", maze.0.rows(), maze.0.cols());
    }
});
