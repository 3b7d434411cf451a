//! Changes to the lines, the fields and the characters of a transcript.

use crate::generate::dice::Dice;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub(super) enum LineChange {
    Drop,
    Repeat,
    Swap,
    Move,
    /// Adds a second of fighting at the last place that a line names.
    Fight,
    /// Changes a number by one, by ten, or by a power of two that a narrow integer would lose.
    Nudge,
    /// Changes one digit of a number, or drops it, or puts another before it.
    Digit,
    /// Exchanges two numbers, such as a row and its column.
    Exchange,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum TextChange {
    Insert,
    Delete,
    Replace,
    Truncate,
    Prepend,
    Append,
    /// Adds a long run of spaces to a line, and perhaps something after it.
    Pad,
    CrLf,
}

/// What a change of text puts in.
#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    " ", "\t", "\r", "\n", "\n\n", "\x0b", "\x0c", "\0", "\x1b", "0", "1", "9", "+", "-", "s", ":", "(", ")",
    ",", ">", ".", "x", "\u{a0}", "\u{feff}", "\u{ff11}", "FINISH\n",
];

/// A place in `text`. It may be anywhere, but is often near the end, where the numbers are longest.
fn place(text: &str, dice: &mut Dice) -> usize {
    let near_the_end = !text.is_empty() && dice.one_in(3);
    text.floor_char_boundary(if near_the_end {
        text.len() - dice.length(text.len())
    } else {
        dice.below(text.len())
    })
}

/// The line that holds the byte `at`, with its line feed.
fn line_at(text: &str, at: usize) -> Range<usize> {
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

impl LineChange {
    pub fn apply(self, text: &mut String, dice: &mut Dice) {
        let span = line_at(text, place(text, dice));
        let line = text[span.clone()].to_owned();
        match self {
            Self::Drop => text.replace_range(span, ""),
            Self::Repeat => text.insert_str(span.start, &line),
            Self::Swap | Self::Move => {
                text.replace_range(span.clone(), "");
                let before = text.floor_char_boundary(span.start.saturating_sub(1));
                let at = if matches!(self, Self::Swap) { before } else { place(text, dice) };
                text.insert_str(line_at(text, at).start, &line);
            }
            Self::Fight => {
                let at = line.rfind('(').map_or("(0,0)\n", |start| &line[start..]);
                text.insert_str(span.end, &format!("1s:FIGHT AT {at}"));
            }
            Self::Nudge | Self::Digit | Self::Exchange => {
                text.replace_range(span, &self.with_numbers_changed(&line, dice).unwrap_or(line));
            }
        }
    }

    fn with_numbers_changed(self, line: &str, dice: &mut Dice) -> Option<String> {
        let same_kind = |a: &u8, b: &u8| a.is_ascii_digit() == b.is_ascii_digit();
        let mut runs: Vec<Vec<u8>> = line.as_bytes().chunk_by(same_kind).map(Vec::from).collect();
        let mut numbers: Vec<_> = runs.iter_mut().filter(|run| run[0].is_ascii_digit()).collect();
        let chosen = dice.below(numbers.len());
        let mut digits = numbers.get(chosen)?.to_vec();
        match self {
            Self::Nudge => {
                let number: i128 = str::from_utf8(&digits).ok()?.parse().ok()?;
                let nudge = dice.pick(&[1, 1, -1, -1, 10, -10, 1 << 6, 1 << 8, 1 << 16, 1 << 32, 1 << 64]);
                digits = number.saturating_add(nudge).to_string().into_bytes();
            }
            Self::Digit => {
                let (at, digit) = (dice.below(digits.len()), dice.pick(b"00123456789"));
                match dice.below(4) {
                    0 => drop(digits.remove(at)),
                    1 => digits.insert(at, digit),
                    _ => digits[at] = digit,
                }
            }
            _ => {
                let other = (chosen + dice.pick(&[1, 1, 2])) % numbers.len();
                std::mem::swap(&mut digits, numbers[other]);
            }
        }
        *numbers[chosen] = digits;
        String::from_utf8(runs.concat()).ok()
    }
}

/// The same lines, with each case's seconds counted afresh and their total in its header.
pub(super) fn renumbered(text: &str) -> String {
    let (mut done, mut case, mut seconds) = (String::new(), String::new(), 0);
    let mut lines = text.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        match line.split_once(':') {
            Some((_, event)) => {
                seconds += 1;
                case.extend([&seconds.to_string(), "s:", event]);
            }
            None => case += line,
        }
        if line == "FINISH\n" || lines.peek().is_none() {
            match case.strip_prefix("It takes ").and_then(|rest| rest.split_once(' ')) {
                Some((_, rest)) => done.extend(["It takes ", &seconds.to_string(), " ", rest]),
                None => done += &case,
            }
            (case, seconds) = (String::new(), 0);
        }
    }
    done
}

impl TextChange {
    pub fn apply(self, text: &mut String, dice: &mut Dice) {
        let (scrap, at) = (dice.pick(SCRAPS), place(text, dice));
        let character = at..text.ceil_char_boundary(at + 1);
        match self {
            Self::Insert => text.insert_str(at, scrap),
            Self::Delete => text.replace_range(character, ""),
            Self::Replace => text.replace_range(character, scrap),
            Self::Truncate => text.truncate(dice.pick(&[at, text.trim_end().len()])),
            Self::Prepend => text.insert_str(0, scrap),
            Self::Append => text.push_str(scrap),
            Self::Pad => {
                let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
                text.insert_str(end, &(" ".repeat(dice.below(300)) + dice.pick(&[scrap, ""])));
            }
            Self::CrLf => *text = text.replace('\n', "\r\n"),
        }
    }
}
