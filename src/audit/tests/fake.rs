//! A subject whose output, ending and cost are made up, and which counts its runs.

use crate::audit::cause::{CauseKind, diagnose};
use crate::audit::plan::build;
use crate::audit::subject::{Build, Clues, Ending, Finding, Job, Limits, Run, Subject, Usage};
use crate::audit::trial::{Conditions, Tester, Trial};
use crate::{Maze, Transcript, parse, solve};
use std::cell::Cell;
use std::io;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;
pub const LIMITS: Limits = Limits { time: Duration::from_secs(1), memory: 32 * MIB };
pub const GIVE_UP: &str = "God please help our poor hero.\nFINISH\n";
pub const SEGV: Ending = Ending::Signal("SIGSEGV");

type Behaviour = dyn Fn(&[Maze], Build) -> Run + Send;

pub struct Fake {
    behaviour: Box<Behaviour>,
    pub has_every_build: bool,
    pub can_be_stopped: bool,
    pub clues: Clues,
    pub runs: Cell<usize>,
}

impl Fake {
    pub fn new(behaviour: impl Fn(&[Maze]) -> Run + Send + 'static) -> Self {
        Self { has_every_build: false, ..Self::by_build(move |mazes, _| behaviour(mazes)) }
    }

    pub fn by_build(behaviour: impl Fn(&[Maze], Build) -> Run + Send + 'static) -> Self {
        let (behaviour, clues, runs) = (Box::new(behaviour), Clues::default(), Cell::new(0));
        Self { behaviour, has_every_build: true, can_be_stopped: true, clues, runs }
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

    pub fn tester(&self) -> Tester<'_> {
        Tester::new(self, LIMITS, false)
    }

    #[track_caller]
    pub fn failure(&self, mazes: &[Maze]) -> Trial {
        let trial = self.tester().run(mazes, Conditions::of(Build::Optimised)).unwrap();
        assert!(trial.has_failed(), "it does not fail on {mazes:?}");
        self.runs.set(0);
        trial
    }

    #[track_caller]
    pub fn cause(&self, mazes: &[Maze]) -> Option<CauseKind> {
        diagnose(&self.tester(), &self.failure(mazes), false).unwrap().cause.map(|cause| cause.kind)
    }
}

impl Subject for Fake {
    /// As a process is, a run is stopped at its limits, with its output still in a buffer.
    fn run(&self, job: &Job) -> io::Result<Run> {
        let (mazes, limits) = (parse(job.input.trim_end_matches("0 0\n")).unwrap(), job.limits);
        let run = (self.behaviour)(&mazes, job.build);
        self.runs.set(self.runs.get() + 1);
        Ok(if run.usage.cpu > limits.time {
            Run { usage: Usage { cpu: limits.time, ..run.usage }, ..prints("").ends(Ending::OverTime) }
        } else if run.usage.memory > limits.memory {
            Run { usage: run.usage, ..prints("").ends(Ending::OverMemory) }
        } else {
            run
        })
    }

    fn has(&self, build: Build) -> bool {
        self.has_every_build || build == Build::Optimised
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

    /// With a sanitizer's report.
    pub(super) fn trips(self) -> Self {
        let finding = Finding { place: "a.c:3".into(), what: "overflow".into(), involves_library: false };
        Self { findings: vec![finding], ..self }
    }
}

pub fn prints(output: impl Into<Vec<u8>>) -> Run {
    let (output, usage) = (output.into(), Usage::default());
    Run { ending: Ending::Exit(0), output, stderr: String::new(), findings: Vec::new(), refused: None, usage }
}

pub fn answer(maze: &Maze) -> String {
    Transcript::new(&[solve(maze)]).to_string()
}

pub fn right(mazes: &[Maze]) -> Run {
    prints(mazes.iter().map(answer).collect::<String>())
}

pub fn open(rows: usize, cols: usize) -> Maze {
    build::filled(rows, cols, b'.')
}
