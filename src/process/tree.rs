//! The descendants of this process, as Linux's `/proc` shows them.
//!
//! Without `/proc` none are seen. A program then counts as asleep, so the clock stops it, its
//! memory is known only at its end, and only its process group is killed.

use super::request::{MOST_PROCESSES, MOST_THREADS};
use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self as sys, Pid, Signal, WaitOptions};
use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

/// All the descendants at one moment. The survey stops as soon as they are too many.
#[derive(Default)]
pub(super) struct Survey {
    pub processes: usize,
    pub threads: usize,
    pub cpu: Duration,
    /// The resident bytes of the largest process, and of all.
    pub largest_memory: u64,
    pub total_memory: u64,
    /// Whether any thread is running, or waits for a processor or a disk.
    pub is_awake: bool,
    /// The bytes in each file that is deleted but still open, by its inode.
    pub deleted_files: HashMap<u64, u64>,
    pub executables: Vec<String>,
}

/// Makes a descendant whose parent dies our own child, so that it cannot slip away.
pub(super) fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    sys::set_child_subreaper(Some(sys::getpid()))?;
    Ok(())
}

fn threads(pid: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

fn children(pid: Pid) -> Vec<Pid> {
    let lists: String =
        threads(pid).filter_map(|thread| fs::read_to_string(thread.join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)).collect()
}

/// The fields of `stat` from the third on. The name before them may hold anything.
fn stat(folder: &Path) -> Vec<String> {
    let bytes = fs::read(folder.join("stat")).unwrap_or_default();
    let rest = bytes.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(rest).split_whitespace().map(str::to_owned).collect()
}

pub(super) fn survey(program: Pid) -> Survey {
    let (mut survey, mut waiting) = (Survey::default(), children(sys::getpid()));
    // Some kernels do not list children.
    if waiting.is_empty() {
        waiting.push(program);
    }
    while let Some(pid) = waiting.pop() {
        let folder = PathBuf::from(format!("/proc/{pid}"));
        let fields = stat(&folder);
        // The fields are numbered as in proc_pid_stat(5).
        let field =
            |number: usize| fields.get(number - 3).and_then(|text| text.parse().ok()).unwrap_or(0_u64);
        survey.processes += 1;
        survey.threads += field(20) as usize;
        if survey.processes > MOST_PROCESSES || survey.threads > MOST_THREADS {
            break;
        }
        // User and system time, its own and that of the children it has reaped.
        let ticks: u64 = (14..=17).map(field).sum();
        survey.cpu += Duration::from_millis(ticks * 1000 / clock_ticks_per_second());
        let resident = field(24) * page_size() as u64;
        survey.largest_memory = survey.largest_memory.max(resident);
        survey.total_memory += resident;
        survey.is_awake |= threads(pid)
            .any(|thread| stat(&thread).first().is_some_and(|state| state == "R" || state == "D"));
        survey.deleted_files.extend(deleted_files(&folder));
        let executable = fs::read_link(folder.join("exe")).unwrap_or_default();
        survey.executables.extend(executable.file_name().map(|name| name.to_string_lossy().into_owned()));
        waiting.extend(children(pid));
    }
    survey
}

fn deleted_files(process: &Path) -> impl Iterator<Item = (u64, u64)> + use<> {
    let open = fs::read_dir(process.join("fd")).into_iter().flatten().flatten();
    let files = open.filter_map(|entry| fs::metadata(entry.path()).ok());
    files.filter(|file| file.nlink() == 0).map(|file| (file.ino(), file.blocks() * 512))
}

/// Kills and reaps a generation at a time. Only our own children are signalled, whose numbers
/// cannot have passed to anyone else.
pub(super) fn kill_all() {
    loop {
        let mut killed = children(sys::getpid());
        killed.retain(|&child| sys::kill_process(child, Signal::KILL).is_ok());
        if killed.is_empty() {
            return;
        }
        for child in killed {
            let _ = sys::waitpid(Some(child), WaitOptions::empty());
        }
    }
}
