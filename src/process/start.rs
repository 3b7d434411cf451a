//! The process that limits and confines itself, and then becomes the requested command.

use super::confine;
use super::request::{self, Budget, Request, Trouble};
use rustix::process::{self as sys, Resource, Rlimit};
use std::convert::Infallible;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// The whole work of `ignatius launch --start`, which reads a request on standard input. It returns
/// only if the command could not be started, after saying why on standard output.
pub fn start() -> io::Result<()> {
    // This copy closes by itself when the command starts, which tells the supervisor that it has.
    let supervisor = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let Err(trouble) = become_command();
    request::send(supervisor, &trouble)
}

fn become_command() -> Result<Infallible, Trouble> {
    let request: Request =
        request::receive(io::stdin().lock())?.ok_or_else(|| io::Error::other("only `audit` calls this"))?;
    let mut command = Command::new(&request.command[0]);
    command.args(&request.command[1..]).env_clear().envs(request.env.iter().cloned());
    command.stdin(File::open(&request.input)?).stdout(File::create(&request.output)?);
    std::env::set_current_dir(&request.current_dir)?;

    // The supervisor enforces the budget. The system's limits on files and time lie beyond it, and
    // matter only between two looks or if the supervisor is killed.
    let Budget { limits, stack, output, scratch } = request.budget;
    set_limit(Resource::Core, 0)?;
    set_limit(Resource::Stack, stack)?;
    set_limit(Resource::Fsize, output.max(scratch) + (1 << 20))?;
    set_limit(Resource::Cpu, limits.time.as_secs() + 10)?;
    if let Some(readable) = &request.readable {
        confine::confine(&request, readable)
            .map_err(|error| Trouble::Other(format!("cannot confine it: {error}")))?;
    }
    let error = command.exec();
    Err(error.raw_os_error().map_or_else(|| error.into(), Trouble::NotStarted))
}

/// Sets a limit as near to `wanted` as the caller's own allows.
pub(super) fn set_limit(resource: Resource, wanted: u64) -> io::Result<()> {
    let callers = sys::getrlimit(resource).maximum;
    let limit = Some(wanted.min(callers.unwrap_or(wanted)));
    // A program may enlarge its own stack, as some do on purpose. That counts as memory.
    let maximum = if resource == Resource::Stack { callers } else { limit };
    Ok(sys::setrlimit(resource, Rlimit { current: limit, maximum })?)
}
