//! Connects the mutator to libFuzzer. Only the macros here and the crate's own targets use it.

use crate::batch::Batch;
use crate::generate::corpus::TextMutator;
use crate::generate::{Family, Recipe};
use crate::maze::Maze;
use arbitrary::{Arbitrary, Unstructured};
use std::path::Path;
use std::{env, fmt, fs};

/// A whole fuzz target for a solver from text to text. The crate must depend on `libfuzzer-sys`.
///
/// Its corpus entries and its crashes are plain inputs, and any input file is a seed. A crash prints
/// the report of [`Batch::audit`](crate::Batch::audit), with a shrunk input.
///
/// ```text
/// #![no_main]
/// ignatius::fuzz_solver!(my_crate::mine);
/// ```
#[macro_export]
macro_rules! fuzz_solver {
    ($solver:expr) => {
        $crate::fuzz_mazes!(
            init: $crate::harness::fuzz::seed_the_corpus(),
            $crate::harness::fuzz::OFFICIAL,
            |text| $crate::harness::fuzz::assert_solved(text, $solver)
        );
    };
}

/// A fuzz target that runs `$run` on texts that a [`TextMutator`] edits.
#[doc(hidden)]
#[macro_export]
macro_rules! fuzz_mazes {
    ($mutator:expr, $run:expr) => {
        $crate::fuzz_mazes!(init: (), $mutator, $run);
    };
    (init: $init:expr, $mutator:expr, $run:expr) => {
        ::libfuzzer_sys::fuzz_target!(init: $init, |text: $crate::harness::fuzz::Text| ($run)(text.0));
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $mutator.mutate(data, size, max_size, seed)
        });
        ::libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
            $mutator.splice(one, other, out, seed)
        });
    };
}

/// Edits official inputs for a solver whose cost is not known.
pub const OFFICIAL: TextMutator =
    TextMutator { sides: Maze::OFFICIAL_SIDES, cost: |maze| maze.cells().len(), usual_cost: 100 };

/// A fuzzer's bytes as they are. cargo-fuzz prints a crash with `Debug`, which shows them as text.
pub struct Text<'a>(pub &'a [u8]);

impl<'a> Arbitrary<'a> for Text<'a> {
    fn arbitrary(data: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        data.bytes(data.len()).map(Self)
    }
}

impl fmt::Debug for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.split(|&byte| byte == b'\n').try_for_each(|line| writeln!(f, "{}", line.escape_ascii()))
    }
}

/// Tries `solver` on `text`. libFuzzer starts with an empty text, which is no input and is passed over.
pub fn assert_solved(text: &[u8], solver: impl Fn(&str) -> String + Send + Sync + 'static) {
    match Batch::read(text) {
        Ok(batch) => batch.assert_solved_by(solver),
        Err(_) if text.trim_ascii().is_empty() => {}
        Err(error) => eprintln!("a corpus entry is passed over, as it is not an official input: {error}"),
    }
}

/// Puts two mazes of full size into the corpus that libFuzzer was started on, unless they are there.
///
/// libFuzzer makes no input longer than its longest seed or 4,096 bytes, whichever is more. Without
/// this seed it would never try a maze past 63×63.
pub fn seed_the_corpus() {
    let Some(corpus) = env::args_os().skip(1).find(|argument| Path::new(argument).is_dir()) else { return };
    let seed = Path::new(&corpus).join("full-size.in");
    let maze = |family| Recipe::new(family, 100, 100, 0).build().expect("the sides are legal");
    if !seed.exists()
        && let Err(error) = fs::write(&seed, format!("{}{}", maze(Family::Sparse), maze(Family::Empty)))
    {
        eprintln!("cannot write {}: {error}. Pass -max_len=30000 to reach full size.", seed.display());
    }
}
