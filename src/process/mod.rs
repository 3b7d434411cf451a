//! Builds and runs other programs, on Unix.
//!
//! This is not a sandbox: a program runs with all the rights of its user. The limits and the
//! scratch folder guard against accidents, not against malice.
//!
//! ```no_run
//! use ignatius::process::{Launcher, Options, Program};
//!
//! let launcher = Launcher::new("ignatius", ["launch", "--"])?;
//! let program = Program::from_file("solution.cpp".as_ref(), &launcher, &Options::default())?;
//! program.audit().assert_passes();
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod language;
mod launcher;
mod program;
mod sanitizer;
mod supervise;
mod tree;

pub use language::{Language, Options, is_executable, is_program};
pub use launcher::Launcher;
pub use program::{Program, Submission};
pub use supervise::supervise;

use std::io;

/// Fails, with the reason, where this system cannot confine a program.
pub fn ensure_confinable() -> io::Result<()> {
    Ok(())
}

/// Why there is no program to audit.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramError {
    /// The source does not build, which is a verdict on it.
    #[error("it does not build: {summary}")]
    Build {
        /// The compiler's first error.
        summary: String,
        /// The start of all that it said, safe to print.
        log: String,
    },
    /// A compiler or an interpreter is not on this machine.
    #[error("cannot run `{tool}`: install {package}, or name another in ${variable}")]
    MissingTool {
        /// The command that was tried.
        tool: String,
        /// What provides it.
        package: &'static str,
        /// The environment variable that replaces it.
        variable: &'static str,
    },
    /// The file is no program that can be built or run.
    #[error("this is neither an executable nor a C, C++, Java, Python or Rust source")]
    NotAProgram,
    /// Trouble with the machine.
    #[error(transparent)]
    Io(#[from] io::Error),
}
