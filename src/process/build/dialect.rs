//! Makes today's compilers take the C and C++ that HDU's old Windows compilers took.
//!
//! A remedy is applied only where the source or the compiler's error calls for it, at most once,
//! and each is reported. None moves a line, so the compiler's line numbers stay true.

use super::source::{self, Source};
use regex_lite::{Captures, Regex};
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

/// What an old compiler knew unasked: the names that betray the need, what to report, and the text.
const SUPPLIES: &[(&str, &str, &str)] = &[
    ("mem(set|cpy|cmp|move)|str(n?cpy|n?cmp|len|cat|chr|str)", "<string.h>", "#include <string.h>"),
    ("U?(INT|LONG|LLONG|SHRT|CHAR)_M(AX|IN)", "<limits.h>", "#include <limits.h>"),
    (
        "[fs]?(print|scan)f|f?puts|fgets|(get|put)char|EOF|freopen|std(in|out)",
        "<stdio.h>",
        "#include <stdio.h>",
    ),
    ("[mc]alloc|free|exit|system|qsort|abs|atoi|NULL", "<stdlib.h>", "#include <stdlib.h>"),
    ("is(digit|alpha|alnum|space)", "<ctype.h>", "#include <ctype.h>"),
    ("sqrt|fabs|pow", "<math.h>", "#include <math.h>"),
    ("u?int(8|16|32|64)_t", "<stdint.h>", "#include <stdint.h>"),
    ("sort|reverse|fill|find|(min|max)_element|(push|pop)_heap", "<algorithm>", "#include <algorithm>"),
    ("_?_int64", "`__int64`", "#define __int64 long long\n#define _int64 long long"),
    ("(scan|print)f_s", "`scanf_s`", "#define scanf_s scanf\n#define printf_s printf"),
    (
        "gets",
        "`gets`",
        "#include <stdio.h>\n#define gets ignatius_gets\nstatic char *gets(char *line) {\n\
         char *end = line; int c;\nwhile ((c = getchar()) != EOF && c != '\\n') *end++ = (char)c;\n\
         if (c == EOF && end == line) return NULL;\n*end = 0; return line; }",
    ),
];

const WINDOWS_HEADERS: &str =
    r"(?i)error: '?(stdafx\.h|pch\.h|tchar\.h|conio\.h|windows\.h|process\.h|iostream\.h)";
const WINDOWS_STAND_IN: &str = "#pragma once\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #define _tmain main\n#define _TCHAR char\n#define getch() 0\n#define _getch() 0\n";

/// The errors of GCC and Clang for a name that the library has taken since.
const CLASHES: &str = r"reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind|(\w+)(?: ?\[[^']*\]|\([^']*\))?' redeclared as different kind";

const MOST_REMEDIES: usize = 30;

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the crate's own patterns are valid")
}

pub(super) struct Dialect {
    /// The first has the entry point.
    sources: Vec<Source>,
    is_cpp: bool,
    prelude: String,
    stand_ins: Vec<String>,
    /// Sets of flags to try in turn when nothing else helps. The first is in use.
    flags: &'static [&'static str],
    needed: Vec<String>,
}

impl Dialect {
    /// Mends at once the two things that would build and then misbehave.
    pub fn new(mut sources: Vec<Source>, is_cpp: bool) -> Self {
        let flags = match is_cpp {
            true => &["", "-fpermissive", "-std=gnu++20", "-std=gnu++98 -fpermissive"][..],
            false => &["", "-std=gnu99 -fpermissive"],
        };
        let mut needed = Vec::new();
        if sources.iter().any(|source| source.text.contains("%I64")) {
            sources.iter_mut().for_each(|source| source.text = source.text.replace("%I64", "%ll"));
            needed.push("`%I64d` read as `%lld`".to_owned());
        }
        let text = &mut sources[0].text;
        let void_main = regex(r"(?m)^([ \t]*void\s+)main(\s*\([^,)]*(,?))");
        let code = regex(r"(?s)/\*.*?\*/|//[^\n]*").replace_all(text, "").into_owned();
        if let Some(found) = void_main.captures(&code).filter(|_| !regex(r"\bint\s+main\b").is_match(&code)) {
            let args = if found[3].is_empty() { "" } else { "argc, argv" };
            *text = void_main.replace_all(text, "${1}void_main$2").into_owned();
            *text += &format!("\nint main(int argc, char **argv) {{ void_main({args}); return 0; }}\n");
            needed.push("an exit code for `void main`".to_owned());
        }
        Self { sources, is_cpp, prelude: String::new(), stand_ins: Vec::new(), flags, needed }
    }

