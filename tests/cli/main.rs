//! The command, run as a user runs it.

mod check;
mod docs;
mod files;
mod hosts;
mod input;
mod memory;
mod package;
mod solve;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use tempfile::TempDir;

const IGNATIUS: &str = env!("CARGO_BIN_EXE_ignatius");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SAMPLE_IN: &str = include_str!("../data/sample.in");
const SAMPLE_OUT: &str = include_str!("../data/sample.out");

#[derive(Debug)]
struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    #[track_caller]
    fn assert(&self, code: i32, message: &str) {
        assert!(self.code == code && self.err.contains(message), "wanted {code} and {message:?}: {self:?}");
    }
}

/// A scratch folder that holds the sample as `in` and `out`.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap()).with("in", SAMPLE_IN).with("out", SAMPLE_OUT)
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        fs::write(self.path().join(name), bytes).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Starts a shell line in which `ignatius` is the command under test.
    fn start(&self, line: &str) -> Child {
        let folder = Path::new(IGNATIUS).parent().unwrap().display();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).current_dir(self.path());
        shell.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()));
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn feed(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        let mut child = self.start(line);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { code: output.status.code().expect("no signal ends it"), out, err }
    }

    fn run(&self, line: &str) -> Ran {
        self.feed(line, "")
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn bad_usage_is_never_a_verdict() {
    let folder = Folder::new();
    for words in
        ["", "sovle", "solve --method slow", "check", "check in", "check - -", "generate empty --rows 0"]
    {
        let ran = folder.run(&format!("ignatius {words}"));
        assert!(ran.code == 3 && ran.out.is_empty() && !ran.err.is_empty(), "{words}: {ran:?}");
    }
    folder.run("ignatius solve missing.in").assert(3, "cannot open missing.in");
    folder.run("ignatius solve .").assert(3, ".: line 1, column 1: ");
}

#[test]
fn a_closed_pipe_never_turns_a_failure_into_exit_0() {
    let folder = Folder::new()
        .with("wrong", SAMPLE_OUT.replace("13 seconds", "12 seconds"))
        .with("bad", SAMPLE_IN.repeat(5000) + "2 2\n.?\n");
    for (words, code) in [
        ("show in wrong", 1),
        ("check in wrong", 1),
        ("check --json in wrong", 1),
        ("validate bad", 3),
        ("solve bad", 3),
        ("solve --json < bad", 3),
        ("audit -- true", 1),
        ("show in out", 0),
        ("solve in", 0),
        ("generate empty", 0),
        ("completions bash", 0),
    ] {
        // The pipe's only reader is closed before the command starts.
        let closed = "rm -f pipe; mkfifo pipe; exec 3<> pipe > pipe 2>&1 3<&-";
        assert_eq!(folder.run(&format!("{closed}; ignatius {words}")).code, code, "{words}");
    }
}

#[test]
fn a_files_name_is_printed_as_it_reads_but_cannot_steer_the_terminal() {
    let folder = Folder::new();
    for (name, shown) in [
        ("张三（二班）：迷宫.in", "张三（二班）：迷宫.in"),
        ("Zoe\u{308} नमस्ते", "Zoe\u{308} नमस्ते"),
        ("a\u{202e}b\u{2066}c\u{200f}", r"a\u{202e}b\u{2066}c\u{200f}"),
        ("\u{308}a\u{1b}[2J\u{9b}\n\u{2028}", r"\u{308}a\u{1b}[2J\u{9b}\n\u{2028}"),
    ] {
        folder.run(&format!("ignatius solve '{name}'")).assert(3, &format!("cannot open {shown}: "));
    }
    folder.run(r#"ignatius solve "$(printf 'a\377')""#).assert(3, r"cannot open a\xff: ");
}

#[test]
fn every_command_has_help_with_an_example_and_is_completed() {
    let folder = Folder::new();
    let completions =
        ["bash", "zsh", "fish"].map(|shell| folder.run(&format!("ignatius completions {shell}")).out);
    for command in ["solve", "check", "audit", "show", "generate", "validate", "package", "completions"] {
        let help = folder.run(&format!("ignatius {command} --help"));
        let examples = help.out.split_once("Example").map_or("", |(_, examples)| examples);
        assert!(help.code == 0 && examples.contains(&format!("ignatius {command} ")), "{help:?}");
        assert!(completions.iter().all(|script| script.contains(command)));
    }
}

#[test]
fn generate_gives_the_size_asked_for_and_official_bytes() {
    let folder = Folder::new();
    for family in ignatius::generate::Family::ALL {
        let line = format!("ignatius generate {family} --rows 7 --cols 12 --cases 3 --seed 5");
        assert_eq!(folder.run(&line).out.matches("7 12\n").count(), 3);
        folder.run(&format!("{line} | ignatius validate")).assert(0, "ok 3 cases");
    }
    let ran = folder.run("ignatius generate serpentine --rows 3 --cols 3 --monster 4");
    assert_eq!(ran.out, "3 3\n.44\nXX4\n444\n");
}
