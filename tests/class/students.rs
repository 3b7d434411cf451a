//! A class of 30 as a course site exports it, laid out from a few programs.

use crate::archive::{Files, gbk, zip};

const HEADER: &str = include_str!("programs/maze.h");
/// These two are C, and also C++.
const MAIN: &str = include_str!("programs/main.c");
const MAZE: &str = include_str!("programs/maze.c");
const MAIN_JAVA: &str = include_str!("programs/Main.java");
const MAZE_JAVA: &str = include_str!("programs/Maze.java");
const MAIN_PY: &str = include_str!("programs/main.py");
const MAZE_PY: &str = include_str!("programs/maze.py");
const RUST: &str = include_str!("../programs/right/heap.rs");
/// What CMake leaves: a program, but not the student's.
const COMPILER_ID: &str = "int main(int argc, char **argv) { return argc; }";

pub struct Student {
    /// The entry's name, as the table must show it.
    pub name: &'static str,
    pub verdict: &'static str,
    /// Part of the message.
    pub says: &'static str,
    /// Paths start with the entry's name. One that ends with `/` is an empty folder.
    pub files: Files,
}

fn folder(name: &'static str, verdict: &'static str, says: &'static str, files: &[(&str, &str)]) -> Student {
    let files = files.iter().map(|(path, text)| (format!("{name}/{path}").into(), (*text).into())).collect();
    Student { name, verdict, says, files }
}

fn file(name: &'static str, verdict: &'static str, says: &'static str, bytes: impl Into<Vec<u8>>) -> Student {
    Student { name, verdict, says, files: vec![(name.into(), bytes.into())] }
}

fn zip_of(name: &str, bytes: impl Into<Vec<u8>>) -> Vec<u8> {
    zip(&vec![(name.into(), bytes.into())])
}

/// `text` with one fault planted.
fn with(text: &str, right: &str, wrong: &str) -> String {
    assert!(text.contains(right), "{right}");
    text.replace(right, wrong)
}

pub fn class() -> Vec<Student> {
    let one_file = [MAZE, MAIN].concat().replace("#include \"maze.h\"", "");
    [right(&one_file), wrong(&one_file), not_run(&one_file)].into_iter().flatten().collect()
}

fn right(one_file: &str) -> Vec<Student> {
    let passes = |name, files: &[(&str, &str)]| folder(name, "passed", "no fault found", files);
    let from_a_mac_and_windows = zip(&vec![
        (gbk("作业/主程序.c"), MAIN.into()),
        (gbk("作业/迷宫.c"), MAZE.into()),
        (gbk("作业/maze.h"), HEADER.into()),
        ("__MACOSX/._main.c".into(), b"\0\x05\x16\x07".into()),
    ]);
    vec![
        file("01 one file.cpp", "passed", "no fault found", one_file),
        passes(
            "02 cmake",
            &[
                ("main.cpp", MAIN),
                ("maze.cpp", MAZE),
                ("maze.h", HEADER),
                ("CMakeLists.txt", "add_executable(hero main.cpp maze.cpp)"),
                ("build/CMakeFiles/3.25.1/CompilerIdCXX/CMakeCXXCompilerId.cpp", COMPILER_ID),
                ("cmake-build-debug/CMakeFiles/feature_tests.c", COMPILER_ID),
            ],
        ),
        passes(
            "03 include folder",
            &[("src/main.c", MAIN), ("src/maze.c", MAZE), ("include/maze.h", HEADER)],
        ),
        passes(
            "04 classes",
            &[("src/Main.java", MAIN_JAVA), ("src/Maze.java", MAZE_JAVA), ("report.docx", "")],
        ),
        passes("05 modules", &[("main.py", MAIN_PY), ("maze.py", MAZE_PY), ("__pycache__/maze.pyc", "")]),
        passes(
            "06 cargo",
            &[
                ("hero/Cargo.toml", "[package]\nname = \"hero\"\nversion = \"0.1.0\"\nedition = \"2021\"\n"),
                ("hero/src/main.rs", "mod maze;\nfn main() { maze::run().unwrap() }\n"),
                ("hero/src/maze.rs", &with(RUST, "fn main()", "pub fn run()")),
                ("hero/target/debug/build/probe.rs", "fn main() {}"),
            ],
        ),
        Student {
            files: vec![(gbk("07 作业.zip"), from_a_mac_and_windows)], ..passes("07 作业.zip", &[])
        },
    ]
}

