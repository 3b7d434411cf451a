//! Saves a failing input, and spells the command that replays it.

use super::args::Args;
use super::find::Target;
use super::shell;
use crate::save;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// A name that is safe in any file system, and still reads like `name`.
pub fn plain_file_name(name: &str) -> String {
    let plain = |c: char| if c.is_alphanumeric() || c == '-' { c } else { '_' };
    name.trim_start_matches('-').chars().map(plain).take(50).collect()
}

/// The file that holds `input`: the one given to `--input`, one that was saved earlier, or a new one.
pub fn save(args: &Args, target: &Target, input: &str) -> io::Result<PathBuf> {
    if let Some(given) = args.input.as_ref().filter(|given| holds(given, input)) {
        return Ok(given.clone());
    }
    let (folder, stem) = (args.save_in.as_deref().unwrap_or(Path::new("")), plain_file_name(&target.stem));
    fs::create_dir_all(folder)?;
    let mut path = folder.join(format!("{stem}-failure.in"));
    for number in 2.. {
        match save::file(&path, input.as_bytes(), |old| old == input.as_bytes()) {
            Ok(()) => break,
            Err(_) if path.symlink_metadata().is_ok_and(|taken| taken.len() > 0 || !taken.is_file()) => {
                path = folder.join(format!("{stem}-failure-{number}.in"));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(path)
}

fn holds(path: &Path, text: &str) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
        && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// The command that runs `target` on the saved `input`, with every option that can change the verdict.
pub fn command(args: &Args, target: &Target, input: &Path) -> Vec<OsString> {
    let mut words = vec!["ignatius".into(), "audit".into(), "--input".into(), shell::path_argument(input)];
    if let Some(time) = args.time_limit {
        words.extend(["--time-limit".into(), time.as_secs_f64().to_string().into()]);
    }
    if let Some(memory) = args.memory_limit {
        words.extend(["--memory-limit".into(), memory.to_string().into()]);
    }
    for path in &args.allow_read {
        words.extend(["--allow-read".into(), shell::path_argument(path)]);
    }
    words.extend(args.strict.then(|| "--strict".into()));
    words.extend(args.unconfined.then(|| "--unconfined".into()));
    words.extend_from_slice(&target.arguments);
    words
}
