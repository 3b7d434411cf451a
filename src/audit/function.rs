//! A solver in this process. Each run has a thread of its own, so that a hang can be reported.

use super::subject::{Build, Ending, Job, Run, Subject, Usage, last_lines};
use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Once, mpsc};
use std::time::Instant;
use std::{io, thread};

/// An overflow would abort the whole process, so there is room for a call for each second.
const STACK: usize = 256 << 20;

thread_local! {
    /// `Some` on a solver's thread, where it takes the message of a panic.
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

impl Subject for Function {
    fn run(&self, job: &Job) -> io::Result<Run> {
        record_panics();
        let (solver, input) = (Arc::clone(&self.0), job.input.to_owned());
        let (sender, receiver) = mpsc::channel();
        let started = Instant::now();
        thread::Builder::new().stack_size(STACK).spawn(move || {
            PANIC.set(Some(String::new()));
            let output = panic::catch_unwind(AssertUnwindSafe(|| solver(&input)));
            sender.send(output.map_err(|_| PANIC.take().unwrap_or_default()))
        })?;
        let (ending, output, stderr) = match receiver.recv_timeout(job.limits.time) {
            Ok(Ok(output)) => (Ending::Exit(0), output.into_bytes(), String::new()),
            Ok(Err(message)) => (Ending::Panic, Vec::new(), last_lines(&message, 10)),
            Err(_) => (Ending::OverTime, Vec::new(), String::new()),
        };
        let wall = started.elapsed();
        Ok(Run {
            ending,
            output,
            stderr,
            sanitizer: None,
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
