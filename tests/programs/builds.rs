//! Sources as people really save them. One small input shows that each builds and runs.

use crate::{audit, here};
use serde_json::Value;
use std::fs;

/// The exit code and the report for a source with this name and these bytes.
fn on_sample(name: &str, source: &[u8], env: &[(&str, &str)]) -> (i32, Value) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, source).unwrap();
    let (code, mut reports) = audit(&[&"--input", &here("tests/data/sample.in"), &path], env);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "nothing is built beside the source");
    (code, reports.pop().unwrap_or_default())
}

fn right(name: &str) -> String {
    fs::read_to_string(here("tests/programs/right").join(name)).unwrap()
}

#[test]
fn encodings_line_ends_and_odd_names_all_build() {
    // The comment ends in a GBK character whose second byte is a backslash.
    let gbk = |comment: &str, name| {
        let text = right(name);
        let code = text.lines().skip_while(|line| line.starts_with(comment)).collect::<Vec<_>>().join("\r\n");
        [comment.as_bytes(), b"\xc3\xd4\xb9\xac\xd5\x5c\r\n", code.as_bytes()].concat()
    };
    let utf16: Vec<_> =
        format!("\u{feff}{}", right("relax.c")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, source) in [
        ("my solution (1).C", gbk("// ", "relax.c")),
        ("-1026\n\u{1b}[2J.c", utf16),
        ("\u{8ff7}\u{5bab}.JAVA", gbk("// ", "Hero.java")),
        ("heapq.PY", gbk("# ", "heap.py")),
        ("bom.java", format!("\u{feff}{}", right("Hero.java")).into_bytes()),
        ("really-c++.c", fs::read(here("docs/examples/right.cpp")).unwrap()),
    ] {
        let (code, report) = on_sample(name, &source, &[]);
        assert_eq!(code, 0, "{name:?}: {report}");
    }
}

#[test]
fn a_source_that_does_not_build_gets_the_compilers_first_error() {
    for (name, source, error) in [
        ("a.cpp", "int main() {\n  return missing;\n}\n", "a.cpp:2:10: error"),
        ("a.java", "class Main { int x = y; }", "Main.java:1: error"),
        ("a.java", "class Main {}", "no class has a `main"),
        ("a.py", "print 'two'\n", "SyntaxError"),
    ] {
        let (code, report) = on_sample(name, source.as_bytes(), &[]);
        assert_eq!((code, &report["verdict"]), (1, &"build-error".into()));
        assert!(report["message"].as_str().unwrap().contains(error), "{report}");
    }
}

#[test]
fn the_users_compiler_and_flags_are_used() {
    let source = format!("#if ANSWER != 42 || !defined(ONLINE_JUDGE)\n#error\n#endif\n{}", right("relax.c"));
    assert_eq!(on_sample("a.c", source.as_bytes(), &[("CFLAGS", "-DANSWER='6 * 7'")]).0, 0);
    assert_eq!(on_sample("a.cpp", source.as_bytes(), &[("CXX", "c++ -DANSWER=42")]).0, 0);
    assert_eq!(on_sample("a.cpp", source.as_bytes(), &[("CFLAGS", "-DANSWER=42")]).0, 1);
}
