//! Takes away a process's rights, for good and for all its descendants. It needs no privilege.
//!
//! Landlock decides which files may be opened. Seccomp refuses the system calls by which a process
//! could reach further in any other way.

mod calls;

use super::request::{MOST_THREADS, Request};
use super::start::set_limit;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
    Scope, make_bitflags, path_beneath_rules,
};
use rustix::process::{self as sys, Resource, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};
use std::ffi::OsString;
use std::{env, fs, io, thread};

/// Fails, with the reason, where this system cannot confine a program.
pub fn ensure_confinable() -> io::Result<()> {
    // Both kinds of restriction bind only the calling thread, so a spare thread can try them.
    let attempt = thread::Builder::new().spawn(|| {
        ruleset()?.0.create().and_then(|rules| rules.restrict_self()).map_err(io::Error::other)?;
        calls::restrict(false)
    })?;
    attempt.join().unwrap_or_else(|_| Err(io::Error::other("the attempt panicked")))
}

/// A ruleset that refuses all that this kernel's Landlock can refuse, and Landlock's version.
///
/// `IGNATIUS_LANDLOCK` names an older version to use, so that tests can act as older kernels do.
fn ruleset() -> io::Result<(Ruleset, ABI)> {
    let newest = env::var("IGNATIUS_LANDLOCK").ok().and_then(|version| version.parse().ok()).unwrap_or(6);
    let at_version = |abi: ABI| -> Result<_, RulesetError> {
        let rules = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let rules = rules.handle_access(AccessFs::from_all(abi))?;
        Ok((if abi >= ABI::V6 { rules.scope(Scope::from_all(abi))? } else { rules }, abi))
    };
    (1..=newest.min(6)).rev().find_map(|version| at_version(ABI::from(version)).ok()).ok_or_else(|| {
        io::Error::other("this kernel has no Landlock, which came with Linux 5.13, or it is switched off")
    })
}

/// Confines the calling process, which must have only one thread.
pub(super) fn confine(request: &Request, readable: &[OsString]) -> io::Result<()> {
    sys::set_parent_process_death_signal(Some(Signal::KILL))?;
    cap_threads()?;
    let (rules, abi) = ruleset()?;
    restrict_files(rules, abi, request, readable).map_err(io::Error::other)?;
    drop_capabilities()?;
    calls::restrict(abi >= ABI::V6)
}

fn restrict_files(
    rules: Ruleset,
    abi: ABI,
    request: &Request,
    readable: &[OsString],
) -> Result<(), RulesetError> {
    let read = AccessFs::from_read(abi);
    // It may make no link, pipe or device, so the audit can open what it leaves without a risk.
    let write =
        make_bitflags!(AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer});
    let write = read | (write & AccessFs::from_all(abi));
    // A program may open its input and output again, as `/dev/stdin` and `/dev/stdout`.
    rules
        .create()?
        .add_rules(path_beneath_rules(readable.iter().chain([&request.input]), read))?
        .add_rules(path_beneath_rules([&request.scratch, &request.output, &"/dev/null".into()], write))?
        .restrict_self()
        .map(drop)
}

/// Keeps the number of threads bounded between two looks of the supervisor. The system counts all
/// of a user's threads against this limit, so it is set above all that exist. It does not bind root.
fn cap_threads() -> io::Result<()> {
    let load = fs::read_to_string("/proc/loadavg")?;
    let existing = load.split(['/', ' ']).nth(4).and_then(|count| count.parse::<u64>().ok());
    existing.map_or(Ok(()), |existing| set_limit(Resource::Nproc, existing + 4 * MOST_THREADS as u64))
}

/// Root keeps only its right to read other users' files, which Landlock still bounds. It needs that
/// under `sudo`, for a program in somebody's home folder.
fn drop_capabilities() -> io::Result<()> {
    let kept = rustix::thread::capabilities(None)?.permitted & CapabilitySet::DAC_READ_SEARCH;
    let sets = CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(rustix::thread::set_capabilities(None, sets)?)
}
