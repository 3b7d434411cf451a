//! The supervising process: it runs one program under limits, and reports how that went.
//!
//! Standard output goes to a file and standard error is drained, so a program never blocks on us.
//! Time is processor time, and sleep counts only while nothing of the program could run, so a
//! busy machine breaks no limit. Memory is watched and not capped, as a cap on address space
//! breaks Java and the sanitizers.

use super::tree;
use crate::audit::subject::Ending;
use crate::audit::{Limits, Usage};
use rustix::process::{self as sys, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};
use wait4::Wait4;

const POLL: Duration = Duration::from_millis(10);
/// How much of each end of standard error is kept.
const KEPT: usize = 32 << 10;
/// How far a file may pass the cap on output before the system refuses to write.
const FILE_ROOM: u64 = 256 << 20;

/// What to run. It travels as the supervisor's arguments.
pub(super) struct Order {
    pub limits: Limits,
    pub output_cap: u64,
    pub stack: u64,
    pub input: PathBuf,
    pub output: PathBuf,
    pub folder: PathBuf,
    pub command: Vec<OsString>,
}

impl Order {
    pub fn words(&self) -> impl Iterator<Item = OsString> {
        let numbers = [self.limits.time.as_micros() as u64, self.limits.memory, self.output_cap, self.stack];
        let paths = [&self.input, &self.output, &self.folder].map(OsString::from);
        numbers.into_iter().map(|number| number.to_string().into()).chain(paths).chain(self.command.clone())
    }

    fn read(words: &[OsString]) -> Option<Self> {
        let [time, memory, cap, stack, input, output, folder, command @ ..] = words else { return None };
        let number = |word: &OsString| word.to_str()?.parse().ok();
        Some(Self {
            limits: Limits { time: Duration::from_micros(number(time)?), memory: number(memory)? },
            output_cap: number(cap)?,
            stack: number(stack)?,
            input: input.into(),
            output: output.into(),
            folder: folder.into(),
            command: command.first().map(|_| command.to_vec())?,
        })
    }
}

/// How a run went. It travels as a line of numbers, followed by the program's standard error.
pub(super) struct Record {
    status: ExitStatus,
    pub usage: Usage,
    pub stderr: String,
}

impl Record {
    fn write(&self) -> String {
        let Usage { cpu, wall, asleep, memory } = self.usage;
        let [cpu, wall, asleep] = [cpu, wall, asleep].map(|time| time.as_micros());
        format!("{} {cpu} {wall} {asleep} {memory}\n{}", self.status.into_raw(), self.stderr)
    }

    /// A lone number is the system's reason for not starting the program.
    pub fn read(bytes: &[u8]) -> Option<io::Result<Self>> {
        let (line, stderr) = str::from_utf8(bytes).ok()?.split_once('\n')?;
        match line.split(' ').map(|word| word.parse().ok()).collect::<Option<Vec<u64>>>()?[..] {
            [reason] => Some(Err(io::Error::from_raw_os_error(reason as i32))),
            [status, cpu, wall, asleep, memory] => {
                let [cpu, wall, asleep] = [cpu, wall, asleep].map(Duration::from_micros);
                let (status, usage) =
                    (ExitStatus::from_raw(status as i32), Usage { cpu, wall, asleep, memory });
                Some(Ok(Self { status, usage, stderr: stderr.to_owned() }))
            }
            _ => None,
        }
    }

    pub fn ending(&self, order: &Order) -> Ending {
        let signal = self.status.signal().map(Signal::from_named_raw);
        match (order.broken_by(self.usage), signal) {
            (Some(limit), _) => limit,
            (None, None) => Ending::Exit(self.status.code().unwrap_or(1)),
            (None, Some(Some(Signal::XFSZ))) => Ending::OverOutput,
            (None, Some(signal)) => Ending::Signal(match signal {
                Some(Signal::SEGV) => "SIGSEGV, a bad memory access or a stack overflow",
                Some(Signal::ABORT) => "SIGABRT, an abort",
                Some(Signal::FPE) => "SIGFPE, such as a division by zero",
                Some(Signal::ILL) => "SIGILL, an illegal instruction",
                Some(Signal::BUS) => "SIGBUS, a bad memory access",
                Some(Signal::TRAP) => "SIGTRAP, a trap",
                Some(Signal::KILL) => "SIGKILL",
                Some(Signal::TERM) => "SIGTERM",
                Some(Signal::PIPE) => "SIGPIPE",
                _ => "a signal",
            }),
        }
    }
}

