//! Prepares Python: checks the syntax, and finds the real interpreter.

use super::Built;
use super::source::{self, Source};
use super::toolchain::{PYTHON, Toolchain};
use crate::process::{Language, ProgramError};
use std::path::Path;

/// No `import` can mean this name, as it could mean a source called `queue.py`.
const MAIN: &str = "__main__.py";
const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub(super) fn build(toolchain: &Toolchain, sources: &[Source]) -> Result<Built, ProgramError> {
    let sources = source::with_main_at(sources, sources[0].path.with_file_name(MAIN));
    let main = source::write_all(&sources, &toolchain.runner.source_folder())?.swap_remove(0);
    let checked = toolchain.run(PYTHON, &["-c".into(), CHECK.into(), main.clone().into()])?;

    // A version manager's wrapper is slow, so the interpreter behind it is called directly.
    let mut command = PYTHON.command();
    let printed = String::from_utf8_lossy(&checked.output);
    if Language::of_runtime(command[0].as_ref()).is_some()
        && let Some(real) = printed.lines().last().filter(|real| Path::new(real).is_file())
    {
        command[0] = real.into();
    }
    command.push(main.into());
    Ok(Built { main_copy: Some(MAIN.to_owned()), ..Built::new(Language::Python, command) })
}
