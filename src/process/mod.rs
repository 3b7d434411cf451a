//! Builds, confines and runs other programs, on Unix.
//!
//! Every build and every run passes through three processes:
//!
//! 1. The audit writes a `Request` that says what to run and what it may touch (`runner`).
//! 2. A small supervisor starts it, watches its limits, and ends all that it started (`supervise`).
//! 3. The new process confines itself, and then becomes the compiler or the program (`start`).
//!
//! `docs/confinement.md` says what is held and what is not.

mod access;
mod build;
mod command;
#[cfg_attr(not(target_os = "linux"), path = "confine/unsupported.rs")]
mod confine;
mod language;
mod launcher;
mod program;
mod request;
mod runner;
mod sanitizer;
mod scratch;
mod start;
mod supervise;
mod tree;

pub use confine::ensure_confinable;
pub use language::{Language, is_executable};
pub use launcher::Launcher;
pub use program::{Program, Submission};
pub use scratch::temp_dir;
pub use start::start;
pub use supervise::supervise;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// How programs are built and run.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The processor time for one maze, in place of the language's own.
    pub time: Option<Duration>,
    /// The resident memory in bytes, in place of the language's own. For Java it is the heap.
    pub memory: Option<u64>,
    /// More files and folders that builds and runs may read.
    pub allow_read: Vec<PathBuf>,
    /// Folders that stay unreadable even inside the system or a toolchain, such as a class's.
    pub hidden: Vec<PathBuf>,
    /// Whether builds and runs get all of the caller's rights.
    pub unconfined: bool,
}

/// Why there is no program to audit. Only [`Build`](Self::Build) is a verdict on it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramError {
    /// The source does not build, though the toolchain works.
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
    /// A compiler or an interpreter fails even on a program that does nothing.
    #[error("the toolchain does not work here, even on an empty program: {0}")]
    BrokenToolchain(String),
    /// The sources are past the limit.
    #[error("its sources are larger than the limit of {} MiB", build::LARGEST_SOURCES >> 20)]
    TooLarge,
    /// The file is no program that can be built or run.
    #[error("this is neither an executable nor a C, C++, Java, Python or Rust source")]
    NotAProgram,
    /// Trouble with the machine.
    #[error(transparent)]
    Io(#[from] io::Error),
}
