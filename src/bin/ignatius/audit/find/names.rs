//! What the name of a file says about it.

use ignatius::process::Language;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The advice for a language that we do not build.
pub const COMMAND_WAY: &str =
    "for another language, give the command that runs the program: `ignatius audit -- COMMAND`";

/// A name as text. One that is not UTF-8 is taken for GBK, which is what Chinese Windows writes.
pub fn decode(name: &[u8]) -> String {
    str::from_utf8(name).map_or_else(|_| decode_gbk(name), str::to_owned)
}

pub fn decode_gbk(name: &[u8]) -> String {
    encoding_rs::GBK.decode_without_bom_handling(name).0.into_owned()
}

/// Each part of a path may have its own encoding.
pub fn decode_path(path: &Path) -> String {
    path.as_os_str().as_bytes().split(|&byte| byte == b'/').map(decode).collect::<Vec<_>>().join("/")
}

/// A file's name without its folder and its ending.
pub fn stem(path: &Path) -> String {
    decode(path.file_stem().unwrap_or_default().as_bytes())
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|found| endings.iter().any(|ending| found.eq_ignore_ascii_case(ending)))
}

pub fn is_zip(path: &Path) -> bool {
    has_ending(path, &["zip"])
}

pub fn is_header(path: &Path) -> bool {
    has_ending(path, &["h", "hh", "hpp", "hxx", "h++", "inc", "inl", "ipp", "tcc", "tpp"])
}

pub fn is_c_or_cpp(path: &Path) -> bool {
    matches!(Language::of_source(path), Some(Language::C | Language::Cpp))
}

/// Whether this is a source in a language that we do not build.
pub fn is_other_language(path: &Path) -> bool {
    has_ending(path, &["cs", "go", "hs", "js", "kt", "lua", "pas", "php", "pl", "rb", "scala", "swift", "ts"])
}

/// Whether this is an archive that we do not unpack.
pub fn is_other_archive(path: &Path) -> bool {
    has_ending(path, &["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"])
}

/// Whether a tool made this file or folder, so that nothing in it is the student's program.
pub fn is_leftover(name: &OsStr) -> bool {
    const NAMES: [&str; 10] = [
        "__MACOSX",
        "__pycache__",
        "_deps",
        "CMakeFiles",
        "desktop.ini",
        "node_modules",
        "site-packages",
        "target",
        "Thumbs.db",
        "venv",
    ];
    let bytes = name.as_bytes();
    bytes.starts_with(b".") || bytes.starts_with(b"cmake-build-") || NAMES.iter().any(|known| name == *known)
}

/// Whether a file at the top of a class goes with the class, and is nobody's submission.
pub fn is_class_paper(name: &Path) -> bool {
    let is_one_of = |names: &[&str]| names.iter().any(|known| name.as_os_str().eq_ignore_ascii_case(known));
    has_ending(name, &["in", "ans"])
        || is_one_of(&["README", "README.md", "README.txt", "LICENSE", "Makefile", "CMakeLists.txt"])
}

/// Whether a source's path marks it as a test or a set-up script. `test.cpp` is too often the
/// solution itself to count.
pub fn is_test_or_setup(path: &Path) -> bool {
    let stem = stem(path);
    let in_tests =
        path.parent().is_some_and(|folder| folder.iter().any(|part| part == "test" || part == "tests"));
    in_tests
        || stem.starts_with("test_")
        || stem.ends_with("_test")
        || (stem.ends_with("Test") && stem != "Test")
        || ["setup", "conftest", "__init__"].contains(&stem.as_str())
}
