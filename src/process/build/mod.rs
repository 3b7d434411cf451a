//! Builds a source with the machine's own tools. Only a copy in a temporary folder is ever changed.

mod c;
mod dialect;
mod java;
mod tool;

use super::language::{Language, Options};
use super::{Launcher, ProgramError};
use crate::audit::subject::Clues;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};
use tool::{PYTHON, RUSTC, Workshop};

/// Far beyond what any judge accepts.
const LARGEST_SOURCE: u64 = 16 << 20;

pub(super) struct Built {
    pub command: Vec<OsString>,
    pub unoptimised: Option<Vec<OsString>>,
    /// The name under which a sanitizer knows the source.
    pub source_name: Option<String>,
    pub notes: Vec<String>,
    pub clues: Clues,
}

impl Built {
    pub fn new(command: Vec<OsString>) -> Self {
        Self { command, unoptimised: None, source_name: None, notes: Vec::new(), clues: Clues::default() }
    }
}

struct Source {
    path: PathBuf,
    text: String,
}

impl Source {
    /// Text in another encoding, such as GBK, keeps its ASCII, which is all that the output needs.
    fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        crate::text::decode(File::open(path)?.take(LARGEST_SOURCE)).read_to_end(&mut bytes)?;
        let text = String::from_utf8(bytes).unwrap_or_else(|foreign| {
            let mut second_half = false;
            let keep = |&byte: &u8| {
                // The second byte of a GBK character can be a backslash, which would join lines.
                let hidden = !byte.is_ascii() || (second_half && byte == b'\\');
                second_half = !second_half && !byte.is_ascii();
                if hidden { '_' } else { char::from(byte) }
            };
            foreign.as_bytes().iter().map(keep).collect()
        });
        Ok(Self { path: path::absolute(path)?, text: text.replace("\r\n", "\n") })
    }

    /// A name for the copy that reads like the original, and that no tool can misread.
    fn plain_name(&self, extension: &str) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let plain = |c: char| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' };
        format!("{}.{extension}", stem.chars().map(plain).take(60).collect::<String>())
    }
}

/// A tool's words without the temporary folder's name, which differs from run to run.
pub(super) fn without_folder(text: &str, folder: &Path) -> String {
    text.replace(&format!("{}/", folder.display()), "")
}

pub(super) fn build(
    path: &Path,
    language: Language,
    options: &Options,
    home: &Path,
    launcher: &Launcher,
) -> Result<Built, ProgramError> {
    let (source, shop) = (Source::read(path)?, Workshop { home, launcher });
    match language {
        Language::C => c::build_c(&shop, &source),
        Language::Cpp => c::build_cpp(&shop, &source),
        Language::Java => java::build(&shop, &source, language.allowance(options).memory),
        Language::Python => python(&shop, &source),
        Language::Rust => rust(&shop, &source),
    }
}

/// Checks the syntax, and finds the real interpreter, as a version manager's wrapper is slow.
fn python(shop: &Workshop, source: &Source) -> Result<Built, ProgramError> {
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    // No `import` can mean this name, as it could a source called `queue.py`.
    let copy = shop.home.join("__main__.py");
    fs::write(&copy, &source.text)?;
    let said = shop.run(&PYTHON, &["-c".as_ref(), CHECK.as_ref(), copy.as_ref()])?;
    let mut command = PYTHON.command();
    if let Some(real) = said.stdout.lines().last().filter(|real| Path::new(real).is_file()) {
        command = vec![real.into()];
    }
    command.push(copy.into());
    Ok(Built::new(command))
}

fn rust(shop: &Workshop, source: &Source) -> Result<Built, ProgramError> {
    let binary = shop.home.join("program");
    let attempt = |edition: &str| {
        let mut args: Vec<OsString> =
            ["-O", "--crate-name=program", "--cfg=ONLINE_JUDGE", "-Awarnings"].map(Into::into).into();
        let flags = tool::words("RUSTFLAGS");
        if !flags.iter().any(|flag| flag.as_encoded_bytes().starts_with(b"--edition")) {
            args.push(edition.into());
        }
        args.extend(flags.into_iter().chain([
            source.path.clone().into(),
            "-o".into(),
            binary.clone().into(),
        ]));
        shop.run(&RUSTC, &args.iter().map(OsString::as_os_str).collect::<Vec<_>>())
    };
    attempt("--edition=2021").or_else(|first| attempt("--edition=2024").map_err(|_| first))?;
    Ok(Built::new(vec![binary.into()]))
}
