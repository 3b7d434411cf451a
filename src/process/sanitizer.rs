//! Reads a sanitizer's reports.

use crate::audit::subject::{Finding, printable};

/// The program carries on after a report, so that its answers can still be judged. A leak, or a
/// `delete` of the wrong kind, harms no answer.
pub(super) const OPTIONS: [(&str, &str); 2] = [
    (
        "ASAN_OPTIONS",
        "halt_on_error=0:detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
         allocator_may_return_null=1:handle_abort=1:quarantine_size_mb=16:color=never",
    ),
    ("UBSAN_OPTIONS", "halt_on_error=0:print_stacktrace=0:color=never"),
];

/// The reports that name a line of one of the program's own `files`, with no addresses.
pub(super) fn findings(stderr: &str, files: &[String]) -> Vec<Finding> {
    let mut findings = Vec::new();
    // The error whose stack trace is being read, until a frame of the program's own turns up.
    let mut error = None;
    let involves_library = stderr.contains("/c++/");
    for line in stderr.lines() {
        let (place, what) = if let Some((_, kind)) = line.split_once("ERROR: AddressSanitizer: ") {
            let kind = kind.split([' ', ':']).next().unwrap_or_default();
            let complaint = library_complaint(stderr).filter(|_| kind == "ABRT");
            error = Some(complaint.unwrap_or_else(|| kind.to_owned()));
            continue;
        } else if let Some((place, what)) = line.split_once(": runtime error: ") {
            let words = what.split(' ').map(|word| if word.starts_with("0x") { "..." } else { word });
            (own_place(place, files), Some(words.collect::<Vec<_>>().join(" ")))
        } else if line.trim_start().starts_with('#') {
            let place = line.rsplit(' ').next().and_then(|place| own_place(place, files));
            let what = error.take_if(|_| place.is_some());
            (place, what)
        } else {
            continue;
        };
        if let (Some(place), Some(what)) = (place, what) {
            findings.push(Finding { place, what: printable(&what), involves_library });
        }
    }
    findings
}

/// `a.cpp:12` from `a.cpp:12:5`, if that is a file of the program's own.
fn own_place(text: &str, files: &[String]) -> Option<String> {
    let mut parts = text.split(':');
    let (file, line) = (parts.next()?, parts.next()?.parse::<u32>().ok()?);
    files.iter().any(|own| own == file).then(|| printable(&format!("{file}:{line}")))
}

/// What `_GLIBCXX_DEBUG` says before it aborts, as a paragraph that opens with `Error:`.
fn library_complaint(stderr: &str) -> Option<String> {
    let paragraph = stderr.split_once("\nError: ")?.1.split("\n\n").next()?;
    let complaint = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    let hint = if complaint.contains("irreflexive") { " Compare with `<`, and not with `<=`." } else { "" };
    Some(format!("the C++ library's checks say: {complaint}{hint}"))
}
