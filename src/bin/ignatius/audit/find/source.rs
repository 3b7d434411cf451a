//! Skims a source for its entry point and for the other files that it needs.
//!
//! This is pattern matching and not parsing. It only chooses what the compiler is shown.

use super::names;
use ignatius::process::Language;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The builder refuses a larger source, so the rest of one does not matter.
const MOST_BYTES: u64 = 16 << 20;

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($text).expect("the pattern is valid"));
        &*PATTERN
    }};
}

#[derive(Default)]
pub struct Outline {
    /// Whether running could start here.
    pub has_entry_point: bool,
    /// Whether it could be a whole solution. A Python module that never reads the input could not.
    pub is_program: bool,
    /// The files that it names, relative to its folder. Many do not exist, such as `stdio.h`.
    pub named_files: Vec<PathBuf>,
    /// The functions, variables and classes that it defines, in C, C++ and Java.
    pub defined: BTreeSet<String>,
    /// Those that it may expect some other file to define.
    pub wanted: BTreeSet<String>,
}

impl Outline {
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let text = decode(&bytes);
        Ok(match Language::of_source(path) {
            Some(Language::C | Language::Cpp) => c(&text),
            Some(Language::Java) => java(&text),
            Some(Language::Python) => python(&text),
            Some(Language::Rust) => rust(&text, path),
            None if names::is_header(path) => Self { is_program: false, ..c(&text) },
            None => Self::default(),
        })
    }
}

/// Follows a byte order mark. Text in GBK keeps its ASCII, which is all that the patterns look at.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// The first group of each match.
fn captures<'a>(pattern: &'a Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    pattern.captures_iter(text).filter_map(|found| Some(found.iter().skip(1).flatten().next()?.as_str()))
}

