//! Peak memory, as Linux reports it. The input is held open, so that the process is there to ask.

use crate::Folder;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::Child;
use std::thread;
use wait4::Wait4;

const MIB: u64 = 1 << 20;

fn peak(child: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    line.trim().trim_end_matches(" kB").parse::<u64>().unwrap() * 1024
}

/// The peak of `solve` once it has answered all of the file `in`, and then of `check`.
fn peaks(folder: &Folder) -> [u64; 2] {
    folder.run("ignatius solve in > out").assert(0, "");
    let open = |name| File::open(folder.path().join(name)).unwrap();
    let answered = open("out").metadata().unwrap().len();
    [("solve --verify", "in", answered), ("check in -", "out", 0)].map(|(line, fed, printed)| {
        let mut child = folder.start(&format!("exec ignatius {line}"));
        let (mut stdin, mut fed) = (child.stdin.take().unwrap(), open(fed));
        // More blank lines than a pipe and a buffer hold: once they are taken, the work is done.
        let feeder = thread::spawn(move || {
            io::copy(&mut fed, &mut stdin)
                .and_then(|_| stdin.write_all(&vec![b'\n'; 1 << 20]))
                .map(|()| stdin)
        });
        io::copy(&mut child.stdout.as_mut().unwrap().take(printed), &mut io::sink()).unwrap();
        let stdin = feeder.join().unwrap().unwrap();
        let peak = peak(&child);
        drop(stdin);
        assert!(child.wait().unwrap().success());
        peak
    })
}

#[test]
fn a_long_batch_of_official_mazes_fits_the_official_memory() {
    let folder = Folder::new();
    let generate = "ignatius generate --rows 100 --cols 100";
    folder.run(&format!("({generate} dense --cases 4000; {generate} diagonal --cases 30) > in"));
    assert!(peaks(&folder).iter().all(|&peak| peak < 32 * MIB));
}

#[test]
fn an_endless_line_takes_no_memory() {
    let line =
        "(head -n 1 out | tr -d '\\n'; head -c 200000000 /dev/zero | tr '\\0' ' '; echo; tail -n +2 out)";
    Folder::new().run(&format!("{line} | (ulimit -v 100000; ignatius check in -)")).assert(0, "ok");
}

#[test]
fn show_keeps_one_case_of_a_long_batch() {
    let folder = Folder::new();
    folder.run("ignatius generate sealed-start --rows 100 --cols 100 --cases 100 > part").assert(0, "");
    let batch = "for _ in $(seq 120); do cat part; done";
    let ran = folder.run(&format!("{batch} | (ulimit -v 100000; ignatius show - --case 6000)"));
    assert!(ran.code == 0 && ran.out.starts_with("Case 6000 of 12000"), "{ran:?}");
}

#[test]
fn an_audit_holds_little_more_than_its_input() {
    let folder = Folder::new();
    folder.run("ignatius generate sealed-start --rows 100 --cols 100 --cases 5000 > in").assert(0, "");
    let audit = "exec ignatius audit --time-limit 60 --input in -- ignatius solve > report";
    let ended = folder.start(audit).wait4().unwrap();
    let input = fs::metadata(folder.path().join("in")).unwrap().len();
    assert!(ended.status.success() && ended.rusage.maxrss < 5 * input, "{ended:?}");
}

#[test]
#[ignore = "needs 1.5 GB; `.ci/run` runs it"]
fn the_largest_mazes_fit_in_one_and_a_half_gigabytes() {
    let folder = Folder::new();
    // One for the sweeps, one that outruns their 16 bits, and one for the queue alone.
    let generate = "ignatius generate --rows 10000 --cols 10000";
    folder.run(&format!("({generate} digits; {generate} uniform --monster 9; {generate} mixed) > in"));
    let peaks = peaks(&folder);
    assert!(peaks.iter().all(|&peak| peak < 1_500_000_000), "{peaks:?}");
}
