//! Reads the lists of test programs. Each program is a base from `right/` with some flags.
//!
//! An entry is a line `NAME BASE`, and then indented lines that each open with one of these words:
//!
//! | Word | Meaning |
//! |---|---|
//! | `flag` | `NAME` or `NAME=VALUE`, which is written into the copy of the base |
//! | `verdict` | the verdict is one of these; undefined behaviour may earn any |
//! | `shrinks` | the sizes of the mazes in the shrunk input |
//! | `cause` | the kinds of cause that are right; any other is a wrong lead |
//! | `line` | the report gives a line of the source that has this text |
//! | `says` | the message, a remark or a warning has this text |
//! | `times` | the report says that the times are `right`, or `wrong` |
//! | `needs` | only a build with these flags is wrong |
//! | `hidden` | an optimised build may be right on every input |

use std::fs;
use std::path::{Path, PathBuf};

pub fn here(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Entry {
    pub name: String,
    base: String,
    /// Each indented line, as its first word and the rest.
    lines: Vec<(String, String)>,
}

/// The entries of a list. If `ONLY` is set, only those whose names it has, between commas.
pub fn read(list: &str) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let text = fs::read_to_string(here("tests/programs").join(list)).unwrap();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (word, rest) = line.trim_start().split_once(' ').unwrap();
        if line.starts_with(' ') {
            assert!(
                ["flag", "verdict", "shrinks", "cause", "line", "says", "times", "needs", "hidden"]
                    .contains(&word),
                "{line}"
            );
            entries.last_mut().unwrap().lines.push((word.into(), rest.into()));
        } else {
            entries.push(Entry { name: word.into(), base: rest.into(), lines: Vec::new() });
        }
    }
    if let Ok(only) = std::env::var("ONLY") {
        entries.retain(|entry| only.split(',').any(|name| name == entry.name));
    }
    entries
}

impl Entry {
    /// The rest of each line that opens with this word.
    pub fn values(&self, word: &str) -> Vec<&str> {
        self.lines.iter().filter(|(first, _)| first == word).map(|(_, rest)| rest.as_str()).collect()
    }

    pub fn ending(&self) -> &str {
        self.base.rsplit('.').next().unwrap()
    }

    pub fn source(&self) -> String {
        let base = fs::read_to_string(here("tests/programs/right").join(&self.base)).unwrap();
        let flags = self.values("flag");
        match self.ending() {
            "c" | "cpp" => flags
                .iter()
                .map(|flag| format!("#define {}\n", flag.replacen('=', " ", 1)))
                .chain([base])
                .collect(),
            _ => base.replace("FLAGS = \"\"", &format!("FLAGS = \"{}\"", flags.join(" "))),
        }
    }

    /// Writes the program into a folder. A Java file must keep the name of its class.
    pub fn write(&self, folder: &Path) -> PathBuf {
        let name = if self.ending() == "java" {
            self.base.clone()
        } else {
            format!("{}.{}", self.name, self.ending())
        };
        fs::write(folder.join(&name), self.source()).unwrap();
        folder.join(name)
    }
}
