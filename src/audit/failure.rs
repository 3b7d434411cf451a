//! A fault with its evidence, and how that reads. Every text here is safe to put on a terminal.

use super::cause::{Cause, CauseKind, Diagnosis};
use super::subject::{Build, Ending, Usage, printable};
use super::trial::{Outcome, Trial, Verdict};
use crate::draw::{self, Colour, Scene, Width};
use crate::text::quoted;
use crate::{Batch, Rejection};
use std::fmt;

/// The longest input that the command prints in full. It saves a longer one.
const INPUT_LINES: usize = 24;

/// A fault, with the input that shows it. `Display` is the whole story.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The kind of failure.
    pub verdict: Verdict,
    /// What went wrong, in one line.
    pub message: String,
    /// The smallest input found.
    pub input: Batch,
    /// What the solver printed for it.
    pub output: Vec<u8>,
    /// The first wrong line. An output that a crash or a limit only cut short has none.
    pub rejection: Option<Rejection>,
    /// The end of standard error, or the message of a panic.
    pub stderr: String,
    /// What a sanitizer says of this input, with the line of the source.
    pub sanitizer: Option<String>,
    /// A line of the source that a stack trace, the compiler or the library's checks point to.
    pub source: Option<String>,
    /// A likely cause with its evidence, where one has survived an attempt to refute it.
    pub cause: Option<Cause>,
    /// After a slip in the format, whether the times that it gives for a set of small mazes are right.
    pub times_are_right: Option<bool>,
    /// Whether the input failed to fail again in the same way.
    pub flaky: bool,
    /// What the failing run cost.
    pub usage: Usage,
    /// The evidence for `times_are_right`.
    times: Option<String>,
}

impl Failure {
    pub(super) fn new(trial: Trial, flaky: bool, diagnosis: Diagnosis) -> Self {
        let Outcome::Failed(mut verdict) = trial.outcome else { unreachable!("only a failure is shrunk") };
        let rejection = trial.wrong_line().map(|wrong| readable(wrong, &trial.run.output));
        // The judge calls a negative coordinate a slip in the format, but its author sees a wrong step.
        let is_off_maze = is_off_maze(diagnosis.cause.as_ref());
        if is_off_maze && verdict == Verdict::MalformedOutput {
            verdict = Verdict::WrongAnswer;
        }
        let wrong_line = rejection.as_ref().map(|wrong| match is_off_maze {
            true => format!("case {}, line {}: this step goes off the maze", wrong.case, wrong.line),
            false => wrong.to_string(),
        });
        let mut message = describe(&trial, wrong_line);
        match trial.build {
            Build::Optimised => {}
            Build::Unoptimised => message += " (in the unoptimised build)",
            _ => message += " (in the unoptimised build with sanitizers)",
        }
        if flaky {
            message += " (flaky: it did not fail so on every run)";
        }
        let (Trial { input, run, .. }, Diagnosis { cause, sanitizer, source, times }) = (trial, diagnosis);
        // What a sanitizer prints is long, differs from run to run, and is summed up already.
        let stderr = if run.findings.is_empty() { run.stderr } else { String::new() };
        let (times_are_right, times) = times.map(|times| (times.are_right, times.text)).unzip();
        let (output, usage) = (run.output, run.usage);
        Self {
            verdict,
            message,
            input,
            output,
            rejection,
            stderr,
            sanitizer,
            source,
            cause,
            times_are_right,
            flaky,
            usage,
            times,
        }
    }

