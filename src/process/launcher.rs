//! Starts supervisors, and talks to them.
//!
//! A child inherits its parent's peak memory, so programs are started by a small process and not by
//! the audit itself. Each supervisor also holds one end of a pipe, the lifeline, and kills its
//! program when that closes. However the audit ends, no program outlives it.

use super::request::{self, Record, Request, Trouble};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use std::io::{self, BufReader, PipeReader, PipeWriter};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs, thread};

/// The way to start supervisors. Clones share one [`stop`](Self::stop).
#[derive(Clone)]
pub struct Launcher(Arc<Shared>);

struct Shared {
    ignatius: PathBuf,
    lifeline: PipeReader,
    holder: Mutex<Option<PipeWriter>>,
}

impl Launcher {
    /// For the `ignatius` command itself, whose hidden `launch` subcommand is the supervisor.
    pub fn of_this_command() -> io::Result<Self> {
        let (ignatius, (lifeline, holder)) = (env::current_exe()?, io::pipe()?);
        Ok(Self(Arc::new(Shared { ignatius, lifeline, holder: Mutex::new(Some(holder)) })))
    }

    /// Makes Ctrl-C, and any other request to end, call [`stop`](Self::stop).
    pub fn stop_on_signals(&self) -> io::Result<()> {
        let hangup = Some(SIGHUP).filter(|_| ends_on_hangup());
        let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
        let launcher = self.clone();
        thread::Builder::new().spawn(move || signals.forever().for_each(|_| launcher.stop())).map(drop)
    }

    /// Ends every run, now and later, with an error of the kind `Interrupted`.
    pub fn stop(&self) {
        self.0.holder.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.holder.lock().unwrap_or_else(PoisonError::into_inner).is_none()
    }

    pub(super) fn supervisor(&self) -> io::Result<Supervisor> {
        let (ours, theirs) = UnixStream::pair()?;
        let mut command = Command::new(&self.0.ignatius);
        command.arg("launch").stdin(self.0.lifeline.try_clone()?).stdout(OwnedFd::from(theirs));
        // A group of its own keeps Ctrl-C from ending the supervisor before its program.
        let process = (command.process_group(0).spawn())
            .map_err(|error| io::Error::other(format!("cannot start the supervisor: {error}")))?;
        Ok(Supervisor { launcher: self.clone(), process, stream: Mutex::new(ours) })
    }
}

/// Whether SIGHUP is known not to be ignored. `nohup` ignores it, and a handler would undo that.
fn ends_on_hangup() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (SIGHUP - 1)) == 0)
}

/// A supervising process, which carries out one request at a time.
pub(super) struct Supervisor {
    launcher: Launcher,
    process: Child,
    stream: Mutex<UnixStream>,
}

impl Supervisor {
    pub fn run(&self, request: &Request) -> io::Result<Record> {
        let stream = self.stream.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = request::send(&*stream, request)
            .and_then(|()| request::receive::<Result<Record, Trouble>>(BufReader::new(&*stream)));
        match answer {
            _ if self.launcher.is_stopped() => Err(io::ErrorKind::Interrupted.into()),
            Ok(Some(outcome)) => Ok(outcome?),
            Ok(None) | Err(_) => Err(io::Error::other("the supervising process has ended")),
        }
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        let _ = self.stream.get_mut().unwrap_or_else(PoisonError::into_inner).shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}
