//! Builds, confines and runs real programs through the command. Each program need only answer the
//! open 2×2 maze. `.ci/run` installs the compilers that these tests need, and runs them as root.

mod confinement;
mod toolchains;

use serde_json::Value;
use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// The right output, as it is spelled inside a string literal of any of the languages.
const ANSWER: &str = r"It takes 2 seconds to reach the target position, let me show you the way.\n1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\nFINISH";

/// A folder that holds `open.in`, and `tmp` for the command's temporary files.
struct Folder(TempDir);

/// The exit code, the JSON reports and the standard error of an audit.
#[derive(Debug)]
struct Audited {
    code: i32,
    reports: Vec<Value>,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("open.in", "2 2\n..\n..\n");
        fs::create_dir(folder.path("tmp")).unwrap();
        folder
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file, with the right output in place of the word `ANSWER`. A script is executable.
    fn write(&self, name: impl AsRef<Path>, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text.replace("ANSWER", ANSWER)).unwrap();
        let mode = if text.starts_with("#!") { 0o755 } else { 0o644 };
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    /// A shell that runs `script` here. Its function `audit` audits on `open.in`.
    fn shell(&self, script: &str, ignatius: impl AsRef<OsStr>) -> Command {
        let audit = r#"audit() { "$0" audit --json --input open.in "$@"; }"#;
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(format!("{audit}\n{script}")).arg(ignatius);
        shell.current_dir(&self.0).env("TMPDIR", self.path("tmp"));
        shell
    }

    fn run(&self, script: &str) -> Audited {
        Audited::by(&mut self.shell(script, env!("CARGO_BIN_EXE_ignatius")))
    }
}

impl Audited {
    fn by(shell: &mut Command) -> Self {
        let output = shell.output().unwrap();
        let reports = serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap);
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        Self { code: output.status.code().unwrap(), reports: reports.collect(), stderr }
    }

    #[track_caller]
    fn assert_passed(&self) {
        assert!(self.code == 0 && !self.reports.is_empty(), "{self:#?}");
    }

    /// Asserts that there is no verdict, and that the message has these words.
    #[track_caller]
    fn assert_no_verdict(&self, words: &str) {
        let is_blamed = self.reports.iter().any(|report| report["verdict"] == "build-error");
        assert!(self.code == 3 && !is_blamed && self.stderr.contains(words), "{self:#?}");
    }
}
