//! The table for several programs. On a terminal it is wrapped to fit, and nothing is cut off.

use super::find::Target;
use super::row::Row;
use super::shell;
use ignatius::draw::{WARN, paint, printable};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The width of the longest grade, `malformed-output`.
const GRADE: usize = 16;
const GAP: usize = 2;
/// The indent of the lines under a row.
const INDENT: usize = 4;
/// A message with less room than this goes under its row.
const LEAST_MESSAGE: usize = 30;
/// Without a terminal, a longer name does not widen the column.
const WIDEST_NAMES: usize = 60;

pub struct Table {
    /// `usize::MAX` where the output is not a terminal.
    width: usize,
    /// The width of the first column. A longer name pushes the rest of its own row.
    names: usize,
}

impl Table {
    pub fn new<'a>(targets: impl Iterator<Item = &'a Target>, width: Option<usize>) -> Self {
        let width = width.unwrap_or(usize::MAX);
        let mut names: Vec<usize> = targets.map(|target| printable(&target.name).width()).collect();
        names.sort_unstable();
        // The messages keep a column of their own if most names leave room for one.
        let beside_message = width.saturating_sub(GAP + GRADE + GAP + LEAST_MESSAGE).min(WIDEST_NAMES);
        let is_roomy = names.get(names.len() / 2).is_some_and(|&middle| middle <= beside_message);
        let most =
            if is_roomy { beside_message } else { width.saturating_sub(GAP + GRADE).min(WIDEST_NAMES) };
        Self { width, names: names.into_iter().rfind(|&name| name <= most).unwrap_or(0) }
    }

    pub fn row(&self, row: &Row) -> String {
        let name = printable(&row.target.name);
        let padding = " ".repeat(self.names.saturating_sub(name.width()) + GAP);
        let grade_column = name.width() + padding.len();
        let message_column = grade_column + GRADE + GAP;
        let mut text = if message_column + LEAST_MESSAGE <= self.width {
            let message = self.wrap(&row.message, message_column, message_column);
            format!("{name}{padding}{}{:GAP$}{message}\n", row.grade.painted(GRADE), "")
        } else {
            let head = if grade_column + row.grade.to_string().len() <= self.width {
                name + &padding
            } else {
                format!("{}\n{:INDENT$}", self.wrap(&name, 0, 0), "")
            };
            format!(
                "{head}{}\n{:INDENT$}{}\n",
                row.grade.painted(0),
                "",
                self.wrap(&row.message, INDENT, INDENT)
            )
        };
        let under = |label: &str, remark: String| format!("{:INDENT$}{}: {remark}\n", "", paint(WARN, label));
        let after = |label: &str| INDENT + label.len() + ": ".len();
        for (label, remark) in row.remarks() {
            text += &under(label, self.wrap(&remark, after(label), INDENT + GAP));
        }
        if let Some(saved) = &row.saved {
            text += &under("replay", shell::wrapped_line(&saved.replay, after("replay"), self.width));
        }
        text
    }

    pub fn footer(&self, totals: &str) -> String {
        format!("\n{}\n", self.wrap(totals, 0, 0))
    }

    /// Breaks `text`, which starts in `column`, into lines that fit. Later lines start at `indent`.
    /// A word is split only if no line could hold it.
    fn wrap(&self, text: &str, mut column: usize, indent: usize) -> String {
        let (mut wrapped, new_line) = (String::new(), format!("\n{:indent$}", ""));
        for (place, word) in text.split(' ').enumerate() {
            if place > 0 && column + 1 + word.width() > self.width {
                wrapped += &new_line;
                column = indent;
            } else if place > 0 {
                wrapped.push(' ');
                column += 1;
            }
            for c in word.chars() {
                let width = c.width().unwrap_or(0);
                if column + width > self.width && column > indent {
                    wrapped += &new_line;
                    column = indent;
                }
                wrapped.push(c);
                column += width;
            }
        }
        wrapped
    }
}
