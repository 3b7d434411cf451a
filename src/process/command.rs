//! Prepares a command or an executable, which needs no build.

use super::access::{Access, on_path};
use super::language::{Language, head};
use super::request::Budget;
use super::runner::{Place, Runner, Task};
use crate::audit::subject::Limits;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{self, Path};
use std::time::Duration;
use std::{env, io, iter};

/// What a script may call without naming it on our command line.
const RUNTIMES: [&str; 9] =
    ["java", "kotlin", "node", "dotnet", "mono", "python3", "python", "pypy3", "ruby"];

/// A command runs in another folder, so the words that name files are made absolute.
pub(super) fn absolute_words(command: &OsStr, args: &[OsString]) -> io::Result<Vec<OsString>> {
    let has_slash = |word: &OsStr| word.as_bytes().contains(&b'/');
    let mut words =
        vec![if has_slash(command) { path::absolute(command)?.into() } else { command.to_owned() }];
    for (before, word) in iter::once(command).chain(args.iter().map(OsString::as_os_str)).zip(args) {
        // A bare word such as `solve` may be a subcommand, though a folder has that name too.
        let folder_is_meant = has_slash(word) || word == "." || before.as_bytes().starts_with(b"-");
        let path = Path::new(word);
        let is_path = path.is_file() || (path.is_dir() && folder_is_meant);
        words.push(if is_path { path::absolute(path)?.into() } else { word.clone() });
    }
    Ok(words)
}

/// Allows what the caller typed: the files and commands that the words name, and the current folder.
pub(super) fn allow_words(access: &mut Access, words: &[OsString]) -> io::Result<()> {
    let current = env::current_dir()?;
    access.allow(&current);
    // `java Main` would look for its class in the folder where it was typed.
    access.set("CLASSPATH", current);
    ["CLASSPATH", "PYTHONPATH", "NODE_PATH"].iter().for_each(|variable| access.allow_search_path(variable));
    access.allow_named(words);
    words.iter().chain(&interpreters(&words[0])).for_each(|word| access.allow_toolchain(word));
    Ok(())
}

/// Allows an executable, and the interpreters and virtual machines that it may start.
pub(super) fn allow_executable(access: &mut Access, command: &OsStr) {
    on_path(command).take(1).for_each(|file| access.allow(&file));
    RUNTIMES.iter().for_each(|name| access.allow_toolchain(name.as_ref()));
}

/// The words of a script's `#!` line.
fn interpreters(command: &OsStr) -> Vec<OsString> {
    let head = on_path(command).next().map(|file| head(&file)).unwrap_or_default();
    let line = head.strip_prefix(b"#!").and_then(|rest| rest.split(|&byte| byte == b'\n').next());
    line.unwrap_or_default()
        .split(u8::is_ascii_whitespace)
        .map(|word| OsStr::from_bytes(word).into())
        .collect()
}

/// The language whose limits suit a command. Where its name and its `#!` line do not tell, it is run
/// briefly, to see which executables it starts.
pub(super) fn language(runner: &Runner, access: &Access, words: &[OsString]) -> io::Result<Language> {
    let runtime = |name: &OsString| Language::of_runtime(name.as_ref());
    if let Some(language) = interpreters(&words[0]).iter().chain(&words[..1]).find_map(runtime) {
        return Ok(language);
    }
    let limits = Limits { time: Duration::from_millis(200), memory: 256 << 20 };
    let probe = Task {
        command: words,
        place: Place::Fresh,
        access,
        input: "2 2\n..\n..\n",
        budget: Budget { limits, stack: 8 << 20, output: 1 << 20, scratch: 1 << 20 },
        poll: Duration::from_millis(1),
    };
    let seen = runner.run(&probe)?.executables;
    Ok(seen.iter().find_map(|name| Language::of_runtime(name.as_ref())).unwrap_or(Language::C))
}
