//! Starts each program through a small supervising process.
//!
//! A child inherits its parent's peak memory, so the parent must be small. The supervisor also
//! holds one end of a pipe, and kills its program when that closes: however the audit ends,
//! nothing outlives it.

use super::supervise::{Order, Record};
use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

/// The command that supervises each run. Clones share one [`stop`](Self::stop).
#[derive(Clone)]
pub struct Launcher(Arc<Shared>);

struct Shared {
    command: OsString,
    args: Vec<OsString>,
    lifeline: PipeReader,
    holder: Mutex<Option<PipeWriter>>,
}

impl Launcher {
    /// A launcher whose command passes its further arguments to [`supervise`](super::supervise())
    /// and prints the result, as `ignatius launch --` does.
    pub fn new(
        command: impl Into<OsString>,
        args: impl IntoIterator<Item: Into<OsString>>,
    ) -> io::Result<Self> {
        let (lifeline, holder) = io::pipe()?;
        let args = args.into_iter().map(Into::into).collect();
        Ok(Self(Arc::new(Shared {
            command: command.into(),
            args,
            lifeline,
            holder: Mutex::new(Some(holder)),
        })))
    }

    /// Makes Ctrl-C, and any other request to end, call [`stop`](Self::stop).
    pub fn stop_on_signals(&self) -> io::Result<()> {
        use signal_hook::consts::{SIGINT, SIGTERM};
        let (mut signals, launcher) = (signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?, self.clone());
        std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| launcher.stop())).map(drop)
    }

    /// Ends every run, now and later, with an error of the kind `Interrupted`.
    pub fn stop(&self) {
        self.0.holder.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.holder.lock().unwrap_or_else(PoisonError::into_inner).is_none()
    }

    pub(super) fn run(&self, order: &Order, env: &[(&str, &OsStr)]) -> io::Result<Record> {
        let mut command = Command::new(&self.0.command);
        command.args(&self.0.args).args(order.words()).envs(env.iter().copied());
        // A group of its own keeps Ctrl-C from ending the supervisor before its program.
        let supervisor = command.stdin(self.0.lifeline.try_clone()?).process_group(0).output();
        if self.is_stopped() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let supervisor =
            supervisor.map_err(|error| io::Error::other(format!("cannot start the launcher: {error}")))?;
        Record::read(&supervisor.stdout).unwrap_or_else(|| {
            let said = supervisor.stderr.trim_ascii().escape_ascii();
            Err(io::Error::other(format!("the launcher failed ({}) {said}", supervisor.status)))
        })
    }
}
