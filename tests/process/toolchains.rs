//! A right program passes wherever its toolchain is, and is never blamed for the machine's trouble.

use crate::Folder;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

const C: &str = "#include <stdio.h>\nint main(void) { puts(\"ANSWER\"); }\n";
const JAVA: &str =
    "public class Main { public static void main(String[] a) { System.out.println(\"ANSWER\"); } }";
const PYTHON: &str = "print('ANSWER')\n";
const RUST: &str = "fn main() { println!(\"ANSWER\"); }\n";

fn with_right_programs() -> Folder {
    let folder = Folder::new();
    for (name, text) in [("a.c", C), ("a.cpp", C), ("Main.java", JAVA), ("a.py", PYTHON), ("a.rs", RUST)] {
        folder.write(name, text);
    }
    folder
}

#[test]
fn a_broken_toolchain_is_no_verdict() {
    let folder = with_right_programs();
    for (script, words) in [
        ("CFLAGS=--no-such-flag audit a.c", "toolchain does not work"),
        ("LDFLAGS=-lno-such-library audit a.cpp", "toolchain does not work"),
        ("JAVA=false audit Main.java", "toolchain does not work"),
        ("PYTHON='python3 --no-such-flag' audit a.py", "toolchain does not work"),
        (
            "mkdir rustup; unset RUSTUP_TOOLCHAIN; RUSTUP_HOME=$PWD/rustup audit a.rs",
            "toolchain does not work",
        ),
        ("ulimit -v 500000; audit Main.java", "ulimit -v"),
    ] {
        folder.run(script).assert_no_verdict(words);
    }
}

#[test]
fn a_nearly_full_disk_is_no_verdict() {
    let folder = with_right_programs();
    let on_small_disk = "#!/bin/sh\nmount -t tmpfs -o size=16k none tmp && \"$@\"";
    folder.write("on-small-disk", on_small_disk);
    for program in ["a.c", "a.py", "-- \"$0\" solve"] {
        let script = format!("unshare --mount ./on-small-disk \"$0\" audit --json {program}");
        folder.run(&script).assert_no_verdict("nearly full");
    }
}

#[test]
fn sources_past_the_limit_are_refused_and_not_cut() {
    let folder = Folder::new();
    folder.write("a.c", &format!("{C}{}#error\n", "\n".repeat(16 << 20)));
    folder.run("audit a.c").assert_no_verdict("16 MiB");
}

#[test]
fn a_path_need_not_be_utf8() {
    let folder = Folder::new();
    for (ending, text) in [("rs", RUST), ("java", JAVA), ("py", PYTHON), ("c", C)] {
        folder.write(OsStr::from_bytes(&[b"\xc3\xd4/\xb9\xac.", ending.as_bytes()].concat()), text);
    }
    let audited = folder.run("audit */*.rs */*.java */*.py */*.c");
    audited.assert_passed();
    assert_eq!(audited.reports.len(), 4);
}

#[test]
fn clang_takes_a_main_with_no_type() {
    let folder = Folder::new();
    folder.write("a.cpp", "#include <stdio.h>\nmain() { puts(\"ANSWER\"); }\n");
    folder.run("CXX=clang++ audit a.cpp").assert_passed();
}

#[test]
fn java_25_takes_a_main_with_no_arguments() {
    let folder = Folder::new();
    folder.write("a.java", "void main() { IO.println(\"ANSWER\"); }");
    let jdk = "${JDK25:?must name the folder of a JDK 25}";
    folder.run(&format!("JAVAC={jdk}/bin/javac JAVA={jdk}/bin/java audit a.java")).assert_passed();
}

#[test]
fn a_runtime_gets_its_own_limits_however_it_is_started() {
    let folder = with_right_programs();
    folder.write("a.js", "require('fs').readFileSync('/dev/stdin'); console.log('ANSWER');");
    folder.write("run.sh", "#!/bin/sh\njava -cp \"$(dirname \"$0\")\" Main\n");
    assert_eq!(folder.run("javac Main.java && ln -s $(command -v node) nodejs").code, 0);
    for command in ["./run.sh", "-- sh run.sh", "-- env java Main", "-- env node a.js", "-- ./nodejs a.js"] {
        folder.run(&format!("audit {command}")).assert_passed();
    }
}

#[test]
fn the_stack_is_as_large_as_the_memory_limit() {
    let folder = Folder::new();
    let deep = "volatile char big[12 << 20]; for (int i = sizeof big; i > 0; i -= 1024) big[i - 1] = 1;";
    folder.write("a.c", &C.replace("puts", &format!("{deep} puts")));
    folder.run("audit a.c").assert_passed();
    assert_eq!(folder.run("audit --memory-limit 8 a.c").reports[0]["verdict"], "runtime-error");
    folder.run("ulimit -s 8192; audit a.c").assert_no_verdict("ulimit -s");
}

#[test]
fn a_fault_is_still_found_where_address_sanitizer_cannot_start() {
    let folder = Folder::new();
    folder.write("a.c", &format!("#ifdef __OPTIMIZE__\n{C}#else\nint main(void) {{ return 0; }}\n#endif\n"));
    let audited = folder.run("ulimit -v 4000000; audit a.c");
    assert_eq!(audited.code, 1, "{audited:#?}");
    assert!(audited.reports[0]["warnings"].to_string().contains("AddressSanitizer does not work"));
    assert!(!folder.run("audit a.c").reports[0]["warnings"].to_string().contains("AddressSanitizer"));
}

#[test]
fn the_interpreters_flags_are_kept() {
    let folder = Folder::new();
    folder.write("a.py", &format!("assert False\n{PYTHON}"));
    folder.run("PYTHON='python3 -O' audit a.py").assert_passed();
}

#[test]
fn toolchains_outside_the_system_folders_work() {
    let folder = Folder::new();
    folder.write("a.py", &format!("import installed\n{PYTHON}"));
    folder.write("class/script", &format!("#!/usr/bin/env python3\nimport installed\n{PYTHON}"));
    folder.write("headers/mine.h", C);
    folder.write("a.c", "#include <mine.h>\n");
    folder.run("CFLAGS=-Iheaders audit a.c").assert_passed();
    for (venv, flag) in [("linked", "--symlinks"), ("copied", "--copies")] {
        let install = format!("echo > $(echo {venv}/lib/*/site-packages)/installed.py");
        let activate =
            format!("python3 -m venv --without-pip {flag} {venv} && {install} && . {venv}/bin/activate");
        folder.run(&format!("{activate} && audit a.py class && audit -- python a.py")).assert_passed();
    }
}

#[test]
fn a_toolchains_folder_does_not_give_away_its_owners_files() {
    let folder = Folder::new();
    folder.write("cargo/credentials.h", C);
    folder.write("cargo/bin/cc", "#!/bin/sh\nexec cc \"$@\"\n");
    folder.write("a.c", C);
    folder.write("b.c", &format!("#include \"{}\"\n", folder.path("cargo/credentials.h").display()));
    let audited = folder.run("CC=$PWD/cargo/bin/cc audit a.c b.c");
    let verdicts: Vec<_> = audited.reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["passed", "build-error"], "{audited:#?}");
}
