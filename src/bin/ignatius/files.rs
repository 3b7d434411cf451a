//! Files named on the command line, and their names in messages.

use anyhow::{Context, anyhow, ensure};
use ignatius::Maze;
use ignatius::draw::printable;
use ignatius::input::{InputError, Mazes};
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::path::Path;

pub type Source = Box<dyn Read + Send>;

fn is_stdin(path: &Path) -> bool {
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
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", name(path)))?))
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
    io::stdout().as_fd().try_clone_to_owned().map(File::from)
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

/// The width of the terminal on standard output, or 80 where that is no terminal.
pub fn terminal_width() -> usize {
    terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0.into())
}

/// An input's fault, with the file and the place.
pub fn locate(path: &Path, error: InputError) -> anyhow::Error {
    anyhow!("{}: {error}", name(path))
}

/// The refusal of an input that holds only white space.
pub fn blank(path: &Path) -> anyhow::Error {
    anyhow!("{}: line 1, column 1: the input is blank: there is no maze in it", name(path))
}
