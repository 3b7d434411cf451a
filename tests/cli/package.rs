//! `ignatius package`. The hosts' own tools judge the packages in `.ci/hosts`.

use crate::{Folder, SAMPLE_IN, SAMPLE_OUT};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

const NOBODY: u32 = 65_534;

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

/// A script of the package, as a user who does not own its files would run it. Only root can become
/// another user, so for anyone else a `chmod` on the path refuses the files that were unpacked.
fn as_another_user(folder: &Folder, script: &str) -> Command {
    let mut command = Command::new(folder.path().join(script));
    command.current_dir(folder.path());
    if folder.path().metadata().unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    } else {
        command.env("PATH", format!("{}/bin:/usr/bin:/bin", folder.path().display()));
    }
    command
}

/// Unpacks the output validator as DOMjudge does: into one folder that anyone may write in, with
/// only `build` and `run` executable.
fn unpack_validator(folder: &Folder, files: &[(String, Vec<u8>)]) {
    let refusing_chmod = "#!/bin/sh\nfor word; do case ${word##*/} in build|run|ignatius) exit 1; esac; done\nexec /bin/chmod \"$@\"\n";
    for (name, mode) in [("", 0o755), ("bin", 0o755), ("validator", 0o777), ("feedback", 0o777)] {
        fs::create_dir_all(folder.path().join(name)).unwrap();
        set_mode(&folder.path().join(name), mode);
    }
    let put = |path: String, bytes: &[u8], is_executable: bool| {
        // A child writes it, because a file that this process has open cannot be run by another test's.
        folder.feed(&format!("cat > {path}"), bytes).assert(0, "");
        set_mode(&folder.path().join(path), if is_executable { 0o755 } else { 0o644 });
    };
    put("bin/chmod".to_owned(), refusing_chmod.as_bytes(), true);
    for (path, bytes) in files.iter().filter(|(path, _)| path.starts_with("output_validators/")) {
        let name = path.rsplit('/').next().unwrap();
        put(format!("validator/{name}"), bytes, matches!(name, "build" | "run"));
    }
}

#[test]
fn the_default_zip_works_as_domjudge_treats_it() {
    let folder = Folder::new().with("wrong", SAMPLE_OUT.replace("13 seconds", "12 seconds"));
    folder.run("ignatius package hdu1026.zip && chmod a+r in out").assert(0, "");
    let mut zip = zip::ZipArchive::new(File::open(folder.path().join("hdu1026.zip")).unwrap()).unwrap();
    let mut files = Vec::new();
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        files.push((String::from_utf8(file.name_raw().to_vec()).unwrap(), bytes));
    }
    let text = |path: &str| str::from_utf8(&files.iter().find(|file| file.0 == path).expect(path).1).unwrap();

    // DOMjudge looks for each of these at the zip's root.
    assert!(text("problem.yaml").contains("\nvalidation: custom\n"));
    assert_eq!((text(".timelimit"), text("domjudge-problem.ini")), ("1\n", "timelimit = 1\n"));
    assert_eq!((text("data/sample/sample.in"), text("data/sample/sample.ans")), (SAMPLE_IN, SAMPLE_OUT));
    let (page, tex) = (text("problem.html"), text("problem_statement/problem.en.tex"));
    assert!(page.contains(SAMPLE_IN) && page.contains("<code>7s:(1,3)-&gt;(1,4)</code>"), "{page}");
    assert!(
        tex.contains("\\section*{Input}") && !tex.contains(['$', '%', '&', '#', '_', '^', '~', '`']),
        "{tex}"
    );
    assert!([page, tex].iter().all(|statement| statement.contains("Any fastest route is accepted.")));

    unpack_validator(&folder, &files);
    assert!(as_another_user(&folder, "validator/build").status().unwrap().success());
    for (output, code, message) in [("out", 42, "3 cases"), ("wrong", 43, "the header says 12")] {
        let mut run = as_another_user(&folder, "validator/run");
        run.args(["in", "out", "feedback/"]).stdin(File::open(folder.path().join(output)).unwrap());
        assert_eq!(run.output().unwrap().status.code(), Some(code));
        assert!(folder.read("feedback/judgemessage.txt").contains(message));
    }
}

#[test]
fn a_packages_own_validators_accept_its_tests() {
    let folder = Folder::new();
    folder.run("ignatius package --format 2025-09 'a b/hdu1026'").assert(0, "");
    let data = fs::read_dir(folder.path().join("a b/hdu1026/data/secret")).unwrap();
    let answers: Vec<_> =
        data.map(|file| file.unwrap().path()).filter(|path| path.extension().unwrap() == "ans").collect();
    assert!(answers.len() > 10);
    for answer in answers {
        assert!(answer.metadata().unwrap().len() < 4 << 20);
        let [input, answer] =
            [answer.with_extension("in"), answer].map(|path| format!("'{}'", path.display()));
        folder.run(&format!("'a b/hdu1026/input_validators/ignatius/run' < {input}")).assert(42, "ok");
        folder
            .run(&format!("'a b/hdu1026/output_validator/run' {input} {answer} . < {answer}"))
            .assert(42, "ok");
    }
}
