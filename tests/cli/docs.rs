//! Each `console` block in the docs is run, and must print what it shows. In a block, a line of
//! `...` stands for any lines and `[..]` for any text within one.

use crate::{Folder, ROOT};
use std::fs;
use std::path::Path;

#[test]
#[ignore = "needs a C++ compiler; `.ci/run` runs it"]
fn the_docs_show_what_the_command_prints() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|file| file.unwrap().path());
    let mut commands = 0;
    for page in pages
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .chain([Path::new(ROOT).join("README.md")])
    {
        let folder = Folder::new();
        let copy = format!(
            "mkdir docs tests && cp -R '{ROOT}/docs/examples' docs && cp -R '{ROOT}/tests/data' tests"
        );
        folder.run(&copy).assert(0, "");
        for block in fs::read_to_string(&page).unwrap().split("```console").skip(1) {
            for exchange in block.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
                let (line, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
                eprintln!("{}: {line}", page.display());
                let printed = folder.run(&format!("exec 2>&1; {line}")).out;
                snapbox::Assert::new().normalize_paths(false).eq(printed.trim_end(), shown.trim_end());
                commands += 1;
            }
        }
    }
    assert!(commands > 10);
}
