//! What the audit asks of the supervisor, and what it hears back. Each travels as a line of JSON.
//!
//! Paths are `OsString`s here, because serde refuses a `PathBuf` that is not UTF-8.

use crate::audit::subject::{Ending, Limits, Usage};
use rustix::process::Signal;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// One build step, or one run of a program.
#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub command: Vec<OsString>,
    /// The whole environment.
    pub env: Vec<(OsString, OsString)>,
    pub current_dir: OsString,
    /// The files for standard input and standard output.
    pub input: OsString,
    pub output: OsString,
    /// The only folder in which it may write.
    pub scratch: OsString,
    /// What else it may read, or `None` where it is not confined.
    pub readable: Option<Vec<OsString>>,
    pub budget: Budget,
    /// How often the supervisor looks at it.
    pub poll: Duration,
}

/// What a build step or a run may use. The sizes are in bytes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Budget {
    pub limits: Limits,
    pub stack: u64,
    pub output: u64,
    pub scratch: u64,
}

pub(super) const MOST_PROCESSES: usize = 64;
pub(super) const MOST_THREADS: usize = 1024;

/// A limit that the supervisor saw broken.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Excess {
    Processes,
    Output,
    Scratch,
    Memory,
    Time,
    Sleep,
}

/// How a build step or a run went.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    /// The status as `wait` gives it.
    pub status: i32,
    pub excess: Option<Excess>,
    pub usage: Usage,
    /// The start and the end of standard error.
    pub stderr: String,
    /// The names of the executables that were seen running.
    pub executables: BTreeSet<String>,
}

/// Why there is no record.
#[derive(Serialize, Deserialize)]
pub(super) enum Trouble {
    /// The system would not start the command, for the reason with this number.
    NotStarted(i32),
    Other(String),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<Trouble> for io::Error {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::NotStarted(reason) => Self::from_raw_os_error(reason),
            Trouble::Other(message) => Self::other(message),
        }
    }
}

pub(super) fn send(mut stream: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    stream.write_all(&line)
}

/// The next message, or `None` once the other side has closed the stream.
pub(super) fn receive<T: DeserializeOwned>(stream: impl BufRead) -> io::Result<Option<T>> {
    stream.lines().next().map(|line| Ok(serde_json::from_str(&line?)?)).transpose()
}

impl Record {
    pub fn ending(&self) -> Ending {
        let status = ExitStatus::from_raw(self.status);
        match (self.excess, status.signal().map(Signal::from_named_raw)) {
            // The stack is as large as the memory limit, so an overflow breaks both at once.
            (None | Some(Excess::Memory), Some(Some(Signal::SEGV))) => {
                Ending::Signal("SIGSEGV, a bad memory access or a stack overflow")
            }
            (Some(Excess::Processes), _) => {
                Ending::Signal("the audit, for starting too many processes or threads")
            }
            (Some(Excess::Scratch), _) => Ending::Signal("the audit, for writing too much in its folder"),
            (Some(Excess::Output), _) => Ending::OverOutput,
            (Some(Excess::Memory), _) => Ending::OverMemory,
            (Some(Excess::Time), _) => Ending::OverTime,
            (Some(Excess::Sleep), _) => Ending::Asleep,
            (None, None) => Ending::Exit(status.code().unwrap_or(1)),
            (None, Some(signal)) => Ending::Signal(match signal {
                Some(Signal::ABORT) => "SIGABRT, an abort",
                Some(Signal::FPE) => "SIGFPE, such as a division by zero",
                Some(Signal::ILL) => "SIGILL, an illegal instruction",
                Some(Signal::BUS) => "SIGBUS, a bad memory access",
                Some(Signal::TRAP) => "SIGTRAP, a trap",
                Some(Signal::XFSZ) => "SIGXFSZ, for writing too large a file",
                Some(Signal::SYS) => "SIGSYS: a confined program may not make 32-bit system calls",
                Some(Signal::KILL) => "SIGKILL",
                Some(Signal::TERM) => "SIGTERM",
                Some(Signal::PIPE) => "SIGPIPE",
                _ => "a signal",
            }),
        }
    }
}