    /// Applies what the compiler's errors call for, and says whether anything is left to try.
    pub fn mend(&mut self, log: &str) -> bool {
        let before = self.needed.len();
        let errors: Vec<_> =
            log.lines().filter(|line| line.contains("error: ") || line.contains("undefined ref")).collect();
        let errors = errors.join("\n");
        for (names, what, text) in SUPPLIES {
            let is_wanted = regex(&format!(r"['`]({names})'")).is_match(&errors);
            if is_wanted && (self.is_cpp || *what != "<algorithm>") && self.need(what.to_string()) {
                self.prelude.extend([text, "\n"]);
            }
        }
        for header in regex(WINDOWS_HEADERS).captures_iter(&errors) {
            if self.need(format!("a stand-in for {}", &header[1])) {
                self.stand_ins.push(header[1].to_owned());
            }
        }
        for clash in regex(CLASHES).captures_iter(&errors) {
            if let Some(name) = clash.iter().skip(1).flatten().next().map(|name| name.as_str())
                && !name.ends_with('_')
                && self.need(format!("another name for `{name}`"))
            {
                self.rename(name);
            }
        }
        // GCC still takes a `main()` with no type, and Clang does not.
        let (untyped_main, main) = (regex(r"(?m)^([ \t]*)(main\s*\()"), self.sources[0].text.clone());
        if errors.contains("type specifier")
            && untyped_main.is_match(&main)
            && self.need("a type for `main`".into())
        {
            self.sources[0].text = untyped_main.replace(&main, "${1}int $2").into_owned();
        }
        if self.needed.len() == before && self.flags.len() > 1 {
            self.flags = &self.flags[1..];
            return true;
        }
        (before + 1..=MOST_REMEDIES).contains(&self.needed.len())
    }

    /// Records a remedy, and says whether it is new.
    fn need(&mut self, what: String) -> bool {
        let is_new = !self.needed.contains(&what);
        self.needed.extend(is_new.then_some(what));
        is_new
    }

    /// Leaves alone headers, quoted text, and the library's own `std::size` and `queue.size()`.
    fn rename(&mut self, name: &str) {
        let kept = r#"#\s*include.*|'(?:\\.|[^'\\])'|"(?:\\.|[^"\\\n])*""#;
        let uses = regex(&format!(r"{kept}|std::{name}\b|(?:\.|->){name}\s*\(|\b({name})\b"));
        let renamed = |found: &Captures| format!("{}{}", &found[0], found.get(1).map_or("", |_| "_"));
        for source in &mut self.sources {
            source.text = uses.replace_all(&source.text, renamed).into_owned();
        }
    }

    /// Writes the mended sources in one folder, and our own headers in another.
    pub fn write(&self, sources: &Path, headers: &Path) -> io::Result<()> {
        for header in &self.stand_ins {
            let streams =
                if header == "iostream.h" { "#include <iostream>\nusing namespace std;\n" } else { "" };
            fs::write(headers.join(header), [WINDOWS_STAND_IN, streams].concat())?;
        }
        fs::write(headers.join("prelude.h"), &self.prelude)?;
        source::write_all(&self.sources, sources).map(drop)
    }

    pub fn flags(&self, headers: &Path) -> Vec<OsString> {
        let paths =
            ["-idirafter".into(), headers.into(), "-include".into(), headers.join("prelude.h").into()];
        self.flags[0].split_whitespace().map(Into::into).chain(paths).collect()
    }

    pub fn note(&self) -> Option<String> {
        let needed: Vec<_> =
            self.needed.iter().map(String::as_str).chain(self.flags[0].split_whitespace()).collect();
        (!needed.is_empty()).then(|| format!("to build here, it needed: {}", needed.join(", ")))
    }
}
