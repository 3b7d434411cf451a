//! What `ignatius audit` takes, prints and saves.

use crate::scratch::{ALLOW_IGNATIUS, Finished, IGNATIUS, OPEN, Scratch};

const GIVES_UP: &str = "grep ' ' | while read _; do echo 'God please help our poor hero.'; echo FINISH; done";

#[test]
fn a_right_command_passes_and_is_told_what_that_means() {
    let run = Scratch::new().run(&["audit", "--memory-limit=500", "--", IGNATIUS, "solve"]);
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    for part in ["passed", "every tiny maze", "500 MiB", "evidence, and not proof"] {
        assert!(run.stdout.contains(part), "{}", run.stdout);
    }
}

#[test]
fn a_failure_is_saved_beside_other_files_and_never_over_one() {
    let scratch = Scratch::new();
    scratch.script("mine", GIVES_UP);
    scratch.write("mine-failure.in", "precious");
    let first = scratch.run(&["audit", "mine"]);
    assert_eq!(first.code, 1);
    assert!(
        first.stdout.ends_with("replay: ignatius audit --input mine-failure-2.in mine\n"),
        "{}",
        first.stdout
    );
    assert_eq!([scratch.read("mine-failure.in"), scratch.read("mine-failure-2.in")], ["precious", OPEN]);
    assert_eq!(scratch.run(&["audit", "mine"]).stdout, first.stdout);
}

#[test]
fn the_replay_command_replays_whatever_the_program_is_called() {
    let scratch = Scratch::new();
    let name = "./-it's $(a) b;c";
    scratch.script(name, GIVES_UP);
    let first = scratch.run(&["audit", "--time-limit=2.5", name]);
    let replay = first.stdout.lines().last().unwrap().replace("replay: ignatius", "$IGNATIUS");
    let again = Finished::of(&mut scratch.command("sh", &["-c", &scratch.expand(&replay)]));
    assert_eq!((again.code, again.stdout), (1, first.stdout));
}

#[test]
fn other_peoples_text_cannot_steer_the_terminal() {
    let scratch = Scratch::new();
    let name = "a\x1b[2J\u{9b}\nb";
    scratch.script(name, r"printf '\033]0;out\007\n'; printf '\033[2Jerr\n' >&2; exit 1");
    let run = Finished::of(scratch.command(IGNATIUS, &["audit", name]).env("CLICOLOR_FORCE", "1"));
    assert!(run.stdout.contains("\\u{1b}[2Jerr") && run.stdout.contains("\x1b[31m"), "{}", run.stdout);
    assert!(["\x1b[2J", "\x1b]", "\u{9b}", "\nb"].iter().all(|raw| !run.stdout.contains(raw)));
    let json = scratch.run(&["audit", "--json", name]);
    assert!(!json.stdout.contains('\u{9b}'));
    assert_eq!(json.reports()[0]["program"], name);
}

#[test]
fn a_class_gets_a_verdict_each_in_order_whatever_the_jobs() {
    let scratch = Scratch::new();
    scratch.write("class/ann.rs", "fn main() { nonsense }");
    scratch.script("class/bob/run", GIVES_UP);
    scratch.write("class/cy.RS", include_str!("../programs/right/heap.rs"));
    scratch.write("class/notes.txt", "marks");
    let audit = |flag| scratch.run(&["audit", "--input=open.in", flag, "--json", "class"]);
    let run = audit("--jobs=3");
    let verdicts: Vec<_> =
        run.reports().iter().map(|report| format!("{} {}", report["program"], report["verdict"])).collect();
    assert_eq!(
        verdicts,
        [r#""class/ann.rs" "build-error""#, r#""class/bob/run" "wrong-answer""#, r#""class/cy.RS" "passed""#]
    );
    assert_eq!((run.code, run.stderr.as_str()), (1, "skipped class/notes.txt: not a program\n"));
    assert_eq!(audit("--jobs=1").stdout, run.stdout);
}

#[test]
fn a_missing_compiler_is_no_verdict_and_does_not_stop_the_rest() {
    let scratch = Scratch::new();
    scratch.write("a.cpp", "int main() {}");
    scratch.script("b", GIVES_UP);
    let run =
        Finished::of(scratch.command(IGNATIUS, &["audit", "a.cpp", "b"]).env("CXX", scratch.path("absent")));
    assert_eq!(run.code, 3);
    assert!(run.stderr.contains("install a C++ compiler"), "{}", run.stderr);
    assert!(run.stdout.contains("0 passed, 1 failed, 1 not judged"), "{}", run.stdout);
}

#[test]
fn bad_usage_is_no_verdict() {
    let scratch = Scratch::new();
    scratch.write("thin.in", "1 2\n..\n");
    for (args, complaint) in [
        (&["absent.cpp"][..], "absent.cpp: No such file"),
        (&["open.in"], "neither an executable nor"),
        (&["tmp"], "holds no executable"),
        (&["--", "./absent"], "cannot run the program"),
        (&["--input=thin.in", "--", "true"], "case 1 is not official"),
        (&["--time-limit=nan", "--", "true"], "expected a time"),
    ] {
        let run = scratch.run(&[&["audit"], args].concat());
        assert!(run.code == 3 && run.stderr.contains(complaint), "{args:?}: {}", run.stderr);
    }
}

#[test]
fn a_commands_relative_files_are_found_from_its_scratch_folder() {
    let scratch = Scratch::new();
    scratch.write("bin/mine.sh", &scratch.expand("$IGNATIUS solve"));
    assert_eq!(scratch.run(&["audit", "--input=open.in", ALLOW_IGNATIUS, "--", "sh", "bin/mine.sh"]).code, 0);
}
