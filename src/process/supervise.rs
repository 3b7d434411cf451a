//! The supervising process: it runs one command at a time under limits, and reports how that went.
//!
//! Standard output goes to a file and standard error is drained, so a program never blocks on us.
//! Time is processor time, and sleep counts only while nothing of the program could run, so a
//! busy machine breaks no limit. Memory is watched and not capped, because a cap on address space
//! breaks Java and the sanitizers.

use super::request::{self, Excess, MOST_PROCESSES, MOST_THREADS, Record, Request, Trouble};
use super::{scratch, tree};
use crate::audit::subject::Usage;
use rustix::process::{self as sys, Pid, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use std::collections::BTreeSet;
use std::io::{self, BufReader, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};
use wait4::Wait4;

/// How much of each end of standard error is kept.
const KEPT: usize = 32 << 10;

/// The whole work of `ignatius launch`. Standard input is the lifeline, and standard output is a
/// socket that brings requests and takes records.
pub fn supervise() -> io::Result<()> {
    close_inherited_files()?;
    tree::adopt_orphans()?;
    let stream = UnixStream::from(io::stdout().as_fd().try_clone_to_owned()?);
    stream.local_addr().map_err(|_| io::Error::other("only `audit` calls this"))?;

    // This process must live long enough to kill its program, so a signal only sets the flag.
    let abandoned = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&abandoned))?;
    }
    signal_hook::flag::register(SIGHUP, Arc::default())?;
    let flag = Arc::clone(&abandoned);
    thread::Builder::new().spawn(move || {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        flag.store(true, Ordering::Relaxed);
    })?;

    while let Some(request) = request::receive(BufReader::new(&stream))? {
        let outcome = run(&request, &abandoned);
        if abandoned.load(Ordering::Relaxed) {
            break;
        }
        request::send(&stream, &outcome)?;
    }
    Ok(())
}

/// A file that the caller's shell left open, as with `3>> grades`, would bypass the confinement.
fn close_inherited_files() -> io::Result<()> {
    let folder = if cfg!(target_os = "linux") { "/proc/self/fd" } else { "/dev/fd" };
    let names = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name());
    let open: Vec<i32> = names.filter_map(|name| name.to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > 2) {
        let _ = nix::unistd::close(descriptor);
    }
    Ok(())
}

fn run(request: &Request, abandoned: &AtomicBool) -> Result<Record, Trouble> {
    let mut command = Command::new(env::current_exe()?);
    command.args(["launch", "--start"]).process_group(0);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let stderr = child.stderr.take().expect("it was piped");
    let stderr = thread::Builder::new().spawn(|| both_ends(stderr));

    let mut watch = Watch::new(request);
    let watched = start(&mut child, request).and_then(|()| Ok(watch.until_end(&child, abandoned)?));
    // The child is not reaped yet, so its number still names its group and nobody else's.
    let _ = sys::kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill();
    let ended = child.wait4()?;
    tree::kill_all();
    watched?;

    watch.usage.cpu = watch.usage.cpu.max(ended.rusage.utime + ended.rusage.stime);
    watch.usage.memory = watch.usage.memory.max(ended.rusage.maxrss);
    Ok(Record {
        status: ended.status.into_raw(),
        excess: watch.excess(request.budget.limits.memory),
        usage: watch.usage,
        stderr: stderr?.join().unwrap_or_default(),
        executables: watch.executables,
    })
}

/// Hands the request to the child. The child's answer is silence if it has become the command.
fn start(child: &mut Child, request: &Request) -> Result<(), Trouble> {
    request::send(child.stdin.take().expect("it was piped"), request)?;
    request::receive(BufReader::new(child.stdout.take().expect("it was piped")))?.map_or(Ok(()), Err)
}

/// The most that a run has been seen to use.
struct Watch<'a> {
    request: &'a Request,
    usage: Usage,
    has_too_many_processes: bool,
    /// The bytes in files that it has deleted and still holds open.
    deleted: u64,
    executables: BTreeSet<String>,
}

impl<'a> Watch<'a> {
    fn new(request: &'a Request) -> Self {
        let (usage, executables) = Default::default();
        Self { request, usage, has_too_many_processes: false, deleted: 0, executables }
    }

    /// Returns when the command ends, when it breaks a limit, or when the audit has gone.
    fn until_end(&mut self, child: &Child, abandoned: &AtomicBool) -> io::Result<()> {
        let (pid, started, (sender, ended)) = (Pid::from_child(child), Instant::now(), mpsc::channel());
        thread::Builder::new().spawn(move || {
            let wait = || sys::waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT);
            let _ = rustix::io::retry_on_intr(wait);
            sender.send(())
        })?;
        // A little more memory than the limit is let pass for now. An overflowing stack then always
        // reaches its end, and so always gets the same verdict.
        let memory = self.request.budget.limits.memory.saturating_add(16 << 20);
        while ended.recv_timeout(self.request.poll) == Err(RecvTimeoutError::Timeout) {
            let now = tree::survey(pid);
            self.usage.wall = started.elapsed();
            self.usage.cpu = self.usage.cpu.max(now.cpu);
            // Shared pages are counted in each process, so the sum gets more room than any one.
            self.usage.memory = self.usage.memory.max(now.largest_memory).max(now.total_memory / 4);
            self.usage.asleep += if now.is_awake { Duration::ZERO } else { self.request.poll };
            self.has_too_many_processes = now.processes > MOST_PROCESSES || now.threads > MOST_THREADS;
            self.deleted = now.deleted_files.values().sum();
            self.executables.extend(now.executables);
            if self.excess(memory).is_some() || abandoned.load(Ordering::Relaxed) {
                break;
            }
            scratch::ensure_room(self.request.scratch.as_ref())?;
        }
        self.usage.wall = started.elapsed();
        Ok(())
    }

    /// The limit that the run has broken, if it may use this much `memory`.
    fn excess(&self, memory: u64) -> Option<Excess> {
        let (Request { budget, output, scratch, .. }, usage) = (self.request, self.usage);
        let time = budget.limits.time;
        // The clock is a last resort, for a program that is stuck inside the system.
        let is_stuck = usage.wall > Duration::from_mins(1) + time * 60;
        if self.has_too_many_processes {
            Some(Excess::Processes)
        } else if fs::metadata(output).is_ok_and(|file| file.len() > budget.output) {
            Some(Excess::Output)
        } else if !budget.scratch.checked_sub(self.deleted).is_some_and(|room| scratch::fits(scratch, room)) {
            Some(Excess::Scratch)
        } else if usage.memory > memory {
            Some(Excess::Memory)
        } else if usage.cpu > time {
            Some(Excess::Time)
        } else {
            (usage.asleep > time * 2 || is_stuck).then_some(Excess::Sleep)
        }
    }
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
