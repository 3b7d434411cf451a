//! Decides what a confined build or run may read, and which environment variables it gets.

use super::{Options, temp_dir};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store",
    "/proc", "/sys/devices/system", "/sys/fs/cgroup", "/sys/kernel/mm",
    "/dev/zero", "/dev/random", "/dev/urandom", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.cnf",
];

/// How the names of the readable entries of `/etc` begin. The rest of it can hold secrets.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    "ld.so", "ld-musl", "locale", "localtime", "timezone", "passwd", "group", "nsswitch.conf", "os-release",
    "crypto-policies", "clang", "java", "jvm", "python", "pypy", "perl", "mono", "dotnet",
];

/// What a toolchain keeps beside its `bin` folder. The rest of a folder such as `~/.cargo` or
/// `~/.local` is the caller's own.
const TOOLCHAIN_PARTS: &[&str] = &["bin", "lib", "lib64", "libexec", "include", "conf", "jre", "pyvenv.cfg"];

/// The files by which a folder, or one above it, chooses among installed toolchains.
const VERSION_FILES: &[&str] =
    &["rust-toolchain", "rust-toolchain.toml", ".python-version", ".java-version", ".tool-versions"];

/// The variables that are passed on from the caller.
#[rustfmt::skip]
const VARIABLES: &[&str] = &[
    "PATH", "HOME", "LANG", "LC_ALL", "LC_CTYPE", "TZ",
    "JAVA_HOME", "PYENV_ROOT", "PYENV_VERSION", "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "VIRTUAL_ENV",
];

/// Variables that list folders in which tools look for headers and libraries.
const SEARCH_PATHS: &[&str] = &["LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH"];

/// The readable paths and the environment, as they are being gathered.
#[derive(Clone)]
pub(super) struct Access {
    readable: BTreeSet<PathBuf>,
    /// What stays unreadable even where it lies inside the system or a toolchain.
    hidden: Vec<PathBuf>,
    env: Vec<(OsString, OsString)>,
    unconfined: bool,
}

impl Access {
    /// The system, and what the caller has allowed.
    pub fn new(options: &Options) -> Self {
        // A program that could run `ignatius solve` would pass without solving anything.
        let solvers = on_path("ignatius".as_ref()).chain(env::current_exe());
        let callers = [env::current_dir().ok(), env::home_dir(), Some(temp_dir())].into_iter().flatten();
        let hidden = solvers.chain(callers).chain(options.hidden.iter().cloned());
        let is_passed = |name: &OsStr| options.unconfined || VARIABLES.iter().any(|passed| name == *passed);
        let mut access = Self {
            readable: BTreeSet::new(),
            hidden: hidden.filter_map(|path| path.canonicalize().ok()).collect(),
            env: env::vars_os().filter(|(name, _)| is_passed(name)).collect(),
            unconfined: options.unconfined,
        };
        let settings = entries("/etc".as_ref()).filter(|path| {
            let name = path.file_name().unwrap_or_default().as_bytes();
            SETTINGS.iter().any(|start| name.starts_with(start.as_bytes()))
        });
        SYSTEM.iter().map(PathBuf::from).chain(settings).for_each(|path| access.allow_unless_hidden(&path));
        SEARCH_PATHS.iter().for_each(|variable| access.allow_search_path(variable));
        options.allow_read.iter().for_each(|path| access.allow(path));
        access
    }

    /// Allows a file, or a folder with all that is in it.
    pub fn allow(&mut self, path: &Path) {
        self.readable.extend(path.canonicalize());
    }

    /// Landlock cannot make an exception inside a folder. So a folder that holds something hidden
    /// is allowed one entry at a time. A link needs no rule, because its target is what counts.
    fn allow_unless_hidden(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        if self.hidden.iter().any(|hidden| hidden.starts_with(&path) && *hidden != path) {
            entries(&path)
                .filter(|entry| !entry.is_symlink())
                .for_each(|entry| self.allow_unless_hidden(&entry));
        } else if !self.hidden.contains(&path) {
            self.readable.insert(path);
        }
    }

