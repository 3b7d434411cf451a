//! Folders and zips: who gets a row, the table, and `--report`.

use crate::archive::{Files, gbk, zip};
use crate::scratch::{ALLOW_IGNATIUS, Finished, GIVES_UP, IGNATIUS, OPEN, Scratch};
use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use unicode_width::UnicodeWidthStr;
use zip::write::SimpleFileOptions;

const RIGHT: &str = "$IGNATIUS solve";

/// Audits on one maze, which is all that these tests need.
fn audit(scratch: &Scratch, args: &[&str]) -> Finished {
    scratch.run(&[&["audit", "--input=open.in", ALLOW_IGNATIUS], args].concat())
}

/// `STUDENT: VERDICT` for each row.
fn grades(run: &Finished) -> Vec<String> {
    let grade =
        |row: &serde_json::Value| ["student", "verdict"].map(|field| row[field].as_str().unwrap()).join(": ");
    run.reports().iter().map(grade).collect()
}

fn script(scratch: &Scratch, name: impl Into<Vec<u8>>, body: &str) -> (Vec<u8>, Vec<u8>) {
    (name.into(), format!("#!/bin/sh\n{}\n", scratch.expand(body)).into())
}

fn write_zip(scratch: &Scratch, name: &str, files: Files) {
    scratch.write_bytes(name, &zip(&files));
}