    /// The paragraphs that show the failure, each with its line feed.
    #[doc(hidden)]
    pub fn evidence(&self) -> Vec<String> {
        // The lines after the mark explain the format.
        let lines = if is_off_maze(self.cause.as_ref()) { 2 } else { usize::MAX };
        let excerpt =
            |wrong: &Rejection| wrong.excerpt().lines().take(lines).flat_map(|line| [line, "\n"]).collect();
        let mut parts: Vec<String> = self.rejection.iter().map(excerpt).collect();
        if matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            parts.push(format!("It had used {}.\n", self.usage));
        }
        if !self.stderr.is_empty() {
            parts.push(format!("Standard error:\n{}", quoted(&self.stderr)));
        }
        parts
    }

    /// A paragraph that shows the input, or describes it if it is long.
    #[doc(hidden)]
    pub fn input_paragraph(&self) -> String {
        let input = self.input.to_string();
        match self.input.mazes() {
            _ if self.has_short_input() => format!("Input:\n{input}"),
            [maze] => format!("The input is one maze of {} rows and {} columns.\n", maze.rows(), maze.cols()),
            mazes => format!("The input is {} mazes, in {} bytes.\n", mazes.len(), input.len()),
        }
    }

    /// The output's route beside a fastest one, if the output has a wrong line.
    #[doc(hidden)]
    pub fn drawing(&self, width: Width, colour: Colour) -> Option<String> {
        let scene = self.rejection.as_ref().and_then(|_| Scene::of_failure(self.input.mazes(), &self.output));
        Some(draw::terminal(&scene?, width, colour))
    }

    /// The lines that explain the failure, each as a label and a text.
    #[doc(hidden)]
    pub fn remarks(&self) -> Vec<(&'static str, String)> {
        let remarks = [
            ("sanitizer", self.sanitizer.clone()),
            ("source", self.source.clone()),
            ("likely cause", self.cause.as_ref().map(Cause::to_string)),
            ("times", self.times.clone()),
        ];
        remarks.into_iter().filter_map(|(label, text)| Some((label, text?))).collect()
    }

    fn has_short_input(&self) -> bool {
        self.input.mazes().iter().map(|maze| 1 + maze.rows()).sum::<usize>() <= INPUT_LINES
    }
}

fn is_off_maze(cause: Option<&Cause>) -> bool {
    cause.is_some_and(|cause| cause.kind == CauseKind::NegativeIndex)
}

/// The judge spells a line in ASCII. Here each printable character is shown as itself.
fn readable(rejection: &Rejection, output: &[u8]) -> Rejection {
    let line = output.split(|&byte| byte == b'\n').nth(rejection.line as usize - 1);
    let line = line.and_then(|line| str::from_utf8(line).ok()).map(|line| printable(line.trim_end()));
    let start = rejection.span.start;
    // The mark stays in its place only if the text before it is unchanged.
    match (line, &rejection.text) {
        (Some(line), Some(text)) if !line.is_ascii() && line.get(..start) == text.get(..start) => {
            let end = rejection.span.end.min(line.chars().count()).max(start);
            Rejection { text: Some(line), span: start..end, ..rejection.clone() }
        }
        _ => rejection.clone(),
    }
}

/// How the run ended and what is wrong with its output, where each has something to say.
fn describe(trial: &Trial, wrong_line: Option<String>) -> String {
    let (run, limits) = (&trial.run, trial.limits);
    let ending = match run.ending {
        Ending::Exit(0) => match wrong_line {
            Some(wrong_line) => return wrong_line,
            None => "a sanitizer reports an error".to_owned(),
        },
        Ending::Exit(code) => format!("it exited with code {code}{}", exception(&run.stderr)),
        Ending::Signal(signal) => format!("it was killed by {signal}"),
        Ending::Panic => "it panicked".to_owned(),
        Ending::OverTime => format!("it ran for more than {} s", limits.time.as_secs_f64()),
        Ending::Asleep => "it sleeps or waits, and does not end".to_owned(),
        Ending::OverMemory if run.usage.memory <= limits.memory => "it ran out of heap".to_owned(),
        Ending::OverMemory => format!("it needs more than {} MiB", limits.memory >> 20),
        Ending::OverOutput => "it prints far more than a right answer has".to_owned(),
    };
    match wrong_line {
        Some(wrong_line) => format!("{ending}; also, {wrong_line}"),
        None if trial.rejection.is_none() => ending + ", though its output was right",
        None => ending,
    }
}

/// The name of the exception that ended a Java or Python program, to add to a message.
fn exception(stderr: &str) -> String {
    let names_one = |word: &&str| ["Error", "Exception"].iter().any(|end| word.ends_with(end) && word != end);
    stderr.split([' ', ':', '\n']).rfind(names_one).map_or(String::new(), |name| format!(" after {name}"))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.verdict, self.message)?;
        self.evidence().iter().try_for_each(|paragraph| write!(f, "\n{paragraph}"))?;
        write!(f, "\n{}", self.input_paragraph())?;
        // Nothing is saved here, so a few large mazes are printed. `input` holds a long file.
        if !self.has_short_input() && self.input.mazes().len() <= 4 {
            write!(f, "{}", self.input)?;
        }
        if let Some(drawing) = self.drawing(Width::Columns(80), Colour::Plain) {
            write!(f, "\n{drawing}")?;
        }
        writeln!(f)?;
        self.remarks().iter().try_for_each(|(label, text)| writeln!(f, "{label}: {text}"))
    }
}
