//! Reads several pipes side by side, whatever the order in which they are fed.
//!
//! One writer may fill one pipe before it opens the next. We would then wait for the second pipe
//! while it waits for us to empty the first. So each pipe is opened and read by a thread of its own,
//! which reads far ahead whenever we have been kept waiting on another pipe.

use std::collections::VecDeque;
use std::io::{self, Cursor, Read};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::thread;
use std::time::Duration;

const CHUNK: usize = 64 << 10;
/// The bytes that a pipe is read ahead while all the pipes flow.
const AHEAD: usize = 256 << 10;
/// The bytes that a pipe is read ahead while another has stalled.
const AHEAD_OF_A_STALL: usize = 256 << 20;
/// A longer wait for one pipe counts as a stall.
const STALL: Duration = Duration::from_millis(200);
const UNPOISONED: &str = "a panic ends the process";

/// What has been read from one pipe and not yet used.
#[derive(Default)]
struct Backlog {
    /// An empty chunk is the end of the pipe.
    chunks: VecDeque<io::Result<Vec<u8>>>,
    bytes: usize,
}

#[derive(Default)]
struct State {
    backlogs: Vec<Backlog>,
    stalled_readers: usize,
}

/// Pipes that may be waiting for each other.
#[derive(Default)]
pub struct Pipes {
    state: Mutex<State>,
    changed: Condvar,
}

/// The reading end of one of the [`Pipes`].
pub struct Pipe {
    pipes: Arc<Pipes>,
    index: usize,
    chunk: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl Pipes {
    /// Starts a thread that opens one more pipe and reads it. The thread may outlive the reader.
    pub fn add<R: Read>(
        self: &Arc<Self>,
        open: impl FnOnce() -> io::Result<R> + Send + 'static,
    ) -> io::Result<Pipe> {
        let mut state = self.lock();
        let (pipes, index) = (Arc::clone(self), state.backlogs.len());
        state.backlogs.push(Backlog::default());
        thread::Builder::new().spawn(move || {
            let end = open().and_then(|source| pipes.pump(index, source));
            pipes.push(index, end.map(|()| Vec::new()));
        })?;
        Ok(Pipe { pipes: Arc::clone(self), index, chunk: Cursor::default(), has_ended: false })
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect(UNPOISONED)
    }

    fn pump(&self, index: usize, mut source: impl Read) -> io::Result<()> {
        let mut buffer = vec![0; CHUNK];
        loop {
            match source.read(&mut buffer) {
                Ok(0) => return Ok(()),
                Ok(length) => self.push(index, Ok(buffer[..length].to_vec())),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
    }

    fn push(&self, index: usize, chunk: io::Result<Vec<u8>>) {
        let is_full = |state: &mut State| {
            state.backlogs[index].bytes >= if state.stalled_readers > 0 { AHEAD_OF_A_STALL } else { AHEAD }
        };
        let backlog = &mut self.changed.wait_while(self.lock(), is_full).expect(UNPOISONED).backlogs[index];
        backlog.bytes += chunk.as_ref().map_or(0, Vec::len);
        backlog.chunks.push_back(chunk);
        self.changed.notify_all();
    }

    fn pop(&self, index: usize) -> io::Result<Vec<u8>> {
        let is_empty = |state: &mut State| state.backlogs[index].chunks.is_empty();
        let (mut state, wait) =
            self.changed.wait_timeout_while(self.lock(), STALL, is_empty).expect(UNPOISONED);
        if wait.timed_out() {
            state.stalled_readers += 1;
            self.changed.notify_all();
            state = self.changed.wait_while(state, is_empty).expect(UNPOISONED);
            state.stalled_readers -= 1;
        }
        let backlog = &mut state.backlogs[index];
        let chunk = backlog.chunks.pop_front().expect("the wait ends when there is a chunk")?;
        backlog.bytes -= chunk.len();
        self.changed.notify_all();
        Ok(chunk)
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.has_ended && self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let chunk = self.pipes.pop(self.index);
            self.has_ended = !chunk.as_ref().is_ok_and(|chunk| !chunk.is_empty());
            self.chunk = Cursor::new(chunk?);
        }
        self.chunk.read(buffer)
    }
}
