//! No command loses a file: each is written whole or not at all, over nothing but our own.

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT};

/// After this a write past 512 bytes fails, as it does on a full disk.
const FULL_DISK: &str = "ulimit -f 1";

#[test]
fn a_report_replaces_nobodys_work() {
    let accepted = "3 cases: well formed, legal and fastest\n";
    for work in [
        SAMPLE_IN,
        SAMPLE_OUT,
        &format!("Case 1:\n{SAMPLE_OUT}"),
        &format!("case 1, line 1:\n{SAMPLE_OUT}"),
        "Enter the maze: ",
        "int main() {}\n",
        "\n",
        &format!("{accepted}my notes on that run\n"),
    ] {
        let folder = Folder::new().with("work", work);
        folder.run("ignatius check in out out work").assert(3, "it is left as it is");
        assert_eq!(folder.read("work"), work);
    }
    let folder = Folder::new().with("empty", "");
    folder.run("ignatius check in empty out ./empty").assert(3, "it is left as it is");
    assert_eq!(folder.read("empty"), "");
}

#[test]
fn a_host_may_reuse_one_report_file() {
    let folder =
        Folder::new().with("wrong", SAMPLE_OUT.replace("13 seconds", "12 seconds")).with("report", "");
    for flag in ["", "-appes", ""] {
        for (files, code) in
            [("out out", 0), ("wrong out", 1), ("in out", 2), ("nil out", 2), ("out wrong", 3)]
        {
            let ran = folder.run(&format!("ignatius check in {files} report {flag}"));
            assert!(ran.code == code && !ran.err.contains("cannot write"), "{ran:?}");
            let end_of_line = ran.err.lines().next().unwrap().rsplit(": ").next().unwrap();
            assert!(folder.read("report").contains(end_of_line), "{ran:?}");
        }
    }
}

#[test]
fn a_report_may_be_a_device_a_pipe_a_link_or_a_file_held_open() {
    let check = "ignatius check in out out";
    Folder::new().run(&format!("{check} /dev/null && test -c /dev/null")).assert(0, "ok");
    for line in [
        format!("{check} /dev/stdout"),
        format!("{check} /dev/stdout > log && cat log"),
        format!("mkfifo pipe; cat pipe & {check} pipe && test -p pipe"),
        format!("ignatius check in in out old; ln -s old link; {check} link && test -L link && cat old"),
        format!(": > held; exec 3< held; {check} held && cat <&3"),
    ] {
        let ran = Folder::new().run(&line);
        assert_eq!((ran.code, &*ran.out), (0, "3 cases: well formed, legal and fastest\n"), "{line}");
    }
}

#[test]
fn a_full_disk_keeps_the_old_report() {
    let folder = Folder::new();
    folder.run("ignatius check in out out report").assert(0, "ok");
    folder.run("ulimit -f 0; ignatius check in in out report").assert(3, "cannot write the report");
    assert!(folder.read("report").starts_with("3 cases"));
}

#[test]
fn a_full_disk_keeps_the_old_drawing_and_leaves_nothing_in_the_way() {
    let folder = Folder::new().with("empty.svg", "");
    folder.run("ignatius show in --svg old.svg && chmod 640 old.svg").assert(0, "");
    let old = folder.read("old.svg");
    let draw = |name: &str| format!("ignatius show in --case 2 --svg {name}.svg");
    for name in ["old", "new", "empty"] {
        folder.run(&format!("{FULL_DISK}; {}", draw(name))).assert(3, "cannot write");
    }
    assert_eq!([folder.read("old.svg"), folder.read("empty.svg")], [old, String::new()]);
    assert_eq!(folder.run("ls -A").out, "empty.svg\nin\nold.svg\nout\n");
    for name in ["old", "new", "empty"] {
        folder.run(&draw(name)).assert(0, "");
        assert!(folder.read(&format!("{name}.svg")).contains("Case 2 of 3"));
    }
    assert!(folder.run("ls -l old.svg").out.starts_with("-rw-r-----"));
}

#[test]
fn a_package_is_whole_or_absent() {
    let folder = Folder::new().with("used.zip", "mine");
    folder.run("mkdir used && touch used/.keep && ignatius package used").assert(3, "it is not empty");
    folder.run("ignatius package used.zip").assert(3, "it is left as it is");
    folder.run("ignatius package hdu-1026").assert(3, "lower-case letters and digits");
    folder.run("ignatius package in").assert(3, "Not a directory");
    folder.run(&format!("{FULL_DISK}; ignatius package cut")).assert(3, "cannot write the package");
    assert_eq!(folder.run("ls -A . used").out, ".:\nin\nout\nused\nused.zip\n\nused:\n.keep\n");
}

#[test]
fn a_killed_package_does_not_block_the_next() {
    let folder = Folder::new();
    folder.run("mkdir place && mkdir place/empty").assert(0, "");
    for (place, name) in [("place", "fresh"), ("place/empty", ".")] {
        // It is killed as soon as it has begun to write.
        let killed = format!(
            "cd {place}; before=$(ls -A); ignatius package {name} &
             while [ \"$(ls -A)\" = \"$before\" ] && kill -0 $!; do :; done; kill -9 $!; wait"
        );
        folder.run(&killed);
        let finish = format!("test -f {name}/problem.yaml || ignatius package {name}");
        let whole = format!("test -f {name}/data/sample/sample.in && test -f {name}/problem.yaml");
        folder.run(&format!("cd {place} && ({finish}) && {whole}")).assert(0, "");
    }
    assert_eq!(folder.run("ls -A place").out, "empty\nfresh\n");
}
