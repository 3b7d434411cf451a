//! Grades a class of 30 in five languages, with the troubles that a course site's export has.
//!
//! To look at the class and its report, name a new folder in `KEEP_CLASS`.

#![cfg(feature = "cli")]

#[path = "../audit/archive.rs"]
mod archive;
mod grouping;
mod students;

use archive::Files;
use serde_json::Value;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};
use students::Student;

fn write_folder(folder: &Path, files: &Files) {
    for (name, bytes) in files {
        let path = folder.join(OsStr::from_bytes(name));
        if name.ends_with(b"/") {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
}

/// Audits `export`, which is in `home`, and holds each row, saved input and page to what `class` expects.
fn assert_graded(home: &Path, export: &str, class: &[Student]) {
    let (started, report) = (Instant::now(), format!("report of {export}"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_ignatius"));
    command.args(["audit", "--json", export, "--report", &report, "--save-in", &report]).current_dir(home);
    let output = command.output().unwrap();
    eprintln!("{export} took {:.1?}\n{}", started.elapsed(), String::from_utf8_lossy(&output.stderr));
    let rows: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
    let text = |row: &Value, field: &str| row[field].as_str().unwrap_or_default().to_owned();

    let graded: Vec<_> = rows.iter().map(|row| [text(row, "student"), text(row, "verdict")]).collect();
    let expected: Vec<_> = class.iter().map(|student| [student.name, student.verdict]).collect();
    assert_eq!(graded, expected, "{rows:#?}");
    assert_eq!(output.status.code(), Some(1));
    for (row, student) in rows.iter().zip(class) {
        assert!(text(row, "message").contains(student.says), "{row}");
        if let Some(input) = row["input"].as_str() {
            let (saved, number) = (text(row, "saved"), &student.name.trim_start_matches('=')[..2]);
            assert!(saved.contains(number), "{row}");
            assert_eq!(fs::read_to_string(home.join(saved)).unwrap(), input);
        }
    }

    let mut sheet = csv::Reader::from_path(home.join(&report).join("grades.csv")).unwrap();
    let lines: Vec<_> = sheet.records().map(Result::unwrap).collect();
    assert_eq!(lines.len(), class.len());
    for (line, student) in lines.iter().zip(class) {
        assert_eq!([&line[0], &line[1]], [&student.name.replace('=', "'="), student.verdict]);
        let page = fs::read_to_string(home.join(&report).join(&line[8])).unwrap();
        assert!(page.contains(student.verdict) && !page.contains("<script") && !page.contains("<b>markup"));
    }
    let index = fs::read_to_string(home.join(&report).join("index.html")).unwrap();
    assert!(index.contains("7 passed, 23 failed."), "{index}");
}

#[test]
#[ignore = "needs C, C++, Java and Python; `.ci/run` runs it"]
fn a_class_of_30_gets_30_right_rows_from_a_folder_and_from_a_zip() {
    let temporary = tempfile::tempdir().unwrap();
    let home = env::var_os("KEEP_CLASS").map_or(temporary.path().to_owned(), PathBuf::from);
    let mut class = students::class();
    class.sort_by_key(|student| student.name);
    assert_eq!(class.len(), 30);
    let mut files: Files = class.iter().flat_map(|student| student.files.clone()).collect();
    files.extend(["__MACOSX/._01 one file.cpp", ".DS_Store"].map(|name| (name.into(), Vec::new())));

    write_folder(&home.join("class"), &files);
    assert_graded(&home, "class", &class);

    let wrapped = files.into_iter().map(|(name, bytes)| ([b"export/", &name[..]].concat(), bytes)).collect();
    fs::write(home.join("class.zip"), archive::zip(&wrapped)).unwrap();
    assert_graded(&home, "class.zip", &class);
}
