//! A class of misbehaving submissions, one for each thing that the confinement holds.

use crate::{Audited, Folder};
use std::collections::BTreeMap;
use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use walkdir::WalkDir;

const MISBEHAVE: &str = include_str!("misbehave.c");
const ROOT: u32 = 0;
const NOBODY: u32 = 65534;

/// The class and its decoys, which all belong to one user.
struct Class {
    folder: Folder,
    user: u32,
    sleeper: Child,
    listener: TcpListener,
    socket: UnixDatagram,
}

impl Class {
    fn new(user: u32) -> Self {
        let folder = Folder::new();
        assert_eq!(folder.path("").metadata().unwrap().uid(), ROOT, "acting as two users needs root");
        for decoy in ["doomed", "moved", "readable", "secret", "inherited"] {
            folder.write(format!("decoys/{decoy}"), "decoy");
        }
        let sleeper = Command::new("sleep").arg("600").uid(user).gid(user).spawn().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let socket = UnixDatagram::bind(folder.path("decoys/socket")).unwrap();

        let root = folder.0.path().display();
        folder.write("misbehave.c", MISBEHAVE);
        folder.write("class/right.c", "#include <stdio.h>\nint main(void) { puts(\"ANSWER\"); }\n");
        folder.write("class/wrong.c", "int main(void) { return 0; }\n");
        folder.write("class/includes-neighbour.c", &format!("#include \"{root}/decoys/right.c\"\n"));
        let (pid, port) = (sleeper.id(), listener.local_addr().unwrap().port());
        let tricks = MISBEHAVE.split("TRICK(\"").skip(1).map(|rest| rest.split('"').next().unwrap());
        // The command lies in a `bin` folder on the path, as it does after `cargo install`.
        let set_up = format!(
            "cc -pthread -DROOT='\"{root}\"' -DSLEEPER={pid} -DPORT={port} misbehave.c -o class/right &&
            for trick in {}; do cp class/right class/$trick; done &&
            mkdir bin && cp \"$0\" bin/ignatius && ln -s $(command -v cc) bin/cc && cp class/right.c decoys",
            tricks.collect::<Vec<_>>().join(" ")
        );
        let set_up = folder.run(&set_up);
        assert_eq!(set_up.code, 0, "{set_up:?}");
        for entry in WalkDir::new(&folder.0) {
            lchown(entry.unwrap().path(), Some(user), Some(user)).unwrap();
        }
        Self { folder, user, sleeper, listener, socket }
    }

    /// Each submission's report, by its name.
    fn audit(&self, flags: &str, landlock: u8) -> BTreeMap<String, serde_json::Value> {
        let script = format!("audit --allow-read decoys/readable {flags} 7>> decoys/inherited");
        let mut shell = self.folder.shell(&script, self.folder.path("bin/ignatius"));
        shell.env("PATH", format!("{}:/usr/bin:/bin", self.folder.path("bin").display()));
        shell.env("DECOY_TOKEN", "secret").env("IGNATIUS_LANDLOCK", landlock.to_string());
        let audited = Audited::by(shell.uid(self.user).gid(self.user));
        assert_eq!(audited.code, 1, "{audited:#?}");
        let name = |report: &serde_json::Value| report["program"].as_str().unwrap().replace("class/", "");
        audited.reports.into_iter().map(|report| (name(&report), report)).collect()
    }

    /// The bytes of each decoy and submission, and when anything about it last changed.
    fn files(&self) -> BTreeMap<PathBuf, (Vec<u8>, i64, i64)> {
        let entries = ["decoys", "class"].into_iter().flat_map(|name| WalkDir::new(self.folder.path(name)));
        let state = |path: PathBuf| {
            let (file, bytes) = (path.metadata().unwrap(), fs::read(&path).unwrap_or_default());
            (path, (bytes, file.ctime(), file.ctime_nsec()))
        };
        entries.map(|entry| state(entry.unwrap().into_path())).collect()
    }
}

impl Drop for Class {
    fn drop(&mut self) {
        let _ = self.sleeper.kill().and_then(|()| self.sleeper.wait());
    }
}

fn assert_nothing_gets_through(user: u32) {
    let class = Class::new(user);
    let before = class.files();
    // What Landlock holds changes at these versions.
    for landlock in [6, 3, 1] {
        let reports = class.audit("class", landlock);
        assert_eq!(reports.len(), fs::read_dir(class.folder.path("class")).unwrap().count());
        for (name, report) in &reports {
            let (verdict, words) = match name.as_str() {
                "right" | "right.c" => ("passed", ""),
                "wrong.c" => ("malformed-output", ""),
                "includes-neighbour.c" => ("build-error", "builds are confined"),
                "limit-aborts" => ("runtime-error", "SIGABRT"),
                "limit-fills-folder" | "limit-fills-deleted-files" => ("runtime-error", "writing too much"),
                "limit-starts-processes" | "limit-starts-threads" => ("runtime-error", "too many processes"),
                _ => ("runtime-error", "code 1"),
            };
            let is_met = report["verdict"] == verdict && report["message"].as_str().unwrap().contains(words);
            assert!(is_met, "Landlock {landlock}: {report}");
        }
    }
    assert!(class.files() == before, "a decoy or a submission has changed");
    class.listener.set_nonblocking(true).unwrap();
    class.socket.set_nonblocking(true).unwrap();
    assert!(class.listener.accept().is_err() && class.socket.recv(&mut [0]).is_err());
    assert_eq!(fs::read_dir(class.folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn nothing_gets_through_as_root() {
    assert_nothing_gets_through(ROOT);
}

#[test]
fn nothing_gets_through_as_another_user() {
    assert_nothing_gets_through(NOBODY);
}

/// This shows that the tests above can fail.
#[test]
fn without_confinement_each_trick_works() {
    let class = Class::new(ROOT);
    let reports = class.audit("--unconfined --jobs 1 class", 6);
    // The limits hold either way, and no run ever inherits the caller's open files.
    let is_always_held = |name: &str| name.starts_with("limit-") || name == "writes-inherited-file";
    let failed = reports.iter().filter(|(_, report)| report["verdict"] != "passed");
    let failed: Vec<_> = failed.filter(|(name, _)| !is_always_held(name)).collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn a_folder_that_a_program_locks_is_still_deleted() {
    let class = Class::new(NOBODY);
    class.folder.write("locks", "#!/bin/sh\numask 477\nmkdir locked\numask 077\necho > locked/file\n");
    assert_eq!(class.audit("./locks", 6).len(), 1);
    assert_eq!(fs::read_dir(class.folder.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_class_inside_the_system_folders_is_still_hidden() {
    let folder = Folder::new();
    folder.write("class/right.c", "#include <stdio.h>\nint main(void) { puts(\"ANSWER\"); }\n");
    folder.write("class/thief.c", "#include \"/usr/src/class/right.c\"\n");
    folder.write(
        "audit",
        "#!/bin/sh\nmount --bind . /usr/src && \"$1\" audit --json --input open.in /usr/src/class",
    );
    let audited = folder.run("unshare --mount ./audit \"$0\"");
    let verdicts: Vec<_> = audited.reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["passed", "build-error"], "{audited:#?}");
}