fn wrong(one_file: &str) -> Vec<Student> {
    let planted = |name, verdict, says, right, wrong| {
        folder(name, verdict, says, &[("main.c", &with(one_file, right, wrong))])
    };
    let ignores_fights = with(one_file, "waiting[to] = fight(cells[row][col])", "waiting[to] = 0");
    let lower_case = |text| with(text, "FINISH", "Finish");
    vec![
        folder("08 ignores fights", "wrong-answer", "slow", &[("main.cpp", &ignores_fights)]),
        planted(
            "09 two directions",
            "wrong-answer",
            "",
            "way = 0; way < 4; way++",
            "way = 1; way < 4; way += 2",
        ),
        planted("10 one case", "malformed-output", "case 2", "while (scanf", "if (scanf"),
        planted("11 short fights", "wrong-answer", "", "left > 0; left--", "left > 1; left--"),
        planted("12 exit code", "runtime-error", "code 7", "return 0;\n}", "return 7;\n}"),
        planted("13 typing slip", "build-error", "error", "int rows, cols;", "int rows, cols"),
        planted("14 <b>markup & more", "malformed-output", "", "FINISH", "<script>alert(1)</script>"),
        planted("=15+1", "malformed-output", "", "%ds:(", "%d s:("),
        folder(
            "16 wrong class",
            "malformed-output",
            "",
            &[("Main.java", MAIN_JAVA), ("Maze.java", &lower_case(MAZE_JAVA))],
        ),
        folder(
            "17 wrong module",
            "malformed-output",
            "",
            &[("main.py", MAIN_PY), ("maze.py", &lower_case(MAZE_PY))],
        ),
        Student {
            files: vec![("18 zip in a folder/work.zip".into(), zip_of("main.c", ignores_fights))],
            ..folder("18 zip in a folder", "wrong-answer", "slow", &[])
        },
        file("19 borrows.cpp", "build-error", "01 one file.cpp", "#include \"01 one file.cpp\"\n"),
        folder(
            "20 borrows too",
            "build-error",
            "maze.c",
            &[("main.c", &with(MAIN, "maze.h", "../03 include folder/src/maze.c"))],
        ),
    ]
}

fn not_run(one_file: &str) -> Vec<Student> {
    let nested = (0..4).fold(zip_of("main.c", one_file), |inner, _| zip_of("again.zip", inner));
    vec![
        folder("21 wrong ending", "no-program", "found main.cpp.txt", &[("main.cpp.txt", one_file)]),
        file("22 essay.docx", "no-program", "found 22 essay.docx", zip_of("word/document.xml", "<w/>")),
        folder("23 empty", "no-program", "empty", &[("", "")]),
        folder("24 only leftovers", "no-program", "leftovers", &[("CMakeFiles/id.c", COMPILER_ID)]),
        folder("25 another language", "no-program", "-- COMMAND", &[("main.go", "package main")]),
        file("26 packed.rar", "no-program", "only a zip", "Rar!"),
        file("27 escapes.zip", "refused", "leads out of its folder", zip_of("../main.c", one_file)),
        file("28 huge.zip", "refused", "more than 64 MiB", zip_of("main.c", vec![b' '; 65 << 20])),
        file("29 deep.zip", "refused", "nested more than 3 deep", nested),
        file("30 cut short.zip", "refused", "cannot be unpacked", &zip_of("main.c", one_file)[..100]),
    ]
}
