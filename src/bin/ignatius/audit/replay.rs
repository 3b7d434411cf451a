//! Saves a failing input, and spells the command that replays it.

use super::Args;
use super::targets::{Target, unlike_a_flag};
use crate::files;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes `input` to a new file, unless a file of the same series holds it already.
pub fn save(folder: &Path, target: &Target, input: &str) -> io::Result<PathBuf> {
    let stem = match target {
        Target::File(path) => path.file_stem().unwrap_or_default().to_string_lossy(),
        Target::Command(..) => "command".into(),
    };
    let plain = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    let stem: String = stem.trim_start_matches('-').chars().map(plain).take(50).collect();
    fs::create_dir_all(folder)?;
    let mut number = 1;
    loop {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}-failure{suffix}.in"));
        match File::create_new(&path) {
            Ok(mut file) => return file.write_all(input.as_bytes()).map(|()| path),
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds(&path, input) => return Ok(path),
            Err(_) => number += 1,
        }
    }
}

pub fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

pub fn command(args: &Args, target: &Target, input: &Path) -> String {
    let mut words: Vec<OsString> = ["ignatius", "audit", "--input"].map(Into::into).into();
    words.push(unlike_a_flag(input).into());
    if let Some(time) = args.time_limit {
        words.extend(["--time-limit".into(), time.as_secs_f64().to_string().into()]);
    }
    if let Some(memory) = args.memory_limit {
        words.extend(["--memory-limit".into(), memory.to_string().into()]);
    }
    words.extend(args.strict.then(|| "--strict".into()));
    shell_line(&[words, target.words()].concat())
}

/// Words as a shell would take them back, with nothing that could steer a terminal.
pub fn shell_line(words: &[OsString]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

fn quote(word: &OsStr) -> String {
    let is_printable = |text: &&str| *text == "-" || files::name(text.as_ref()) == *text;
    match word.to_str().filter(is_printable).map(shlex::try_quote) {
        Some(Ok(quoted)) => quoted.into_owned(),
        _ => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
