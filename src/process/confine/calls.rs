//! The system calls that a confined process may not make. They fail with "Operation not permitted".

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};
use std::collections::BTreeMap;
use std::{env, io, process};

/// Calls from this number on came after Linux 5.0, or belong to the x32 interface. They fail as on a
/// kernel that lacks them, which libraries expect. So the lists below need not know any future call.
const FIRST_UNKNOWN: u32 = 424;

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // Sockets.
    SYS_socket, SYS_bind, SYS_connect, SYS_sendmsg, SYS_sendmmsg,
    // A file's mode, owner, times, attributes and length, which Landlock does not always guard.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    // Other ways to find or to watch files.
    SYS_open_by_handle_at, SYS_inotify_add_watch, SYS_fanotify_init,
    // Space that the limit on a file's size, or the count of the scratch folder, would miss.
    SYS_fallocate, SYS_memfd_create,
    // Leaving the process group, which the supervisor kills at one stroke.
    SYS_setsid, SYS_setpgid,
    // Looking into other processes, or slowing them.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_perf_event_open,
    SYS_setpriority, SYS_ioprio_set, SYS_migrate_pages, SYS_move_pages,
    // Shared memory, queues and keys, which other processes use and which outlive their maker.
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_mq_open, SYS_mq_unlink,
    SYS_add_key, SYS_request_key, SYS_keyctl,
    // Parts of the kernel that no solver needs.
    SYS_unshare, SYS_setns, SYS_bpf, SYS_userfaultfd, SYS_syslog,
];

/// Older spellings of the calls above, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
const OLDER_SPELLINGS: &[c_long] = &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_SPELLINGS: &[c_long] = &[];

/// `F_SETOWN_EX`, which `libc` does not name on every target.
const SET_OWNER_EXTENDED: c_int = 15;

/// A test of the argument with this index.
type Condition = (u8, SeccompCmpOp, u64);

fn has_bits(argument: u8, mask: c_int, bits: c_int) -> Vec<Condition> {
    vec![(argument, SeccompCmpOp::MaskedEq(mask as u64), bits as u64)]
}

fn is_none_of(argument: u8, values: &[u32]) -> Vec<Condition> {
    values.iter().map(|&value| (argument, SeccompCmpOp::Ne, value.into())).collect()
}

/// The calls that are refused where all the conditions beside them hold.
fn refused_by_arguments(signals_are_scoped: bool) -> Vec<(c_long, Vec<Condition>)> {
    let own = process::id();
    let harmless = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|request| request as u32);
    let mut refused = vec![
        // A connected pair is only a pipe. A pair for datagrams could send to any socket.
        (SYS_socketpair, has_bits(1, SOCK_DGRAM, SOCK_DGRAM)),
        (SYS_socketpair, is_none_of(0, &[AF_UNIX as u32])),
        (SYS_clone, has_bits(0, CLONE_NEWUSER, CLONE_NEWUSER)),
        (SYS_ioctl, is_none_of(1, &harmless)),
    ];
    // The owner of a file is sent signals, and a lease stalls whoever else opens it.
    for command in [F_SETOWN, SET_OWNER_EXTENDED, F_SETLEASE] {
        refused.push((SYS_fcntl, vec![(1, SeccompCmpOp::Eq, command as u64)]));
    }
    // Before Landlock's version 3, a file can be emptied by opening it without asking to write.
    for mode in [O_RDONLY, O_ACCMODE] {
        refused.push((SYS_openat, has_bits(2, O_ACCMODE | O_TRUNC, mode | O_TRUNC)));
        #[cfg(target_arch = "x86_64")]
        refused.push((SYS_open, has_bits(1, O_ACCMODE | O_TRUNC, mode | O_TRUNC)));
    }
    // These take a process as their first argument, where 0 means the caller or its own group.
    let mut only_on_itself = vec![
        SYS_prlimit64,
        SYS_sched_setaffinity,
        SYS_sched_setscheduler,
        SYS_sched_setparam,
        SYS_sched_setattr,
    ];
    if !signals_are_scoped {
        only_on_itself.extend([SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo]);
    }
    refused.extend(only_on_itself.into_iter().map(|call| (call, is_none_of(0, &[0, own]))));
    refused
}

fn filter(signals_are_scoped: bool) -> Result<BpfProgram, BackendError> {
    let mut rules: BTreeMap<i64, Vec<SeccompRule>> =
        REFUSED.iter().chain(OLDER_SPELLINGS).map(|&call| (call, Vec::new())).collect();
    for (call, conditions) in refused_by_arguments(signals_are_scoped) {
        // The kernel reads only 32 bits of each of these arguments, so only those are compared.
        let compile =
            |(index, test, value)| SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value);
        let rule = SeccompRule::new(conditions.into_iter().map(compile).collect::<Result<_, _>>()?)?;
        rules.entry(call).or_default().push(rule);
    }
    let refuse = SeccompAction::Errno(EPERM as u32);
    let listed: BpfProgram =
        SeccompFilter::new(rules, SeccompAction::Allow, refuse, env::consts::ARCH.try_into()?)?.try_into()?;

    // seccompiler cannot compare a call's number with a bound, so that test is written out.
    let step =
        |code: u32, k: u32, skip_if_false: u8| sock_filter { code: code as u16, jt: 0, jf: skip_if_false, k };
    let unknown = [
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN, 1),
        step(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS as u32, 0),
    ];
    Ok(unknown.into_iter().chain(listed).collect())
}

/// Restricts the calling thread. Where Landlock does not scope signals, they are restricted here.
pub(super) fn restrict(signals_are_scoped: bool) -> io::Result<()> {
    let filter = filter(signals_are_scoped).map_err(io::Error::other)?;
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}
