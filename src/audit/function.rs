//! A solver in this process. Each run has a thread of its own, so that a hang can be reported.
//!
//! An overflow of the stack aborts the whole process, and cannot be caught. So each run's input is
//! first saved in a file, and the thread is named after that file. Rust prints the name as it aborts.

use super::subject::{Build, Ending, Job, Run, Subject, Usage, last_lines};
use std::cell::RefCell;
use std::fs::{self, File};
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Once, mpsc};
use std::time::Instant;
use std::{env, process, thread};

/// Enough for a solver that makes a recursive call for each second of the longest route.
const STACK: usize = 256 << 20;

thread_local! {
    /// `Some` while a solver runs on this thread, when it takes the message of a panic.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) struct Function(Arc<dyn Fn(&str) -> String + Send + Sync>);

impl Function {
    pub fn new(solver: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        Self(Arc::new(solver))
    }
}

/// Shrinking provokes hundreds of panics, which would bury the report. Other threads' panics go
/// to the hook that was there before.
fn record_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let record = |slot: &RefCell<Option<String>>| {
                slot.borrow_mut().as_mut().map(|text| *text = panic.to_string())
            };
            if !matches!(PANIC.try_with(record), Ok(Some(()))) {
                earlier(panic);
            }
        }));
    });
}

/// Runs `solver` on this thread. A panic prints nothing, and gives its place and its message, safe to print.
pub(crate) fn catch_panic<T>(solver: impl FnOnce() -> T) -> Result<T, String> {
    record_panics();
    let outer = PANIC.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(solver));
    let message = PANIC.replace(outer).unwrap_or_default();
    result.map_err(|_| last_lines(&message, 10))
}

/// A file in the temporary folder that holds an input. Only an abort leaves it behind.
struct SavedInput(PathBuf);

impl SavedInput {
    fn new(input: &str) -> io::Result<Self> {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        loop {
            let count = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = env::temp_dir().join(format!("ignatius-{}-{count}.in", process::id()));
            match File::create_new(&path) {
                Ok(mut file) => {
                    let saved = Self(path);
                    return file.write_all(input.as_bytes()).map(|()| saved);
                }
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
    }
}

impl Drop for SavedInput {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}

impl Subject for Function {
    fn run(&self, job: &Job) -> io::Result<Run> {
        let saved = SavedInput::new(job.input);
        let name = match &saved {
            Ok(SavedInput(path)) => format!("solver, on the input saved in {}", path.display()),
            Err(error) => format!("solver, on an input that could not be saved: {error}"),
        };
        let (solver, input) = (Arc::clone(&self.0), job.input.to_owned());
        let (sender, receiver) = mpsc::channel();
        let started = Instant::now();
        let run = move || sender.send(catch_panic(|| solver(&input)));
        thread::Builder::new().name(name).stack_size(STACK).spawn(run)?;
        let (ending, output, stderr) = match receiver.recv_timeout(job.limits.time) {
            Ok(Ok(output)) => (Ending::Exit(0), output.into_bytes(), String::new()),
            Ok(Err(message)) => (Ending::Panic, Vec::new(), message),
            Err(_) => (Ending::OverTime, Vec::new(), String::new()),
        };
        let wall = started.elapsed();
        Ok(Run {
            ending,
            output,
            stderr,
            findings: Vec::new(),
            refused: None,
            usage: Usage { cpu: wall, wall, ..Usage::default() },
        })
    }

    fn has(&self, build: Build) -> bool {
        build == Build::Optimised
    }

    fn can_be_stopped(&self) -> bool {
        false
    }
}
