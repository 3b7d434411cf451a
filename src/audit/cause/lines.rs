//! Reads an output leniently, for what its author meant. No verdict rests on this.

use std::fmt;

pub(super) type Place = [i64; 2];

/// `Display` gives the one right spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Header { seconds: i64 },
    GiveUp,
    Step { second: i64, from: Place, to: Place },
    Fight { second: i64, at: Place },
    Finish,
    Other(String),
}

impl Line {
    /// Goes by a line's words and numbers, whatever lies between them.
    pub fn read(text: &str) -> Self {
        let letters: String =
            text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect();
        let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
        let numbers: Vec<i64> = words.filter_map(|word| word.trim_end_matches('-').parse().ok()).collect();
        match numbers[..] {
            [seconds] if letters.contains("take") || letters.contains("position") => Self::Header { seconds },
            [] if letters.starts_with("god") || letters.contains("poorhero") => Self::GiveUp,
            [] if letters.starts_with("fin") && letters.len() <= 8 => Self::Finish,
            [second, row, col] if letters.starts_with("sfi") => Self::Fight { second, at: [row, col] },
            [second, a, b, c, d] if letters == "s" => Self::Step { second, from: [a, b], to: [c, d] },
            _ => Self::Other(text.to_owned()),
        }
    }

    pub fn opens_case(&self) -> bool {
        matches!(self, Self::Header { .. } | Self::GiveUp)
    }

    pub fn steps_below_zero(&self) -> bool {
        matches!(self, Self::Step { from: [(0..), (0..)], to: [-1, _] | [_, -1], .. })
    }

    pub fn second(&mut self) -> Option<&mut i64> {
        match self {
            Self::Step { second, .. } | Self::Fight { second, .. } => Some(second),
            _ => None,
        }
    }

    pub fn places(&mut self) -> Vec<&mut Place> {
        match self {
            Self::Step { from, to, .. } => vec![from, to],
            Self::Fight { at, .. } => vec![at],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header { seconds } => {
                write!(f, "It takes {seconds} seconds to reach the target position, let me show you the way.")
            }
            Self::GiveUp => write!(f, "God please help our poor hero."),
            Self::Step { second, from: [a, b], to: [c, d] } => write!(f, "{second}s:({a},{b})->({c},{d})"),
            Self::Fight { second, at: [row, col] } => write!(f, "{second}s:FIGHT AT ({row},{col})"),
            Self::Finish => write!(f, "FINISH"),
            Self::Other(text) => write!(f, "{text}"),
        }
    }
}

/// The lines that answer one maze.
#[derive(Clone, Default)]
pub(super) struct Case {
    pub lines: Vec<Line>,
    /// The first line that is misspelt, and its right spelling.
    pub misspelt: Option<(String, String)>,
}

impl Case {
    /// The time that it claims, with `None` for no route.
    pub fn seconds(&self) -> Option<i64> {
        self.lines
            .iter()
            .find_map(|line| if let Line::Header { seconds } = line { Some(*seconds) } else { None })
    }

    pub fn steps(&self) -> usize {
        self.lines.iter().filter(|line| matches!(line, Line::Step { .. })).count()
    }
}

/// Cuts an output into cases, each with one header or one giving up.
pub(super) fn cases(output: &[u8]) -> Vec<Case> {
    let mut cases = vec![Case::default()];
    let (mut is_open, mut is_finished) = (false, false);
    for whole in String::from_utf8_lossy(output).lines().map(str::trim_end) {
        // A prompt has no line feed, so it runs into the first line of the answer.
        let start = ["It takes", "God please"].iter().find_map(|opening| whole.find(opening)).unwrap_or(0);
        let (prompt, text) = whole.split_at(start);
        for text in [prompt].into_iter().filter(|prompt| !prompt.is_empty()).chain([text]) {
            let mut line = Line::read(text);
            if is_open && (line.opens_case() || (is_finished && line.second().is_some())) {
                cases.push(Case::default());
                (is_open, is_finished) = (false, false);
            }
            (is_open, is_finished) = (is_open || line.opens_case(), is_finished || line == Line::Finish);
            let case = cases.last_mut().expect("there is one from the start");
            if case.misspelt.is_none() && line.to_string() != text {
                case.misspelt = Some((text.to_owned(), line.to_string()));
            }
            case.lines.push(line);
        }
    }
    cases.pop_if(|_| !is_open);
    cases
}
