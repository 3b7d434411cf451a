//! What names mean in one module, and the types and patterns that are built from them.

use crate::{join, refuse};
use quote::ToTokens;
use std::collections::HashSet;
use syn::{GenericArgument, Ident, Item, Pat, PatIdent, Path, PathArguments, Result, Type, TypeParamBound};

/// What a name from Rust's prelude is in Lean.
fn prelude(name: &Ident) -> Option<String> {
    Some(match &*name.to_string() {
        "bool" | "u8" | "u32" | "usize" | "Vec" | "Result" => format!("Rs.{name}"),
        "Ok" | "Err" => format!("Rs.Result.{name}"),
        "Option" => "Option".into(),
        "Some" => "Option.some".into(),
        "None" => "Option.none".into(),
        _ => return None,
    })
}

pub struct Scope {
    pub namespace: String,
    /// The items that the module defines or imports.
    pub names: HashSet<String>,
}

pub fn is_capitalised(name: &Ident) -> bool {
    name.to_string().starts_with(char::is_uppercase)
}

pub fn variable(name: &Ident) -> String {
    format!("{name}'")
}

impl Scope {
    pub fn new(namespace: &str) -> Self {
        Self { namespace: namespace.to_owned(), names: HashSet::new() }
    }

    /// Only functions may have names in lower case. So such a name in a pattern is always a new
    /// variable, and never a constant to compare with.
    pub fn declare(&mut self, item: &Item) -> Result<()> {
        let (name, capitalised) = match item {
            Item::Fn(function) => (&function.sig.ident, false),
            Item::Const(constant) => (&constant.ident, true),
            Item::Struct(structure) => (&structure.ident, true),
            Item::Enum(enumeration) => (&enumeration.ident, true),
            _ => return Ok(()),
        };
        if is_capitalised(name) != capitalised || prelude(name).is_some() {
            return refuse(name);
        }
        self.names.insert(name.to_string());
        Ok(())
    }

    fn resolve(&self, name: &Ident, suffix: &str) -> Result<String> {
        if self.names.contains(&name.to_string()) {
            return Ok(format!("{}.«{name}{suffix}»", self.namespace));
        }
        prelude(name).map_or_else(|| refuse(name), Ok)
    }

    /// `Item` or `Type::item`, with `suffix` after the last name.
    pub fn path(&self, path: &Path, suffix: &str) -> Result<String> {
        if path.leading_colon.is_some() || path.segments.iter().any(|segment| !segment.arguments.is_none()) {
            return refuse(path);
        }
        match path.segments.iter().map(|segment| &segment.ident).collect::<Vec<_>>()[..] {
            [item] => self.resolve(item, suffix),
            [owner, item] => Ok(format!("{}.«{item}{suffix}»", self.resolve(owner, "")?)),
            _ => refuse(path),
        }
    }

    pub fn ty(&self, ty: &Type) -> Result<String> {
        match ty {
            Type::Reference(reference) if reference.mutability.is_none() => self.ty(&reference.elem),
            Type::Slice(slice) => Ok(format!("(Rs.Vec {})", self.ty(&slice.elem)?)),
            Type::Tuple(tuple) if tuple.elems.len() > 1 => {
                Ok(format!("({})", join(&tuple.elems, " × ", |ty| self.ty(ty))?))
            }
            Type::Path(path) if path.qself.is_none() && path.path.segments.len() == 1 => {
                let segment = &path.path.segments[0];
                let arguments = match &segment.arguments {
                    PathArguments::None => String::new(),
                    PathArguments::AngleBracketed(list) => {
                        join(&list.args, " ", |argument| match argument {
                            GenericArgument::Lifetime(_) => Ok(String::new()),
                            GenericArgument::Type(ty) => self.ty(ty),
                            _ => refuse(argument),
                        })?
                    }
                    PathArguments::Parenthesized(_) => return refuse(ty),
                };
                Ok(format!("({} {arguments})", self.resolve(&segment.ident, "")?))
            }
            // An iterator is the list of what it yields.
            Type::ImplTrait(bounded) if bounded.bounds.len() == 1 => {
                let TypeParamBound::Trait(bound) = &bounded.bounds[0] else { return refuse(ty) };
                let text = bound.to_token_stream().to_string();
                match text.strip_prefix("Iterator < Item =").and_then(|item| item.strip_suffix('>')) {
                    Some(item) => Ok(format!("(Rs.Vec {})", self.ty(&syn::parse_str(item)?)?)),
                    None => refuse(ty),
                }
            }
            _ => refuse(ty),
        }
    }

    /// Adds the variables that the pattern declares `mut` to `mutable`.
    pub fn pattern(&self, pattern: &Pat, mutable: &mut Vec<String>) -> Result<String> {
        match pattern {
            Pat::Wild(_) => Ok("_".into()),
            Pat::Reference(reference) if reference.mutability.is_none() => {
                self.pattern(&reference.pat, mutable)
            }
            Pat::Tuple(tuple) if tuple.elems.len() > 1 => {
                Ok(format!("({})", join(&tuple.elems, ", ", |part| self.pattern(part, mutable))?))
            }
            Pat::TupleStruct(variant) if variant.qself.is_none() => {
                let fields = join(&variant.elems, " ", |field| self.pattern(field, mutable))?;
                Ok(format!("({} {fields})", self.path(&variant.path, "")?))
            }
            Pat::Ident(PatIdent { by_ref: None, subpat: None, ident, mutability, .. })
                if !is_capitalised(ident) =>
            {
                mutable.extend(mutability.map(|_| variable(ident)));
                Ok(variable(ident))
            }
            _ => refuse(pattern),
        }
    }

    pub fn immutable_pattern(&self, pattern: &Pat) -> Result<String> {
        let mut mutable = Vec::new();
        let text = self.pattern(pattern, &mut mutable)?;
        if mutable.is_empty() { Ok(text) } else { refuse(pattern) }
    }
}
