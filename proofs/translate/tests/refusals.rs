//! What is outside the subset must be refused, by the translator or else by Lean.

use std::io::Write;
use std::process::{Command, Stdio};

fn function(body: &str) -> String {
    format!("fn f(a: u8, s: &[u8], o: Option<u8>) -> Option<u8> {{ {body} }}")
}

fn method(body: &str) -> String {
    format!(
        "struct S {{ n: u8, v: Vec<u8> }}
         impl S {{
             fn g(&mut self) -> Option<u8> {{ self.n += 1; None }}
             fn f(&mut self, o: Option<u8>) -> Option<u8> {{ {body} }}
         }}"
    )
}

fn assert_refused<T: std::fmt::Debug>(result: syn::Result<T>, source: &str) {
    let error = result.expect_err(source).to_string();
    assert!(error.starts_with("outside the subset"), "{source}: {error}");
}

fn assert_all_refused(sources: impl IntoIterator<Item = impl AsRef<str>>) {
    for source in sources {
        assert_refused(translate::module(source.as_ref(), "Rust"), source.as_ref());
    }
}

#[test]
fn code_from_outside_is_refused() {
    assert_all_refused([
        "use crate::solve::cost;",
        "use std::cmp::min;",
        "use super::super::cost;",
        "use super::super::solve::cost;",
        "use super::cost;",
        "use super::maze::*;",
        "use super::maze::fight as cost;",
        "use super::maze::{self, fight};",
        "use super::maze::MazeError::Side;",
        "mod inner { }",
        "extern crate other;",
        "include!(\"other.rs\");",
        "fn f(text: String) -> u8 { 0 }",
        "fn f() -> u8 { crate::cost(1) }",
        "fn f() -> u8 { std::cmp::min(1, 2) }",
        "fn f() -> u8 { not_imported() }",
    ]);
}

#[test]
fn a_mod_rs_may_only_declare_and_export() {
    assert_eq!(translate::modules("mod a; mod b; pub use a::{X, y};").unwrap(), ["a", "b"]);
    for source in [
        "fn hidden() -> u8 { 0 }",
        "mod a { }",
        "#[path = \"../other.rs\"] mod a;",
        "#[cfg(test)] mod a;",
        "mod a; pub use a::x as y;",
        "mod a; pub use a::*;",
        "mod a; pub use other::x;",
        "mod a; pub use ::a::x;",
    ] {
        assert_refused(translate::modules(source), source);
    }
}

#[test]
fn attributes_that_could_change_the_code_are_refused() {
    assert_all_refused([
        "#[cfg(debug_assertions)] fn f() -> u8 { 0 }",
        "#![cfg(any())]",
        "#[cfg_attr(test, inline)] fn f() -> u8 { 0 }",
        "#[derive(Clone, other::PartialEq)] struct S { n: u8 }",
        "struct S { #[cfg(test)] n: u8 }",
        "fn f(a: u8) -> u8 { #[cfg(test)] let a = 1; a }",
        "fn f(a: u8) -> u8 { f(#[cfg(test)] a) }",
    ]);
}

#[test]
fn other_items_and_types_are_refused() {
    assert_all_refused([
        "static N: u8 = 0;",
        "type Byte = u8;",
        "trait T { }",
        "struct S(u8);",
        "struct S { n: u8 } impl PartialEq for S { }",
        "macro_rules! m { () => {} }",
        "fn f<T>(t: T) -> u8 { 0 }",
        "fn f(a: i32) -> u8 { 0 }",
        "fn f(a: u64) -> u8 { 0 }",
        "fn f(a: [u8; 2]) -> u8 { 0 }",
        "fn f(a: &mut u8) -> u8 { 0 }",
        "fn f(mut a: u8) -> u8 { 0 }",
        "fn f(a: *const u8) -> u8 { 0 }",
        "fn f(a: impl Fn(u8) -> u8) -> u8 { 0 }",
        "fn f(a: u8) { return; }",
        "unsafe fn f() -> u8 { 0 }",
        "async fn f() -> u8 { 0 }",
        "struct S { n: u8 } impl S { fn f(mut self) -> u8 { 0 } }",
    ]);
}

