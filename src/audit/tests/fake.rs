//! A subject whose output, ending and cost are made up, and which remembers what it was asked.

use crate::audit::cause::diagnose;
use crate::audit::subject::{Build, Clues, Ending, Job, Limits, Run, Subject, Usage};
use crate::audit::trial::{Examiner, Longest, Outcome, Trial};
use crate::generate::mended;
use crate::{Maze, Transcript, parse, solve};
use std::cell::RefCell;
use std::io;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
pub const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 32 * MIB };
pub const GIVE_UP: &str = "God please help our poor hero.\nFINISH\n";
pub const SEGV: Ending = Ending::Signal("SIGSEGV");

type Behaviour = dyn Fn(&[Maze], Build) -> Run + Send;

pub struct Asked {
    pub mazes: Vec<Maze>,
    pub limits: Limits,
    pub output: u64,
}

pub struct Fake {
    behaviour: Box<Behaviour>,
    pub has_both_builds: bool,
    pub can_be_stopped: bool,
    pub clues: Clues,
    pub asked: RefCell<Vec<Asked>>,
}

impl Fake {
    pub fn new(behaviour: impl Fn(&[Maze]) -> Run + Send + 'static) -> Self {
        Self { has_both_builds: false, ..Self::built_twice(move |mazes, _| behaviour(mazes)) }
    }

    pub fn built_twice(behaviour: impl Fn(&[Maze], Build) -> Run + Send + 'static) -> Self {
        let (behaviour, clues, asked) = (Box::new(behaviour), Clues::default(), RefCell::default());
        Self { behaviour, has_both_builds: true, can_be_stopped: true, clues, asked }
    }

    pub fn each(case: impl Fn(&Maze) -> String + Send + 'static) -> Self {
        Self::new(move |mazes| prints(mazes.iter().map(&case).collect::<String>()))
    }

    pub fn gives_up_if(condition: impl Fn(&Maze) -> bool + Send + 'static) -> Self {
        Self::each(move |maze| if condition(maze) { GIVE_UP.to_owned() } else { answer(maze) })
    }

    /// It loses all its output, so that no line points at the case.
    pub fn crashes_if(condition: impl Fn(&Maze) -> bool + Send + 'static) -> Self {
        Self::new(
            move |mazes| if mazes.iter().any(&condition) { prints("").ends(SEGV) } else { right(mazes) },
        )
    }

    pub fn examiner(&self) -> Examiner<'_> {
        Examiner::new(self, LIMITS, false)
    }

    /// The number of mazes in each run so far.
    pub fn batches(&self) -> Vec<usize> {
        self.asked.borrow().iter().map(|asked| asked.mazes.len()).collect()
    }

    #[track_caller]
    pub fn failure(&self, mazes: &[Maze], build: Build) -> Trial {
        let trial = self.examiner().trial(mazes, build).unwrap();
        assert!(matches!(trial.outcome, Outcome::Failed(_)), "it does not fail on {mazes:?}");
        self.asked.take();
        trial
    }

    #[track_caller]
    pub fn cause(&self, mazes: &[Maze]) -> Option<String> {
        self.cause_after(mazes, Longest::default())
    }

    #[track_caller]
    pub fn cause_after(&self, mazes: &[Maze], passed: Longest) -> Option<String> {
        diagnose(&self.examiner(), &self.failure(mazes, Build::Optimised), false, passed).unwrap().cause
    }
}

impl Subject for Fake {
    /// As a process is, a run is stopped at its limits, with its output still in a buffer.
    fn run(&self, job: &Job) -> io::Result<Run> {
        let (mazes, limits) = (parse(job.input).unwrap(), job.limits);
        let run = (self.behaviour)(&mazes, job.build);
        self.asked.borrow_mut().push(Asked { mazes, limits, output: job.output });
        Ok(if run.usage.cpu > limits.time {
            Run { usage: Usage { cpu: limits.time, ..run.usage }, ..prints("").ends(Ending::OverTime) }
        } else if run.usage.memory > limits.memory {
            Run { usage: run.usage, ..prints("").ends(Ending::OverMemory) }
        } else {
            run
        })
    }

    fn has(&self, build: Build) -> bool {
        self.has_both_builds || build == Build::Optimised
    }

    fn can_be_stopped(&self) -> bool {
        self.can_be_stopped
    }

    fn clues(&self) -> Clues {
        self.clues.clone()
    }
}

impl Run {
    pub(super) fn ends(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    pub(super) fn takes(self, millis: u64) -> Self {
        Self { usage: Usage { cpu: Duration::from_millis(millis), ..self.usage }, ..self }
    }

    pub(super) fn holds(self, memory: u64) -> Self {
        Self { usage: Usage { memory, ..self.usage }, ..self }
    }

    pub(super) fn says(self, stderr: &str) -> Self {
        Self { stderr: stderr.to_owned(), ..self }
    }

    pub(super) fn trips(self, sanitizer: &str) -> Self {
        Self { sanitizer: Some(sanitizer.to_owned()), ..self }
    }
}

pub fn prints(output: impl Into<Vec<u8>>) -> Run {
    let (output, usage) = (output.into(), Usage::default());
    Run { ending: Ending::Exit(0), output, stderr: String::new(), sanitizer: None, refused: None, usage }
}

pub fn answer(maze: &Maze) -> String {
    Transcript::new(&[solve(maze)]).to_string()
}

pub fn right(mazes: &[Maze]) -> Run {
    prints(mazes.iter().map(answer).collect::<String>())
}

pub fn filled(rows: usize, cols: usize, cell: u8) -> Maze {
    mended(rows, cols, vec![cell; rows * cols]).unwrap()
}

pub fn open(rows: usize, cols: usize) -> Maze {
    filled(rows, cols, b'.')
}

#[track_caller]
pub fn assert_says(cause: Option<String>, text: &str) {
    assert!(cause.as_ref().is_some_and(|cause| cause.contains(text)), "{cause:?} lacks {text:?}");
}
