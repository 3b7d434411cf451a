//! A folder in which to run the command.

use serde_json::Value;
use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub const IGNATIUS: &str = env!("CARGO_BIN_EXE_ignatius");
/// The flag that lets an audited program call `ignatius solve`.
pub const ALLOW_IGNATIUS: &str = concat!("--allow-read=", env!("CARGO_BIN_EXE_ignatius"));
pub const OPEN: &str = "2 2\n..\n..\n";
/// A script that says of every maze that it has no route.
pub const GIVES_UP: &str =
    "grep ' ' | while read _; do echo 'God please help our poor hero.'; echo FINISH; done";

pub struct Scratch(TempDir);

/// What a command that has ended left behind.
pub struct Finished {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code().unwrap(), stdout, stderr }
    }

    pub fn reports(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Scratch {
    /// It holds `open.in`, the smallest maze, and `tmp`, which is the command's temporary folder.
    pub fn new() -> Self {
        let scratch = Self(tempfile::tempdir().unwrap());
        scratch.write("open.in", OPEN);
        fs::create_dir(scratch.path("tmp")).unwrap();
        scratch
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        self.write_bytes(name, text.as_bytes());
    }

    pub fn write_bytes(&self, name: &str, bytes: &[u8]) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Shell text with paths in place of `$IGNATIUS` and of `$HERE`, which is this folder. A confined
    /// program cannot learn them from the environment.
    pub fn expand(&self, body: &str) -> String {
        let quoted = |path: &Path| format!("'{}'", path.to_str().unwrap().replace('\'', r"'\''"));
        body.replace("$IGNATIUS", &quoted(IGNATIUS.as_ref())).replace("$HERE", &quoted(self.0.path()))
    }

    /// Writes an executable script, whose text is [expanded](Self::expand). To call `$IGNATIUS`, it
    /// must be audited with [`ALLOW_IGNATIUS`].
    pub fn script(&self, name: &str, body: &str) {
        self.write(name, &format!("#!/bin/sh\n{}\n", self.expand(body)));
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    pub fn command(&self, program: &str, args: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.0).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.env_remove("COLUMNS").env("HERE", self.0.path()).env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn run(&self, args: &[&str]) -> Finished {
        Finished::of(&mut self.command(IGNATIUS, args))
    }

    /// Runs shell text, which is [expanded](Self::expand).
    pub fn shell(&self, text: &str) -> Finished {
        Finished::of(&mut self.command("sh", &["-c", &self.expand(text)]))
    }

    /// The report on a shell command, with these flags. Its text is [expanded](Self::expand), and it
    /// may call `$IGNATIUS`. To write in `$HERE`, it needs `--unconfined`.
    pub fn audit(&self, flags: &[&str], body: &str) -> Value {
        let finished = self.run(
            &[&["audit", "--json", ALLOW_IGNATIUS], flags, &["--", "sh", "-c", &self.expand(body)]].concat(),
        );
        finished.reports().pop().unwrap_or_else(|| panic!("{}", finished.stderr))
    }
}