/// The text of C, C++, Java or Rust without its comments, and the same without its strings too.
fn strip(text: &str) -> (String, String) {
    let comment_or_literal =
        pattern!(r#"//.*|(?s:/\*.*?(?:\*/|\z))|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')"#);
    let with_strings = comment_or_literal.replace_all(text, "$1 ").into_owned();
    let code = comment_or_literal.replace_all(&with_strings, " ").into_owned();
    (with_strings, code)
}

fn c(text: &str) -> Outline {
    let (with_strings, code) = strip(text);
    let quoted = captures(pattern!(r#"#\s*include\s*"([^"\n]+)""#), &with_strings);
    // `<queue>` must not match a compiled program called `queue`.
    let bracketed = captures(pattern!(r"#\s*include\s*<([^>\n]+)>"), &with_strings)
        .filter(|name| names::is_header(name.as_ref()));
    let functions = captures(pattern!(r"(\w+)\s*\([^;{}]*\)[\s\w]*\{"), &code);
    let globals = captures(pattern!(r"(?m)^(\w[^;(){}=\n]*)[;=]"), &code)
        .filter(|declaration| !declaration.starts_with("extern"))
        .flat_map(words);
    let prototypes = captures(pattern!(r"(?m)^\w[\w:<>, \t]*[ \t*&]+(\w+)\s*\([^;{}]*\)\s*;"), &code);
    let externs = captures(pattern!(r"\bextern\s[^;(){}\[]*\b(\w+)\s*[;\[]"), &code);
    let has_entry_point = pattern!(r"\b(?:_t)?main\s*\(").is_match(&code);
    Outline {
        has_entry_point,
        is_program: has_entry_point,
        named_files: quoted.chain(bracketed).map(PathBuf::from).collect(),
        defined: functions.chain(globals).map(str::to_owned).collect(),
        wanted: prototypes.chain(externs).map(str::to_owned).collect(),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

fn java(text: &str) -> Outline {
    let (_, code) = strip(text);
    let classes = captures(pattern!(r"\b(?:class|enum|interface|record)\s+(\w+)"), &code);
    let defined: BTreeSet<String> = classes.map(str::to_owned).collect();
    let wanted: BTreeSet<String> =
        words(&code).filter(|word| !defined.contains(*word)).map(str::to_owned).collect();
    // By custom only a class has a capital, and a variable must not draw in a file of its name.
    let capitalised = wanted.iter().filter(|word| word.starts_with(char::is_uppercase));
    let has_entry_point = pattern!(r"\bvoid\s+main\s*\(").is_match(&code);
    Outline {
        has_entry_point,
        is_program: has_entry_point,
        named_files: capitalised.map(|class| format!("{class}.java").into()).collect(),
        defined,
        wanted,
    }
}

fn python(text: &str) -> Outline {
    let comment_or_string =
        pattern!(r#"#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#);
    let code = comment_or_string.replace_all(text, "''").replace("\\\n", " ");
    let mut modules = Vec::new();
    let import = pattern!(r"(?:\bfrom[ \t]+([\w.]+)[ \t]+)?\bimport\b[ \t]*(\([^)]*\)|[^;\n]*)");
    for found in import.captures_iter(&code) {
        let package = found.get(1).map_or("", |package| package.as_str());
        let name = package.trim_start_matches('.');
        let up = "../".repeat((package.len() - name.len()).saturating_sub(1));
        for item in found[2].split(',').filter_map(|item| pattern!(r"[\w.]+|\*").find(item)) {
            let parts: Vec<_> =
                name.split('.').chain(item.as_str().split('.')).filter(|part| !part.is_empty()).collect();
            modules.extend((1..=parts.len()).map(|length| up.clone() + &parts[..length].join("/")));
        }
    }
    let statements = pattern!(r"(?m)^(?:(?:if|for|while|try|with|raise)\b|[\w.]+[ \t]*\()").find_iter(&code);
    let has_entry_point = statements.map(|found| found.as_str()).any(|start| !start.starts_with("sys.set"));
    let files_of = |module: &String| [format!("{module}.py").into(), format!("{module}/__init__.py").into()];
    Outline {
        has_entry_point,
        is_program: has_entry_point && pattern!(r"input\s*\(|\bstdin\b|\b(?:open|read)\(0").is_match(&code),
        named_files: modules.iter().flat_map(files_of).collect(),
        ..Outline::default()
    }
}

fn rust(text: &str, path: &Path) -> Outline {
    let (with_strings, code) = strip(text);
    // The modules of `maze.rs` are in the folder `maze`, unless `maze.rs` is the crate's root.
    let folders = [Path::new(path.file_stem().unwrap_or_default()), Path::new("")];
    let files_of = |module| {
        folders.map(|folder| [folder.join(format!("{module}.rs")), folder.join(module).join("mod.rs")])
    };
    let modules = captures(pattern!(r"\bmod\s+(\w+)\s*;"), &code).flat_map(files_of).flatten();
    let included = captures(pattern!(r#"(?:\binclude\w*!\s*\(|#\[path\s*=)\s*"([^"]+)""#), &with_strings);
    let has_entry_point = pattern!(r"\bfn\s+main\s*\(").is_match(&code);
    Outline {
        has_entry_point,
        is_program: has_entry_point,
        named_files: modules.chain(included.map(PathBuf::from)).collect(),
        ..Outline::default()
    }
}

/// The name under which to build a source that has none, if it is in a language that we build.
pub fn guess_file_name(text: &str) -> Option<&'static str> {
    let (with_strings, code) = strip(text);
    let other = pattern!(
        r"(?m)^\s*(?:package\s+main\s*$|using\s+System\b|fun\s+main\b)|\bconsole\.log\b|\brequire\("
    );
    let cpp = pattern!(r"#\s*include\s*<(?:\w+|bits/.*)>|\busing\s+namespace\b|::");
    let python = pattern!(
        r"(?m)^\s*(?:(?:def|while|for)\s.*:\s*$|import\s+[\w., ]+$|from\s+[\w.]+\s+import\s|print\()"
    );
    if other.is_match(&code) {
        None
    } else if pattern!(r"\bfn\s+main\s*\(").is_match(&code) {
        Some("pasted.rs")
    } else if pattern!(r"\bimport\s+java\.|\bSystem\.(?:in|out)\b|\bmain\s*\(\s*String\b").is_match(&code) {
        Some("Main.java")
    } else if pattern!(r#"(?m)^\s*#\s*include\s*[<"]|^[\w \t]*\bmain\s*\([^()]*\)\s*\{"#)
        .is_match(&with_strings)
    {
        Some(if cpp.is_match(&code) { "pasted.cpp" } else { "pasted.c" })
    } else {
        python.is_match(text).then_some("pasted.py")
    }
}
