//! Files named on the command line, and their names in messages.

use crate::pipes::Pipes;
use anyhow::{Context, anyhow, ensure};
use ignatius::Maze;
use ignatius::draw::printable;
use ignatius::input::{InputError, Mazes};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

pub type Source = Box<dyn Read + Send>;

pub fn is_stdin(path: &Path) -> bool {
    path == "-"
}

/// A file's name, with nothing in it that could steer a terminal.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        return "<stdin>".to_owned();
    }
    printable(path.as_os_str().as_encoded_bytes())
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> anyhow::Result<Source> {
    open_plainly(path).with_context(|| format!("cannot open {}", name(path)))
}

fn open_plainly(path: &Path) -> io::Result<Source> {
    Ok(if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Opens files that are to be read side by side. Several of them may be pipes, fed in any order.
/// Where there is no path, the source is empty.
pub fn open_together<const N: usize>(paths: [Option<&Path>; N]) -> anyhow::Result<[Source; N]> {
    ensure_one_stdin(paths.into_iter().flatten())?;
    let several_streams = paths.into_iter().flatten().filter(|path| is_stream(path)).count() > 1;
    let pipes = Arc::new(Pipes::default());
    let mut sources = paths.map(|_| Box::new(io::empty()) as Source);
    for (source, path) in sources.iter_mut().zip(paths) {
        match path.map(Path::to_owned) {
            Some(path) if several_streams && is_stream(&path) => {
                *source = Box::new(pipes.add(move || open_plainly(&path))?);
            }
            Some(path) => *source = open(&path)?,
            None => {}
        }
    }
    Ok(sources)
}

/// Whether this is a pipe, a terminal or the like, which may keep us waiting and may never end.
pub fn is_stream(path: &Path) -> bool {
    if is_stdin(path) {
        return !as_file(io::stdin()).and_then(|file| file.metadata()).is_ok_and(|file| file.is_file());
    }
    path.metadata().is_ok_and(|file| !file.is_file() && !file.is_dir())
}

/// Refuses `-` for more than one of the files that a command reads.
pub fn ensure_one_stdin<'a>(paths: impl Iterator<Item = &'a Path>) -> anyhow::Result<()> {
    ensure!(paths.filter(|path| is_stdin(path)).count() <= 1, "only one of the files can be standard input");
    Ok(())
}

/// Every maze of an input, which must hold at least one.
pub fn mazes(path: &Path) -> anyhow::Result<Vec<Maze>> {
    let mazes: Vec<_> =
        Mazes::new(open(path)?).collect::<Result<_, _>>().map_err(|error| locate(path, error))?;
    ensure!(!mazes.is_empty(), blank(path));
    Ok(mazes)
}

/// Standard output without its line buffer, for those who write in large blocks.
pub fn raw_stdout() -> io::Result<File> {
    as_file(io::stdout())
}

#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

/// Prints a result. A reader that has gone away is no error, so that the exit code still gives the
/// verdict. Styles are stripped where they are not wanted.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout();
    ignore_closed_pipe(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Counts it as success that a reader, such as `head`, has seen enough.
pub fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// The width to print within: `$COLUMNS`, or else that of the terminal on standard output.
pub fn terminal_columns() -> Option<usize> {
    let chosen = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured = || terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into());
    chosen.filter(|&columns| columns > 0).or_else(measured)
}

/// As [`terminal_columns`], with 80 where it is not known.
pub fn terminal_width() -> usize {
    terminal_columns().unwrap_or(80)
}

/// An input's fault, with the file and the place.
pub fn locate(path: &Path, error: InputError) -> anyhow::Error {
    anyhow!("{}: {error}", name(path))
}

/// The refusal of an input that holds only white space.
pub fn blank(path: &Path) -> anyhow::Error {
    anyhow!("{}: line 1, column 1: the input is blank: there is no maze in it", name(path))
}