impl Order {
    /// The limit that a run has broken. Both sides ask this, so they cannot disagree.
    fn broken_by(&self, usage: Usage) -> Option<Ending> {
        let time = self.limits.time;
        // The clock is a last resort, for a program that is stuck inside the system.
        let stuck = usage.wall > Duration::from_mins(1) + time * 60;
        if self.output.metadata().is_ok_and(|file| file.len() > self.output_cap) {
            Some(Ending::OverOutput)
        } else if usage.memory > self.limits.memory {
            Some(Ending::OverMemory)
        } else if usage.cpu > time {
            Some(Ending::OverTime)
        } else {
            (usage.asleep > time * 2 || stuck).then_some(Ending::Asleep)
        }
    }
}

/// The whole work of a [`Launcher`](super::Launcher)'s command, which must print the result.
///
/// It changes the limits of the calling process, reads its standard input and kills its children,
/// so it needs a process of its own.
pub fn supervise(words: &[OsString]) -> io::Result<String> {
    let order = Order::read(words).ok_or_else(|| io::Error::other("only `audit` calls this"))?;
    tree::adopt_orphans()?;
    // The limits on files and time only matter if this process is killed, or is slow to look.
    for (resource, wanted) in [
        (Resource::Core, 0),
        (Resource::Stack, order.stack),
        (Resource::Fsize, order.output_cap.saturating_add(FILE_ROOM)),
        (Resource::Cpu, order.limits.time.as_secs() + 10),
    ] {
        let maximum = sys::getrlimit(resource).maximum;
        sys::setrlimit(resource, Rlimit { current: Some(wanted.min(maximum.unwrap_or(wanted))), maximum })?;
    }
    let mut command = Command::new(&order.command[0]);
    command.args(&order.command[1..]).current_dir(&order.folder).process_group(0);
    command.stdin(File::open(&order.input)?).stdout(File::create(&order.output)?).stderr(Stdio::piped());
    let started = Instant::now();
    let mut child = match command.spawn() {
        Ok(child) => child,
        Err(error) => return error.raw_os_error().map(|reason| format!("{reason}\n")).ok_or(error),
    };
    let (pid, stderr) = (Pid::from_child(&child), child.stderr.take().expect("it was piped"));
    let stderr = thread::spawn(|| both_ends(stderr));

    let mut usage = watch(pid, &order, started);
    // The child is not reaped yet, so its number still names its group and nobody else's.
    let _ = sys::kill_process_group(pid, Signal::KILL);
    let _ = child.kill();
    let ended = child.wait4()?;
    tree::kill_all();
    usage.cpu = usage.cpu.max(ended.rusage.utime + ended.rusage.stime);
    usage.memory = usage.memory.max(ended.rusage.maxrss);
    Ok(Record { status: ended.status, usage, stderr: stderr.join().unwrap_or_default() }.write())
}

/// Returns when the program ends, when it breaks a limit, or when the audit has gone.
fn watch(pid: Pid, order: &Order, started: Instant) -> Usage {
    let (ended, events) = mpsc::channel();
    let abandoned = ended.clone();
    thread::spawn(move || {
        let wait = || sys::waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
        let _ = rustix::io::retry_on_intr(wait);
        ended.send(())
    });
    thread::spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        abandoned.send(())
    });
    let mut usage = Usage::default();
    while order.broken_by(usage).is_none() && events.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        let now = tree::survey(pid);
        usage.wall = started.elapsed();
        usage.cpu = usage.cpu.max(now.cpu);
        // Shared pages are counted in each process, so the sum gets more room than any one.
        usage.memory = usage.memory.max(now.largest).max(now.total / 4);
        usage.asleep += if now.awake { Duration::ZERO } else { POLL };
    }
    Usage { wall: started.elapsed(), ..usage }
}

/// Reads to the end, and keeps the start, where a compiler or sanitizer speaks first, and the end.
fn both_ends(mut stream: impl Read) -> String {
    let mut kept = Vec::new();
    while stream.by_ref().take(KEPT as u64).read_to_end(&mut kept).is_ok_and(|length| length > 0) {
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
        }
    }
    String::from_utf8_lossy(&kept).into_owned()
}
