//! Puts the same cases to the Rust and, over a pipe, to the compiled Lean model.

use super::case::Case;
use ignatius::judge::{Judge, JudgeError};
use ignatius::oracle::certificate::lower_bound;
use ignatius::{Maze, Solver};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

/// The most cases to send before reading. Their replies fit any pipe, so neither side waits for ever.
pub const CHUNK: usize = 200;

pub struct Model {
    requests: BufWriter<ChildStdin>,
    replies: BufReader<ChildStdout>,
    /// It ends by itself when `requests` closes.
    _process: Child,
}

impl Model {
    /// Starts the judge that `proofs/check` built in the checkout at `root`.
    pub fn start(root: impl AsRef<Path>) -> Self {
        let judge = root.as_ref().join("proofs/.lake/build/bin/judge");
        let mut process = Command::new(&judge)
            .arg("--serve")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{}: {error}; `proofs/check` builds it", judge.display()));
        Self {
            requests: BufWriter::with_capacity(1 << 16, process.stdin.take().expect("stdin is piped")),
            replies: BufReader::new(process.stdout.take().expect("stdout is piped")),
            _process: process,
        }
    }

    /// The verdict on each case. Panics, showing the case, where the two sides differ.
    pub fn agreed_verdicts(&mut self, cases: &[Case]) -> Vec<String> {
        assert!(cases.len() <= CHUNK);
        let sent = cases.iter().try_for_each(|case| self.send(case));
        sent.and_then(|()| self.ask_for_replies()).expect("the Lean judge is listening");
        let agree = |case| {
            let (rust, mut lean) = (rust_verdict(case), String::new());
            self.replies.read_line(&mut lean).expect("the Lean judge replies in text");
            assert_eq!(rust, lean.trim_end(), "Rust (left) and Lean (right) disagree on {case:?}");
            rust
        };
        cases.iter().map(agree).collect()
    }

    fn ask_for_replies(&mut self) -> io::Result<()> {
        self.requests.write_all(b"flush\n")?;
        self.requests.flush()
    }

    fn send(&mut self, case: &Case) -> io::Result<()> {
        let mut request = |kind: &str, input: String, body: &[u8]| {
            write!(self.requests, "{kind} {} {}\n{input}", input.len(), body.len())?;
            self.requests.write_all(body)
        };
        match case {
            Case::Transcript { mazes, output } => {
                request("judge", mazes.iter().map(Maze::to_string).collect(), output)
            }
            Case::Labels { maze, labels } => {
                let labels: Vec<_> = labels.iter().map(u32::to_string).collect();
                request("bound", maze.to_string(), labels.join(" ").as_bytes())
            }
        }
    }
}

/// Gives at most `limit` bytes a read.
struct ShortReads<'a> {
    bytes: &'a [u8],
    limit: usize,
}

impl Read for ShortReads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.limit);
        self.bytes.read(&mut buffer[..length])
    }
}

/// The output's length chooses how it is split into reads, so that a case always replays the same way.
fn judged(mazes: &[Maze], output: &[u8]) -> Result<(), JudgeError> {
    let limit = [usize::MAX, usize::MAX, 100, 41, 5][output.len() % 5];
    let (mut solver, mut judge) = (Solver::new(), Judge::new(ShortReads { bytes: output, limit }));
    for maze in mazes {
        judge.case(&solver.certify(maze).expect("the solver's answer is confirmed").0)?;
    }
    judge.finish()
}

/// In the words of `proofs/Ignatius/Main.lean`.
fn rust_verdict(case: &Case) -> String {
    match case {
        Case::Transcript { mazes, output } => match judged(mazes, output) {
            Ok(()) => "accepted".to_owned(),
            Err(JudgeError::Rejected(_)) => "rejected".to_owned(),
            Err(error) => error.to_string(),
        },
        Case::Labels { maze, labels } => match lower_bound(maze, labels) {
            Ok(Some(seconds)) => format!("at least {seconds}"),
            Ok(None) => "no route".to_owned(),
            Err(_) => "refused".to_owned(),
        },
    }
}
