//! A fault at its place, and how that reads.

use super::fault::Fault;
use super::syntax::{GIVE_UP, HEADER};
use crate::text::escape;
use std::fmt;
use std::ops::Range;

/// Why a transcript is not accepted. `Display` is one line, and `Debug` adds the excerpt.
///
/// ```
/// use ignatius::judge::Fault;
///
/// let mazes = ignatius::parse("1 2\n..").unwrap();
/// let rejection = ignatius::check(&mazes, "God please help our poor hero.\nFINISH\n").unwrap_err();
/// assert_eq!((rejection.case, rejection.line), (1, 1));
/// assert_eq!(rejection.fault, Fault::GaveUp { fastest: 1 });
/// ```
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("case {case}, line {line}: {fault}")]
pub struct Rejection {
    /// The case, counted from 1.
    pub case: u64,
    /// The line of the whole output, counted from 1.
    pub line: u64,
    /// That line, escaped to printable ASCII and cut if long; `None` where the output has ended.
    pub text: Option<String>,
    /// The offending bytes of `text`. It is empty where something is missing.
    pub span: Range<usize>,
    /// The broken rule.
    pub fault: Fault,
}

impl Rejection {
    pub(super) fn new(case: u64, line: u64, text: Option<&[u8]>, span: Range<usize>, fault: Fault) -> Self {
        let width = |end: usize| text.map_or(0, |text| escape(&text[..end]).len());
        Self { case, line, text: text.map(escape), span: width(span.start)..width(span.end), fault }
    }

    /// The offending line with the fault underlined, as a compiler shows it. No line of it starts
    /// with the contestant's text.
    pub fn excerpt(&self) -> String {
        let line = self.line.to_string();
        let gutter = " ".repeat(line.len());
        let (indent, marks) = (" ".repeat(self.span.start), "^".repeat(self.span.len().max(1)));
        let mut excerpt = match self.text.as_deref() {
            None => format!("{line} | (the output has ended)"),
            Some("") => format!("{line} | (a blank line)"),
            Some(text) => format!("{line} | {text}\n{gutter} | {indent}{marks}"),
        };
        if matches!(self.fault, Fault::Syntax { .. }) {
            let [before, after] = HEADER;
            excerpt += &format!(
                "\n{gutter} = a case is `{before}3{after}`,\
                 \n{gutter}   a line a second such as `1s:(0,0)->(0,1)` or `2s:FIGHT AT (0,1)`, and `FINISH`;\
                 \n{gutter}   or `{GIVE_UP}` and `FINISH`"
            );
        }
        excerpt
    }
}

impl fmt::Debug for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}\n{}", self.excerpt())
    }
}
