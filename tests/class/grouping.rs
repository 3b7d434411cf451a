//! Which files are built together. Each program here needs only to answer the smallest maze.

use serde_json::Value;
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;
use tempfile::TempDir;

/// The right output, as a string literal in any of the five languages.
const ANSWER: &str = r#""It takes 2 seconds to reach the target position, let me show you the way.\n1s:(0,0)->(0,1)\n2s:(0,1)->(1,1)\nFINISH\n""#;
const C_PROGRAM: &str = "#include <stdio.h>\nint main(void) { fputs(ANSWER, stdout); }";
const C_USER: &str = "#include \"maze.h\"\nint main(void) { answer(); }";
const C_HEADER: &str = "void answer(void);";
const C_HELPER: &str = "#include <stdio.h>\nvoid answer(void) { fputs(ANSWER, stdout); }";
const PYTHON_PROGRAM: &str = "input()\nprint(ANSWER)";

/// A folder of files, in whose text `ANSWER` stands for [`ANSWER`].
fn folder(files: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files.iter().chain([&("open.in", "2 2\n..\n..\n")]) {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("ANSWER", ANSWER)).unwrap();
    }
    home
}

/// `arguments` is shell text. Each expected row is a program's path and its verdict.
#[track_caller]
fn assert_rows(home: &TempDir, arguments: &str, expected: &[&str]) {
    let line = format!("\"$0\" audit --json --input open.in {arguments}");
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_ignatius")]).current_dir(home).output().unwrap();
    let reports =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>().map(Result::unwrap);
    let rows: Vec<_> = reports
        .map(|report| ["program", "verdict"].map(|field| report[field].as_str().unwrap()).join(" "))
        .collect();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert_eq!(rows, expected, "{stdout}{stderr}");
}

#[test]
#[ignore = "needs C, Java and Python; `.ci/run` runs it"]
fn a_program_takes_what_it_needs_and_nothing_else() {
    let home = folder(&[
        (
            "class/a/main.c",
            "void answer(void);\nextern int unused;\nint main(void) { answer(); return unused; }",
        ),
        ("class/a/answer.c", C_HELPER),
        ("class/a/globals.c", "int unused = 0;"),
        ("class/a/old.c", "// int main(void) {\nthis does not build"),
        ("class/b/1/main.c", C_USER),
        ("class/b/1/maze.c", C_HELPER),
        ("class/b/1/maze.h", C_HEADER),
        ("class/b/2/main.c", C_USER),
        ("class/b/2/maze.c", "void answer(void) {}"),
        ("class/b/2/maze.h", C_HEADER),
        (
            "class/c/app/Main.java",
            "package app; import lib.*; class Main { public static void main(String[] a) { Maze.answer(); } }",
        ),
        (
            "class/c/lib/Maze.java",
            "package lib; public class Maze { public static void answer() { System.out.print(ANSWER); }\n\
                                   public static void main(String[] a) {} }",
        ),
        ("class/d/run.py", "from hero import (\n    maze as m,\n)\nm.answer()"),
        ("class/d/hero/__init__.py", ""),
        (
            "class/d/hero/maze.py",
            "from .text import TEXT\ndef answer(): print(TEXT)\nif __name__ == '__main__': input()",
        ),
        ("class/d/hero/text.py", "TEXT = ANSWER"),
        ("class/d/test_run.py", "import run\nprint('ok')"),
        ("class/e/solution.rs", "mod maze;\nfn main() { print!(\"{}\", maze::text::TEXT) }"),
        ("class/e/maze.rs", "pub mod text;"),
        ("class/e/maze/text.rs", "pub const TEXT: &str = ANSWER;"),
        ("class/f/unfinished.c", "int mian(void) {}"),
    ]);
    assert_rows(
        &home,
        "class",
        &[
            "class/a/main.c passed",
            "class/b/1/main.c passed",
            "class/b/2/main.c malformed-output",
            "class/c/app/Main.java passed",
            "class/d/run.py passed",
            "class/e/solution.rs passed",
            "class/f/unfinished.c build-error",
        ],
    );
    assert_rows(
        &home,
        "class/b/1/main.c class/e/solution.rs",
        &["class/b/1/main.c passed", "class/e/solution.rs passed"],
    );
}

#[test]
#[ignore = "needs C and Python; `.ci/run` runs it"]
fn a_neighbours_work_is_never_taken() {
    let home = folder(&[
        ("c/a.c", C_PROGRAM),
        ("c/b.c", "#include \"a.c\""),
        ("python/a.py", PYTHON_PROGRAM),
        ("python/b.py", "import a\nprint(end='')"),
        ("folders/a/maze.h", C_HELPER),
        ("folders/b/main.c", C_USER),
        ("folders/c.c", &C_USER.replace("maze.h", "a/maze.h")),
    ]);
    symlink("../a/maze.h", home.path().join("folders/b/maze.h")).unwrap();
    for arguments in ["c", "c/*"] {
        assert_rows(&home, arguments, &["c/a.c passed", "c/b.c build-error"]);
    }
    for arguments in ["python", "python/*"] {
        assert_rows(&home, arguments, &["python/a.py passed", "python/b.py runtime-error"]);
    }
    let borrowers = ["folders/b/main.c build-error", "folders/c.c build-error"];
    assert_rows(&home, "folders", &[&["folders/a no-program"], &borrowers[..]].concat());
    assert_rows(&home, "folders/*", &[&["folders/a/maze.h no-program"], &borrowers[..]].concat());
}

#[test]
#[ignore = "needs C and Python; `.ci/run` runs it"]
fn a_folder_that_is_one_project_gets_one_row() {
    let home = folder(&[
        ("c/hero.c", C_USER),
        ("c/maze.c", C_HELPER),
        ("c/maze.h", C_HEADER),
        ("c/report.docx", ""),
        ("python/main.py", "import maze\nmaze.answer()"),
        ("python/maze.py", "def answer(): input(); print(ANSWER)\nif __name__ == '__main__': answer()"),
        ("cargo/Cargo.toml", "[package]\nname = \"hero\"\nedition = \"2021\""),
        ("cargo/src/main.rs", "fn main() { print!(ANSWER) }"),
        ("class/a.py", PYTHON_PROGRAM),
        ("class/b.docx", ""),
    ]);
    assert_rows(
        &home,
        "c python cargo class",
        &[
            "c/hero.c passed",
            "python/main.py passed",
            "cargo/Cargo.toml passed",
            "class/a.py passed",
            "class/b.docx no-program",
        ],
    );
}

#[test]
#[ignore = "needs C, C++, Java and Python; `.ci/run` runs it"]
fn a_pasted_source_is_known_by_its_text() {
    let home = folder(&[
        ("c", "#include <stdio.h>\nint main(void) { char *new = ANSWER; fputs(new, stdout); }"),
        ("cpp", "// fn main() in Rust\r\n#include <iostream>\r\nint main() { std::cout << ANSWER; }"),
        ("java", "public class Hero { public static void main(String[] a) { System.out.print(ANSWER); } }"),
        ("python", "# includes no main() {\ndef main():\n    print(ANSWER)\nmain()"),
    ]);
    for name in ["c", "cpp", "java", "python"] {
        assert_rows(&home, &format!("- < {name}"), &["<stdin> passed"]);
    }
}
