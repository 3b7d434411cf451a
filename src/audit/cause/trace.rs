//! Finds the program's own line in the stack trace of Python, Java or Rust.

/// The place and the error, such as `a.py:12: IndexError: list index out of range`.
pub(super) fn source_line(stderr: &str) -> Option<String> {
    python(stderr).or_else(|| java(stderr)).or_else(|| rust(stderr))
}

/// The innermost frame comes last, as `File "a.py", line 12, in search`, and the error after it.
fn python(stderr: &str) -> Option<String> {
    let (file, line) = stderr.lines().rev().find_map(|frame| {
        let (file, rest) = frame.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
        (!file.contains("/lib/") && !file.starts_with('<')).then_some((file, rest.split(',').next()?))
    })?;
    Some(format!("{file}:{line}: {}", stderr.lines().last()?))
}

/// The error comes first, and then frames such as `at Main.print(Main.java:45)`. The JDK's own frames
/// have the name of a module and a slash.
fn java(stderr: &str) -> Option<String> {
    let (_, trace) = stderr.split_once("Exception in thread ")?;
    let error = trace.lines().next()?.split_once("\" ")?.1;
    let own = trace.lines().filter_map(|frame| {
        let (method, place) = frame.trim_start().strip_prefix("at ")?.strip_suffix(')')?.split_once('(')?;
        (!method.contains('/') && place.contains(':')).then_some(place)
    });
    // A stack overflows wherever it happens to be full. The call to blame is the one that repeats.
    let repeats =
        |place: &&str| own.clone().filter(|other| other == place && error.contains("StackOverflow")).count();
    let place = own.clone().rev().max_by_key(repeats)?;
    Some(format!("{place}: {error}"))
}

/// A panic reads `panicked at a.rs:12:5:`, with its message on the next line.
fn rust(stderr: &str) -> Option<String> {
    let mut lines = stderr.split_once("panicked at ")?.1.lines();
    let place = lines.next().filter(|place| !place.contains("/library/"))?;
    Some(format!("{place} {}", lines.next().unwrap_or_default()))
}