    /// Passes on a variable that lists folders, and allows them.
    pub fn allow_search_path(&mut self, variable: &str) {
        let Some(list) = env::var_os(variable) else { return };
        env::split_paths(&list).for_each(|folder| self.allow_unless_hidden(&folder));
        self.set(variable, list);
    }

    /// Allows the paths that a command's words name, as `maze.h`, `-I/opt/include` and
    /// `--sysroot=/opt/root` do.
    pub fn allow_named(&mut self, words: &[OsString]) {
        for word in words.iter().map(|word| word.as_bytes()) {
            let after_flag = [b"-I", b"-L", b"-B"].iter().find_map(|flag| word.strip_prefix(*flag));
            let is_path = |part: &&[u8]| part.len() > 1 && part.contains(&b'/');
            let parts = word.split(|byte| b"=,:; ".contains(byte)).filter(is_path);
            parts
                .chain(after_flag)
                .chain([word])
                .for_each(|path| self.allow(OsStr::from_bytes(path).as_ref()));
        }
    }

    /// Allows a compiler or an interpreter, wherever it is installed, with its libraries.
    pub fn allow_toolchain(&mut self, command: &OsStr) {
        let Some(found) = on_path(command).next() else { return };
        self.allow(&found);
        for file in [found.canonicalize().ok(), Some(found)].iter().flatten() {
            self.allow_installation(file.parent().unwrap_or(file));
        }
        let current = env::current_dir().unwrap_or_default();
        let choices =
            current.ancestors().flat_map(|folder| VERSION_FILES.iter().map(|name| folder.join(name)));
        self.readable.extend(choices.filter(|file| file.symlink_metadata().is_ok_and(|file| file.is_file())));
    }

    /// Allows the installation whose commands are in this folder.
    fn allow_installation(&mut self, commands: &Path) {
        let Some(prefix) = commands.parent() else { return };
        if commands.ends_with("shims") {
            // A version manager, such as pyenv, keeps all its versions beside its shims.
            self.allow_unless_hidden(prefix);
        } else if commands.ends_with("bin") {
            // A compiler from conda keeps its system files in a folder named after its target.
            let targets = entries(prefix).filter(|path| path.to_string_lossy().ends_with("-linux-gnu"));
            let parts = TOOLCHAIN_PARTS.iter().map(|part| prefix.join(part));
            parts.chain(targets).for_each(|part| self.allow_unless_hidden(&part));
        }
        if commands.join("rustup").exists() {
            let usual = || Some(env::home_dir()?.join(".rustup"));
            let home = env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(usual);
            self.allow_unless_hidden(&home.unwrap_or_default());
        }
        // A virtual environment names the Python that it was made from.
        let venv = fs::read_to_string(prefix.join("pyvenv.cfg")).unwrap_or_default();
        let base = venv.lines().find_map(|line| line.strip_prefix("home = ")).map(Path::new);
        if let Some(base) = base.filter(|base| !base.with_file_name("pyvenv.cfg").exists()) {
            self.allow_installation(base);
        }
    }

    /// Sets an environment variable. A later value replaces an earlier one.
    pub fn set(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.env.push((name.into(), value.as_ref().into()));
    }

    pub fn env(&self) -> &[(OsString, OsString)] {
        &self.env
    }

    /// `None` where the caller wants no confinement.
    pub fn readable(&self) -> Option<Vec<OsString>> {
        (!self.unconfined).then(|| self.readable.iter().map(Into::into).collect())
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The files that a command's name can mean, the one that a shell would choose first.
pub(super) fn on_path(command: &OsStr) -> impl Iterator<Item = PathBuf> {
    let folders = match command.as_bytes().contains(&b'/') {
        true => vec![env::current_dir().unwrap_or_default()],
        false => env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
    };
    folders.into_iter().map(move |folder| folder.join(command)).filter(|file| file.is_file())
}
