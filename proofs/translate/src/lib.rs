//! Translates a subset of Rust into Lean's `do` notation, nearly token for token.
//!
//! It knows no types. Lean infers them again, against the primitives in `Ignatius/Rs.lean`, and refuses
//! any use of a primitive that is not there. Every other form that is not listed here is refused.
//!
//! - Shared references are erased. The only other reference is `&mut self`, and a method that takes
//!   it gives back the new `self` beside its result.
//! - An expression can only give a value or panic, so the order of its parts does not matter.
//! - A function `f` becomes `«f()»` and a variable `x` becomes `x'`, so that no Rust name can be taken
//!   for one of Lean's own.

mod expression;
mod item;
mod scope;
mod statement;

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use scope::Scope;
use syn::{Error, File, Item, Result, UseTree};

/// The modules that a `mod.rs` declares. It may re-export their items, and hold nothing else.
pub fn modules(source: &str) -> Result<Vec<String>> {
    let mut modules = Vec::new();
    for item in parse(source)?.items {
        match &item {
            Item::Mod(module) if module.content.is_none() => modules.push(module.ident.to_string()),
            Item::Use(export) if export.leading_colon.is_none() => {
                if !modules.contains(&used_names(&export.tree)?.0) {
                    return refuse(&item);
                }
            }
            _ => return refuse(&item),
        }
    }
    Ok(modules)
}

/// The Lean for one module. It may import only from its sibling modules, as `super::module::Name`.
pub fn module(source: &str, namespace: &str) -> Result<String> {
    let mut scope = Scope::new(namespace);
    let (mut imports, mut items) = (String::from("import Ignatius.Rs\n"), Vec::new());
    for item in parse(source)?.items {
        match &item {
            Item::Use(import) => {
                let (sibling, names) = match &import.tree {
                    UseTree::Path(path) if path.ident == "super" => used_names(&path.tree)?,
                    _ => return refuse(&item),
                };
                imports += &format!("import Ignatius.{namespace}.{sibling}\n");
                scope.names.extend(names);
            }
            _ => {
                scope.declare(&item)?;
                items.push(item);
            }
        }
    }
    let definitions = join(&items, "\n\n", |item| scope.item(item))?;
    Ok(format!("{imports}\n/-! Translated from Rust. Do not edit. -/\n\n{definitions}\n"))
}

/// Splits `module::Name` or `module::{Name, ..}`. A glob or a renaming could change what a name means.
fn used_names(tree: &UseTree) -> Result<(String, Vec<String>)> {
    let UseTree::Path(module) = tree else { return refuse(tree) };
    let name = |tree: &UseTree| match tree {
        UseTree::Name(name) if name.ident != "self" && module.ident != "super" => Ok(name.ident.to_string()),
        _ => refuse(tree),
    };
    let names = match &*module.tree {
        UseTree::Group(group) => group.items.iter().map(name).collect::<Result<_>>()?,
        single => vec![name(single)?],
    };
    Ok((module.ident.to_string(), names))
}

fn parse(source: &str) -> Result<File> {
    let file = syn::parse_file(source)?;
    check_tokens(file.to_token_stream())?;
    Ok(file)
}

/// Refuses, wherever they stand, `unsafe`, a name with two spellings, and an attribute that could
/// change or remove code.
fn check_tokens(tokens: TokenStream) -> Result<()> {
    let mut in_attribute = false;
    for token in tokens {
        let text = token.to_string();
        match &token {
            TokenTree::Group(group) if in_attribute => check_attribute(group.stream(), group.span())?,
            TokenTree::Group(group) => check_tokens(group.stream())?,
            TokenTree::Ident(_) if text == "unsafe" || !text.is_ascii() || text.contains('#') => {
                return refuse(&token);
            }
            _ => {}
        }
        in_attribute = text == "#" || (in_attribute && text == "!");
    }
    Ok(())
}

fn check_attribute(tokens: TokenStream, span: Span) -> Result<()> {
    let text = tokens.to_string().replace([' ', '\n'], "");
    let derived = text.strip_prefix("derive(").and_then(|list| list.strip_suffix(')'));
    let standard = |name| ["Clone", "Copy", "Debug", "PartialEq", "Eq", "Hash"].contains(&name);
    let inert = text.starts_with("doc=")
        || ["inline", "inline(always)", "cold", "non_exhaustive"].contains(&&*text)
        || derived.is_some_and(|list| list.split(',').all(standard));
    if inert { Ok(()) } else { Err(Error::new(span, format!("outside the subset: #[{text}]"))) }
}

fn refuse<T>(node: &impl ToTokens) -> Result<T> {
    Err(Error::new_spanned(node, format!("outside the subset: {}", node.to_token_stream())))
}

fn join<T>(
    nodes: impl IntoIterator<Item = T>,
    separator: &str,
    translate: impl FnMut(T) -> Result<String>,
) -> Result<String> {
    Ok(nodes.into_iter().map(translate).collect::<Result<Vec<_>>>()?.join(separator))
}
