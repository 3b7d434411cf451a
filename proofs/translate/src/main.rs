//! `translate FOLDER NAME`, run in `proofs/`, turns each module of the Rust in `FOLDER` into a file
//! under `Ignatius/NAME/`, whose definitions are in the namespace `NAME`.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let result = match &arguments[..] {
        [folder, name] => translate_folder(Path::new(folder), name),
        _ => Err("usage: translate FOLDER NAME".into()),
    };
    result.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn translate_folder(folder: &Path, name: &str) -> Result<(), Box<dyn Error>> {
    // Nothing from an earlier run may stand in for a module that is now refused or gone.
    let output = Path::new("Ignatius").join(name);
    if output.exists() {
        fs::remove_dir_all(&output)?;
    }
    fs::create_dir(&output)?;
    for module in read(&folder.join("mod.rs"), translate::modules)? {
        let lean = read(&folder.join(format!("{module}.rs")), |source| translate::module(source, name))?;
        fs::write(output.join(format!("{module}.lean")), lean)?;
    }
    Ok(())
}

fn read<T>(path: &Path, parse: impl Fn(&str) -> syn::Result<T>) -> Result<T, String> {
    let source = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    parse(&source).map_err(|error| format!("{}:{}: {error}", path.display(), error.span().start().line))
}
