//! What `ignatius audit` takes, prints and saves.

use crate::scratch::{ALLOW_IGNATIUS, Finished, GIVES_UP, IGNATIUS, OPEN, Scratch};

#[test]
fn a_right_command_passes_and_is_told_what_that_means() {
    let run = Scratch::new().run(&["audit", "--memory-limit=500", "--", IGNATIUS, "solve"]);
    assert_eq!(run.code, 0, "{}{}", run.stdout, run.stderr);
    let reached = "9801 of the 9801 sizes, a time of 65400 s, a frontier of 2696 cells";
    for part in ["passed", "every tiny maze", reached, "70000 cases", "500 MiB", "evidence, and not proof"] {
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
    let again = scratch.shell(&replay);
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
    scratch.write("main.go", "package main");
    scratch.write("cut.zip", "PK");
    scratch.write("thin.in", "1 2\n..\n");
    for (args, complaint) in [
        (&["absent.cpp"][..], "absent.cpp: No such file"),
        (&["open.in"], "neither an executable nor"),
        (&["main.go"], "ignatius audit -- COMMAND"),
        (&["cut.zip"], "cannot be unpacked"),
        (&["-"], "there is no source"),
        (&["--input=-", "-"], "only one of the files"),
        (&["--allow-read=absent", "--", "true"], "--allow-read absent: No such file"),
        (&["--svg=a.svg", "main.go", "main.go"], "use --report"),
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

#[test]
fn the_replay_command_keeps_the_rights_that_were_given() {
    let report = Scratch::new().audit(&["--unconfined", "--allow-read=open.in"], GIVES_UP);
    let replay = report["replay"].as_str().unwrap();
    assert!(replay.contains(" --allow-read open.in ") && replay.contains(" --unconfined "), "{replay}");
}

#[test]
fn the_help_says_that_programs_are_confined() {
    let help = Scratch::new().run(&["audit", "--help"]).stdout;
    assert!(help.contains("is confined") && !help.contains("not a sandbox"), "{help}");
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    let scratch = Scratch::new();
    scratch.script("class/wrong", GIVES_UP);
    for (args, code) in [(&["class/wrong"][..], 1), (&["--json", "class"], 1), (&["absent.cpp", "class"], 3)]
    {
        let (_, closed) = std::io::pipe().unwrap();
        let mut command = scratch.command(IGNATIUS, &[&["audit"], args].concat());
        let status = command.stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(status.code(), Some(code), "{args:?}");
    }
}

#[test]
fn a_failure_gives_its_line_in_json_and_its_drawing_in_a_file() {
    let scratch = Scratch::new();
    let report = scratch.audit(&["--svg=failure.svg"], GIVES_UP);
    assert_eq!([&report["case"], &report["line"]], [1, 1]);
    assert_eq!(report["text"], "God please help our poor hero.");
    assert!(scratch.read("failure.svg").contains("gives up"));

    scratch.write("mine.svg", "<svg/>");
    let run = scratch.run(&["audit", "--svg=mine.svg", "--", "sh", "-c", GIVES_UP]);
    assert_eq!((run.code, scratch.read("mine.svg").as_str()), (3, "<svg/>"));
}

#[test]
fn the_drawing_takes_the_width_that_there_is() {
    let scratch = Scratch::new();
    scratch.write("wide.in", &format!("2 60\n{0}\n{0}\n", ".".repeat(60)));
    for width in [60, 200] {
        let mut command =
            scratch.command(IGNATIUS, &["audit", "--input=wide.in", "--", "sh", "-c", GIVES_UP]);
        let text = Finished::of(command.env("COLUMNS", width.to_string())).stdout;
        let frame = text.lines().find(|line| line.contains("+----")).unwrap();
        assert!((width - 20..=width).contains(&frame.len()), "{text}");
    }
}

#[test]
fn a_pasted_source_is_audited() {
    let scratch = Scratch::new();
    scratch.write("rust", "fn main() { println!(\"God please help our poor hero.\\nFINISH\") }");
    let run = scratch.shell("$IGNATIUS audit --input open.in - < rust");
    assert!(run.stdout.starts_with("<stdin>: wrong-answer"), "{}{}", run.stdout, run.stderr);
    assert!(run.code == 1 && run.stdout.ends_with("audit --input open.in -\n"), "{}", run.stdout);

    scratch.write("go", "package main\nimport \"fmt\"\nfunc main() {\n}\n");
    let run = scratch.shell("$IGNATIUS audit - < go");
    assert!(run.code == 3 && run.stderr.contains("-- COMMAND"), "{}", run.stderr);
}

#[test]
#[ignore = "mounts a small disk in a namespace of its own; `.ci/run` runs it"]
fn a_full_disk_is_left_with_no_empty_input() {
    let scratch = Scratch::new();
    scratch.script("mine", GIVES_UP);
    scratch.script(
        "on-a-full-disk",
        "mkdir disk && mount -t tmpfs -o size=4k none disk || exit
         cat /dev/zero > disk/filler
         $IGNATIUS audit --save-in disk mine; echo exit $?; ls -A disk",
    );
    let run = scratch.shell("unshare --map-root-user --mount ./on-a-full-disk");
    assert!(run.stdout.contains("could not be saved: No space left"), "{}{}", run.stdout, run.stderr);
    assert!(run.stdout.ends_with("exit 1\nfiller\n"), "{}", run.stdout);
}