#[test]
fn each_entry_gets_a_row_in_order_whatever_the_jobs() {
    let scratch = Scratch::new();
    scratch.script("class/a", RIGHT);
    scratch.script("class/b/deep/run", GIVES_UP);
    scratch.script("class/b/CMakeFiles/a.out", RIGHT);
    scratch.write("class/c/main.cpp.txt", "int main() {}");
    scratch.write("class/d.docx", "essay");
    scratch.write("class/e/main.go", "package main");
    fs::create_dir(scratch.path("class/f")).unwrap();
    for stray in ["__MACOSX/._a.cpp", ".DS_Store", "README.md", "b-failure.in"] {
        scratch.write(&format!("class/{stray}"), "stray");
    }
    let run = audit(&scratch, &["--jobs=3", "--json", "class"]);
    let nothing = ["c", "d.docx", "e", "f"].map(|student| format!("{student}: no-program"));
    assert_eq!(
        grades(&run),
        [&["a: passed".to_owned(), "b: wrong-answer".to_owned()][..], &nothing].concat()
    );
    assert_eq!((run.code, run.stderr.matches("skipped class/").count()), (1, 4), "{}", run.stderr);
    assert_eq!(run.reports()[1]["program"], "class/b/deep/run");
    assert_eq!(audit(&scratch, &["--jobs=1", "--json", "class"]).stdout, run.stdout);

    let table = audit(&scratch, &["class"]).stdout;
    for part in ["found main.cpp.txt", "found d.docx", "-- COMMAND", "empty", "\n1 passed, 5 failed. A pass"]
    {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
fn independent_programs_get_a_row_each_and_the_totals_count_students() {
    let scratch = Scratch::new();
    scratch.script("class/a/first", RIGHT);
    scratch.script("class/a/second", GIVES_UP);
    scratch.script("class/b", RIGHT);
    let table = audit(&scratch, &["class", "--report=out"]).stdout;
    for part in ["a/first   passed", "a/second  wrong-answer", "1 passed, 1 failed.", "3 rows, 2 passed"] {
        assert!(table.contains(part), "{table}");
    }
    let sheet = scratch.read("out/grades.csv");
    assert!(sheet.lines().count() == 3 && sheet.contains("\na,wrong-answer,\"a/second: "), "{sheet}");
}

#[test]
fn a_saved_input_has_the_students_name_and_replays_from_a_zip() {
    let scratch = Scratch::new();
    let inner = zip(&vec![script(&scratch, "main", GIVES_UP)]);
    let files = vec![script(&scratch, "export/-a b/main", GIVES_UP), ("export/c.zip".into(), inner)];
    write_zip(&scratch, "class.zip", files);
    let rows = scratch.run(&["audit", "--json", "class.zip"]).reports();
    assert_eq!([&rows[0]["saved"], &rows[1]["saved"]], ["a_b-failure.in", "c-failure.in"]);
    assert_eq!(rows[1]["program"], "class.zip/export/c.zip/main");
    for row in rows {
        let replay = row["replay"].as_str().unwrap().replacen("ignatius audit", "$IGNATIUS audit --json", 1);
        assert_eq!(
            grades(&scratch.shell(&replay)),
            [format!("{}: wrong-answer", row["student"].as_str().unwrap())]
        );
    }
    assert_eq!(scratch.run(&["audit", "--only=nobody", "class.zip"]).code, 3);
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
}

#[test]
fn gbk_names_read_rightly_in_a_zip_and_in_a_folder() {
    let scratch = Scratch::new();
    // The first is also valid UTF-8, and the second ends with the byte of a backslash.
    let names = ["伟", "作業俓"];
    assert!(str::from_utf8(&gbk(names[0])).is_ok() && gbk(names[1]).ends_with(b"\\"));
    let files = names.map(|name| script(&scratch, gbk(&format!("{name}\\程序")), RIGHT));
    write_zip(&scratch, "gbk.zip", files.into());
    write_zip(&scratch, "utf8.zip", names.map(|name| script(&scratch, name, RIGHT)).into());
    for class in ["gbk.zip", "utf8.zip"] {
        assert_eq!(grades(&audit(&scratch, &["--json", class])), ["伟: passed", "作業俓: passed"]);
    }
    fs::create_dir_all(scratch.path("class").join(OsStr::from_bytes(&gbk("作业")))).unwrap();
    assert_eq!(grades(&audit(&scratch, &["--json", "class"])), ["作业: no-program"]);
}

#[test]
fn a_bad_zip_is_refused_for_its_student_alone() {
    let scratch = Scratch::new();
    let right = |name: &str| script(&scratch, name, RIGHT);
    let nested =
        |depth| (1..depth).fold(zip(&vec![right("main")]), |inner, _| zip(&vec![("a.zip".into(), inner)]));
    let outside = scratch.path("escaped").to_str().unwrap().to_owned();
    let many: Files = (0..=2000).map(|number| (number.to_string().into(), Vec::new())).collect();
    write_zip(
        &scratch,
        "class.zip",
        vec![
            ("absolute.zip".into(), zip(&vec![right(&outside)])),
            right("climbs/main"),
            right("climbs/../good/other"),
            ("cut.zip".into(), nested(1)[..40].to_vec()),
            right(&format!("folders/{}main", "a/".repeat(40))),
            right("good/main"),
            ("good/target/big".into(), vec![0; 65 << 20]),
            ("huge/data".into(), vec![0; 65 << 20]),
            ("many.zip".into(), zip(&many)),
            ("nested 3.zip".into(), nested(3)),
            ("nested 4.zip".into(), nested(4)),
            right("twice/a"),
            right("twice/a/b"),
            ("windows.zip".into(), zip(&vec![right(r"..\..\..\escaped")])),
        ],
    );
    let rows = audit(&scratch, &["--json", "class.zip"]).reports();
    let expected = [
        ("refused", "leads out"),
        ("refused", "leads out"),
        ("refused", "cannot be unpacked"),
        ("refused", "32 deep"),
        ("passed", ""),
        ("refused", "64 MiB"),
        ("refused", "2000 files"),
        ("passed", ""),
        ("refused", "3 deep"),
        ("refused", "cannot be unpacked"),
        ("refused", "leads out"),
    ];
    assert_eq!(rows.len(), expected.len(), "{rows:?}");
    for (row, (verdict, says)) in rows.iter().zip(expected) {
        assert!(row["verdict"] == verdict && row["message"].as_str().unwrap().contains(says), "{row}");
    }
    assert!(!scratch.path("escaped").exists());
}

#[test]
fn a_link_never_leads_to_a_neighbour() {
    let scratch = Scratch::new();
    scratch.script("class/a/main", RIGHT);
    symlink("a/main", scratch.path("class/b")).unwrap();
    fs::create_dir(scratch.path("class/c")).unwrap();
    symlink("../a", scratch.path("class/c/folder")).unwrap();
    symlink("../a/main", scratch.path("class/c/main")).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("out", scratch.path("class/a").display(), SimpleFileOptions::default()).unwrap();
    writer.start_file("out/planted", SimpleFileOptions::default()).unwrap();
    writer.write_all(b"planted").unwrap();
    scratch.write_bytes("class/d.zip", &writer.finish().unwrap().into_inner());
    let run = audit(&scratch, &["--json", "class"]);
    assert_eq!(grades(&run), ["a: passed", "b: refused", "c: no-program", "d.zip: no-program"]);
    assert!(!scratch.path("class/a/planted").exists());
}

#[test]
fn an_unreadable_folder_is_never_a_silent_pass() {
    let scratch = Scratch::new();
    scratch.script("class/a", "printf 'It takes 2 seconds to reach the target position, let me show you the way.\\n1s:(0,0)->(0,1)\\n2s:(0,1)->(1,1)\\nFINISH\\n'");
    scratch.script("class/b/main", GIVES_UP);
    scratch.script("class/c/inner/main", GIVES_UP);
    let locked = ["class/b", "class/c/inner"].map(|name| scratch.path(name));
    let set_mode = |mode| {
        locked.iter().for_each(|path| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap())
    };
    // Root can read any folder, so root runs a copy of the command as nobody.
    assert_eq!(scratch.shell("cp $IGNATIUS ignatius && chmod -R a+rwX .").code, 0);
    let mut command = scratch.command("./ignatius", &["audit", "--input=open.in", "class"]);
    if scratch.path("class").metadata().unwrap().uid() == 0 {
        command.uid(65534).gid(65534);
    }
    set_mode(0);
    let run = Finished::of(&mut command);
    set_mode(0o755);
    assert_eq!(run.code, 3);
    assert!(run.stdout.contains("1 passed, 0 failed, 2 not judged"), "{}{}", run.stdout, run.stderr);
    assert!(run.stderr.contains("class/c: cannot read inner: Permission denied"), "{}", run.stderr);
}

#[test]
fn the_table_fits_the_width_and_its_replay_still_runs() {
    let scratch = Scratch::new();
    let long = "学号 2024 it's a long name_1234567_assignsubmission_file_".repeat(2);
    for name in ["a", "作业", &long] {
        scratch.script(&format!("class/{name}/main"), GIVES_UP);
    }
    let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
    let message =
        without_spaces(scratch.run(&["audit", "--json", "class"]).reports()[0]["message"].as_str().unwrap());
    for width in [30, 60, 100] {
        let mut command = scratch.command(IGNATIUS, &["audit", "class"]);
        let table = Finished::of(command.env("COLUMNS", width.to_string())).stdout;
        assert!(table.lines().all(|line| line.width() <= width), "{table}");
        assert_eq!(without_spaces(&table).matches(&message).count(), 3, "{table}");
        let replay = table.rsplit("replay: ignatius").next().unwrap().split("\n\n").next().unwrap();
        let again = scratch.shell(&format!("$IGNATIUS{replay}"));
        assert!(again.stdout.starts_with(&format!("{long}: wrong-answer")), "{table}{}", again.stderr);
    }
}

#[test]
fn in_the_report_a_students_text_stays_text() {
    let scratch = Scratch::new();
    let names = ["+1", "-1", "007", "<img src=x>", "=1+1", "@a", "Index", "a;=1", "a_=1", "作业, \"a\""];
    for name in names {
        let body = "echo '<script>out</script>'; echo '</pre><script>' >&2";
        scratch.script(&format!("class/{name}/main"), if name == "Index" { GIVES_UP } else { body });
    }
    assert_eq!(audit(&scratch, &["class", "--report=out"]).code, 1);
    let sheet = scratch.read("out/grades.csv");
    assert!(
        sheet.starts_with("\u{feff}student,verdict,") && sheet.matches("\r\n").count() == names.len() + 1
    );
    let lines: Vec<_> = csv::Reader::from_reader(sheet.as_bytes()).records().map(Result::unwrap).collect();
    let students: Vec<_> = lines.iter().map(|line| &line[0]).collect();
    assert_eq!(
        students,
        ["'+1", "'-1", "'007", names[3], "'=1+1", "'@a", "Index", "a;'=1", "a_=1", names[9]]
    );

    let index = scratch.read("out/index.html");
    assert!(index.contains("&lt;img src=x&gt;") && !index.contains("<img"));
    assert_eq!(fs::read_dir(scratch.path("out")).unwrap().count(), names.len() + 2);
    for line in &lines {
        let page = scratch.read(&format!("out/{}", &line[8]));
        assert!(
            index.contains(&format!("href=\"{}\"", &line[8])) && !line[8].eq_ignore_ascii_case("index.html")
        );
        assert!([&line[1], OPEN, "<svg"].iter().all(|part| page.contains(part)), "{page}");
        assert!(["<script", "<img", "href="].iter().all(|part| !page.contains(part)), "{page}");
    }
    assert!(scratch.read("out/007.html").contains("&lt;script&gt;out"));
}

#[test]
fn a_report_replaces_only_what_an_earlier_one_left() {
    let scratch = Scratch::new();
    scratch.script("class/a", GIVES_UP);
    let report = || audit(&scratch, &["class", "--report=class/out"]);
    assert_eq!(report().code, 1);
    scratch.script("class/a", RIGHT);
    assert_eq!(report().code, 0, "the report is no student");
    let sheet = scratch.read("class/out/grades.csv");
    assert!(sheet.contains("a,passed"));
    for (name, text) in [("grades.csv", sheet.replace("passed", "10 marks")), ("a.html", "mine".into())] {
        let (path, ours) = (format!("class/out/{name}"), scratch.read(&format!("class/out/{name}")));
        scratch.write(&path, &text);
        let run = report();
        assert_eq!((run.code, run.stdout.as_str(), scratch.read(&path)), (3, "", text));
        scratch.write(&path, &ours);
    }
}
