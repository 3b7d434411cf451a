//! Builds Java, whatever its package and its class are called.

use super::tool::{self, JAVA, JAVAC, Workshop};
use super::{Built, Source};
use crate::process::ProgramError;
use regex_lite::Regex;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// One thread collects and only the quick compiler runs, so that the time measured is mostly the
/// program's. No file is left in `/tmp`.
const MACHINE: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub(super) fn build(shop: &Workshop, source: &Source, heap: u64) -> Result<Built, ProgramError> {
    let classes = shop.home.join("classes");
    fs::create_dir(&classes)?;
    let compile = |class: &str| {
        let copy = shop.home.join(format!("{class}.java"));
        fs::write(&copy, &source.text)?;
        let mut args: Vec<OsString> = MACHINE.map(|flag| format!("-J{flag}").into()).into();
        args.extend(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-proc:none"].map(Into::into));
        args.extend(["-cp".into(), classes.clone().into()]);
        args.extend(tool::words("JAVACFLAGS").into_iter().chain([
            "-d".into(),
            classes.clone().into(),
            copy.into(),
        ]));
        shop.attempt(&JAVAC, &args.iter().map(OsString::as_os_str).collect::<Vec<_>>())
    };
    // The file must be named after its public class, and the compiler says which that is.
    let mut name = "Main".to_owned();
    if let Err(log) = compile(&name)? {
        let wanted =
            Regex::new(r"should be declared in a file named ([^/\s]+)\.java").expect("the pattern is valid");
        name = wanted.captures(&log).ok_or_else(|| tool::refusal(&log))?[1].to_owned();
        compile(&name)?.map_err(|log| tool::refusal(&log))?;
    }
    let mut mains = Vec::new();
    find_mains(&classes, &mut mains)?;
    mains.sort_by_key(|path| (path.file_stem() != Some(name.as_ref()), path.clone()));
    let main = mains.first().ok_or_else(|| tool::refusal("error: no class has a `main(String[])`"))?;
    let class =
        main.strip_prefix(&classes).unwrap_or(main).with_extension("").to_string_lossy().replace('/', ".");

    let mut command = JAVA.command();
    command.extend(MACHINE.map(Into::into));
    command.extend([format!("-Xmx{}m", (heap >> 20).max(8)).into(), "-DONLINE_JUDGE=true".into()]);
    command.extend(["-cp".into(), classes.into(), class.clone().into()]);
    let mut built = Built::new(command);
    if class != "Main" {
        let class = crate::audit::subject::printable(&class);
        built.notes.push(format!("its class is `{class}`, and HDU takes only `Main`, with no package"));
    }
    Ok(built)
}

/// The class files that hold the name `main` and its signature.
fn find_mains(folder: &Path, mains: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_mains(&path, mains)?;
            continue;
        }
        let bytes = fs::read(&path)?;
        let holds = |text: &[u8]| bytes.windows(text.len()).any(|window| window == text);
        if holds(b"\x01\0\x04main") && holds(b"([Ljava/lang/String;)V") {
            mains.push(path);
        }
    }
    Ok(())
}
