//! Reads a sanitizer's report.

use crate::audit::subject::printable;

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

/// The first report that names a line of `source`, as `source:line: what`, with no addresses.
pub(super) fn first_report(stderr: &str, source: &str) -> Option<String> {
    let mut address_error = None;
    stderr.lines().find_map(|line| {
        if let Some((_, kind)) = line.split_once("ERROR: AddressSanitizer: ") {
            // The sanitizer's own large frames may be what filled the stack.
            address_error = kind.split([' ', ':']).next().filter(|&kind| kind != "stack-overflow");
        }
        let (before, after) = line.split_once(&format!("{source}:"))?;
        let number: u32 = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let what = match after.split_once("runtime error: ") {
            Some((_, what)) => {
                what.split(' ').map(|word| if word.starts_with("0x") { "..." } else { word }).collect()
            }
            None if before.trim_start().starts_with('#') => vec![address_error?],
            None => return None,
        };
        Some(printable(&format!("{source}:{number}: {}", what.join(" "))))
    })
}