#[test]
fn names_that_lean_could_take_differently_are_refused() {
    assert_all_refused([
        "const limit: u8 = 1;",
        "fn Limit() -> u8 { 1 }",
        "enum E { lower }",
        "struct Vec { n: u8 }",
        "fn r#f() -> u8 { 0 }",
        "fn café() -> u8 { 0 }",
        "const N: u8 = 1; fn f(o: Option<u8>) -> u8 { let Some(N) = o else { return 0 }; 1 }",
        "struct S { n: u8 } impl S { fn into(&self) -> u8 { 0 } }",
    ]);
}

#[test]
fn other_statements_and_expressions_are_refused() {
    translate::module(&function("let b = o?; Some(a + b + s[0])"), "Rust").unwrap();
    let bodies = [
        "loop { return o; }",
        "while a > 0 { return o; } o",
        "for _ in s { continue; } o",
        "'outer: for _ in s { break 'outer; } o",
        "for _ in 0..=a { return o; } o",
        "for _ in a.. { return o; } o",
        "let r = 0..a; o",
        "let b; b = a; o",
        "let b: u8 = a; o",
        "let b = { return o; }; o",
        "let b = if a > 0 { a } else { 1 }; o",
        "let ref b = a; o",
        "let mut b = a; let c = &mut b; o",
        "let mut b = a; b -= 1; o",
        "let mut b = (a, a); b.0 = 1; o",
        "let mut v = Vec::new(); v[0] = a; o",
        "let mut v = Vec::new(); v.pop(); o",
        "let mut b = a; let c = (b = 1, b); o",
        "if let Some(b) = o { Some(b) } else { None }",
        "match o { Some(b) if b > 0 => o, _ => None }",
        "match o { Some(1) => o, _ => None }",
        "fn inner() -> u8 { 0 } o",
        "assert!(a > 0); o",
        "unsafe { o }",
        "o.map(|b| b)",
        "Some(o? + 1)",
        "Some(a / 2)",
        "Some(a << 1)",
        "Some(a ^ 1)",
        "Some(s.len() as u8)",
        "Some(b\"\\xff\"[0])",
        "Some(\"text\".as_bytes()[0])",
    ];
    assert_all_refused(bodies.map(function));
    assert_all_refused([method("self.n = 1; let b = o?; o"), method("self.g(); o")]);
}

fn lean_accepts(source: &str) -> bool {
    let lean = translate::module(source, "Rust").expect(source);
    let proofs = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
    let mut process = Command::new(format!("{proofs}/lake"))
        .args(["env", "lean", "-DautoImplicit=false", "--stdin"])
        .current_dir(proofs)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    process.stdin.take().unwrap().write_all(lean.as_bytes()).unwrap();
    process.wait().unwrap().success()
}

/// It needs the `Rs.lean` that `proofs/check` has built.
#[test]
fn lean_refuses_what_only_types_can_tell() {
    assert!(lean_accepts(&function("if 1_u8 < 2 { Some(a + s[0]) } else { o }")));
    assert!(lean_accepts(&method("self.v.push(1); self.g()")));
    for source in [
        // Rust would make these `i32` and `i8`.
        function("if 1 < 2 { o } else { None }"),
        function("if 1_i8 < 2 { o } else { None }"),
        // These operators are translated only for `bool`, and `<` only for integers.
        function("Some(a & 1)"),
        function("Some(!a)"),
        function("if o < o { o } else { None }"),
        // `Rs.lean` has no such method, though Lean has.
        function("Some(a.min(1))"),
        // This never ends.
        function("f(a, s, o)"),
        method("let b = self.g(); b"),
        "struct S { n: u8 } fn f(a: S, b: S) -> bool { a == b }".to_owned(),
        "fn f(r: Result<u8, u8>) -> Result<u8, u8> { let a = r?; Ok(a) }".to_owned(),
    ] {
        assert!(!lean_accepts(&source), "{source}");
    }
}
