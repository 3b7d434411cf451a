//! Changes to the lines and characters of a transcript.

use crate::generate::dice::Dice;

#[derive(Clone, Copy, Debug)]
pub(super) enum LineChange {
    Drop,
    Repeat,
    Swap,
    Move,
    /// Adds a second of fighting at the last place that a line names.
    Fight,
    /// Changes a number by one, or by a power of two that a narrow integer would lose.
    Nudge,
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

/// What a change of text puts in. The bar divides them.
const SCRAPS: &str =
    " |\t|\r|\n|\n\n|\x0b|\x0c|\0|\x1b|0|1|9|+|-|s|:|(|)|,|>|.|x|\u{a0}|\u{feff}|\u{ff11}|FINISH\n";

impl LineChange {
    pub fn apply(self, text: &str, dice: &mut Dice) -> String {
        let mut lines: Vec<String> = text.split_inclusive('\n').map(str::to_owned).collect();
        let (place, count) = (dice.below(lines.len()), lines.len());
        let Some(line) = lines.get(place).cloned() else { return String::new() };
        match self {
            Self::Drop => drop(lines.remove(place)),
            Self::Repeat => lines.insert(place, line),
            Self::Swap => lines.swap(place, place.saturating_sub(1)),
            Self::Move => {
                lines.remove(place);
                lines.insert(dice.below(count), line);
            }
            Self::Fight => {
                let at = line.rfind('(').map_or("(0,0)\n", |start| &line[start..]);
                lines.insert(place + 1, format!("1s:FIGHT AT {at}"));
            }
            Self::Nudge => lines[place] = nudged(&line, dice).unwrap_or(line),
        }
        lines.concat()
    }
}

fn nudged(line: &str, dice: &mut Dice) -> Option<String> {
    let mut runs: Vec<Vec<u8>> =
        line.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(Vec::from).collect();
    let mut numbers: Vec<_> = runs.iter_mut().filter(|run| run[0].is_ascii_digit()).collect();
    let chosen = dice.below(numbers.len());
    let digits = numbers.get_mut(chosen)?;
    let number: i128 = str::from_utf8(digits).ok()?.parse().ok()?;
    let nudge = [1, 1, -1, -1, 10, 1 << 8, 1 << 16, 1 << 32, 1 << 64][dice.below(9)];
    **digits = (number + nudge).to_string().into_bytes();
    String::from_utf8(runs.concat()).ok()
}

/// The same lines, with each case's seconds counted afresh and their total in its header.
pub(super) fn renumbered(text: &str) -> String {
    let case = |case: &str| {
        let (mut seconds, total) = (0, case.matches("s:").count());
        let line = |line: &str| match (line.split_once("s:"), line.split_once(" seconds")) {
            (Some((_, act)), _) => {
                seconds += 1;
                format!("{seconds}s:{act}")
            }
            (_, Some((_, rest))) => format!("It takes {total} seconds{rest}"),
            _ => line.to_owned(),
        };
        case.split_inclusive('\n').map(line).collect::<String>()
    };
    text.split_inclusive("FINISH\n").map(case).collect()
}

impl TextChange {
    pub fn apply(self, text: &mut String, dice: &mut Dice) {
        let scrap = SCRAPS.split('|').nth(dice.below(SCRAPS.split('|').count())).unwrap_or_default();
        let at = text.floor_char_boundary(dice.below(text.len()));
        let character = at..text.ceil_char_boundary(at + 1);
        match self {
            Self::Insert => text.insert_str(at, scrap),
            Self::Delete => text.replace_range(character, ""),
            Self::Replace => text.replace_range(character, scrap),
            Self::Truncate => text.truncate([at, text.trim_end().len()][dice.below(2)]),
            Self::Prepend => text.insert_str(0, scrap),
            Self::Append => text.push_str(scrap),
            Self::Pad => {
                let end = text[at..].find('\n').map_or(text.len(), |length| at + length);
                text.insert_str(end, &(" ".repeat(dice.below(300)) + [scrap, ""][dice.below(2)]));
            }
            Self::CrLf => *text = text.replace('\n', "\r\n"),
        }
    }
}
