//! The conventions of judging hosts that `check` and `validate` share.

use std::ffi::OsString;

pub const KATTIS_ACCEPT: u8 = 42;
pub const KATTIS_REJECT: u8 = 43;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum Protocol {
    /// Polygon, Codeforces and most others.
    #[default]
    Testlib,
    /// Kattis and DOMjudge.
    Kattis,
}

// A testlib host may pass these anywhere. Every test here is judged alike, so they mean nothing.
#[derive(clap::Args)]
pub struct TestlibLabels {
    #[arg(long, hide = true, allow_hyphen_values = true)]
    testset: Option<OsString>,
    #[arg(long, hide = true, allow_hyphen_values = true)]
    group: Option<OsString>,
}

/// Rewrites testlib's `-appes` as `--appes`, since clap would read it as five short flags.
pub fn respell_appes(args: impl Iterator<Item = OsString>) -> impl Iterator<Item = OsString> {
    let mut checking = false;
    args.enumerate().map(move |(place, arg)| {
        checking |= place == 1 && arg == "check";
        if checking && arg.eq_ignore_ascii_case("-appes") { "--appes".into() } else { arg }
    })
}

/// Such as `1 case` or `3 cases`.
pub fn count_cases(cases: u64) -> String {
    format!("{cases} case{}", if cases == 1 { "" } else { "s" })
}
