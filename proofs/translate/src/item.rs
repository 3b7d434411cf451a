//! Constants, types and functions. Lean needs each to be defined before it is used.

use crate::scope::{Scope, is_capitalised};
use crate::statement::{Body, Value};
use crate::{join, refuse};
use quote::ToTokens;
use syn::{
    Attribute, Block, Fields, FnArg, Generics, ImplItem, Item, ItemImpl, Result, ReturnType, Signature, Type,
};

fn only_lifetimes(generics: &Generics) -> Result<()> {
    let plain = generics.lifetimes().count() == generics.params.len() && generics.where_clause.is_none();
    if plain { Ok(()) } else { refuse(generics) }
}

/// `==` compares field by field only where Rust derives it.
fn deriving(attributes: &[Attribute]) -> &'static str {
    let derives = |attribute: &Attribute| {
        attribute.path().is_ident("derive") && attribute.to_token_stream().to_string().contains("PartialEq")
    };
    if attributes.iter().any(derives) { "\n  deriving DecidableEq" } else { "" }
}

fn takes_mut_self(signature: &Signature) -> bool {
    signature.receiver().is_some_and(|receiver| receiver.mutability.is_some())
}

impl Scope {
    pub fn item(&self, item: &Item) -> Result<String> {
        let namespace = &self.namespace;
        Ok(match item {
            Item::Const(constant) => {
                let (ty, value) = (self.ty(&constant.ty)?, self.expression(&constant.expr)?);
                format!("def {namespace}.«{}» : {ty} := {value}", constant.ident)
            }
            Item::Struct(structure) if matches!(structure.fields, Fields::Named(_)) => {
                only_lifetimes(&structure.generics)?;
                let (fields, deriving) = (self.fields(&structure.fields)?, deriving(&structure.attrs));
                format!("structure {namespace}.«{}» where\n  {fields}{deriving}", structure.ident)
            }
            Item::Enum(enumeration) => {
                only_lifetimes(&enumeration.generics)?;
                let variants =
                    join(&enumeration.variants, "", |variant| match is_capitalised(&variant.ident) {
                        true => Ok(format!("\n  | «{}» {}", variant.ident, self.fields(&variant.fields)?)),
                        false => refuse(variant),
                    })?;
                format!(
                    "inductive {namespace}.«{}»{variants}{}",
                    enumeration.ident,
                    deriving(&enumeration.attrs)
                )
            }
            Item::Fn(function) => self.function(namespace, &[], &function.sig, &function.block)?,
            Item::Impl(block) if block.trait_.is_none() => self.methods(block)?,
            _ => return refuse(item),
        })
    }

    fn fields(&self, fields: &Fields) -> Result<String> {
        join(fields, " ", |field| {
            let name = field.ident.as_ref().map_or("_".into(), |name| format!("«{name}»"));
            Ok(format!("({name} : {})", self.ty(&field.ty)?))
        })
    }

    fn methods(&self, block: &ItemImpl) -> Result<String> {
        only_lifetimes(&block.generics)?;
        let Type::Path(ty) = &*block.self_ty else { return refuse(&block.self_ty) };
        self.ty(&block.self_ty)?;
        let owner = format!("{}.«{}»", self.namespace, ty.path.segments[0].ident);
        let mut mut_methods = Vec::new();
        join(&block.items, "\n\n", |item| match item {
            ImplItem::Const(constant) if is_capitalised(&constant.ident) => {
                let (ty, value) = (self.ty(&constant.ty)?, self.expression(&constant.expr)?);
                Ok(format!("def {owner}.«{}» : {ty} := {value}", constant.ident))
            }
            // Every type has `into` and `try_into` already, and Rust may prefer those.
            ImplItem::Fn(method) if method.sig.ident != "into" && method.sig.ident != "try_into" => {
                let lean = self.function(&owner, &mut_methods, &method.sig, &method.block);
                if takes_mut_self(&method.sig) {
                    mut_methods.push(method.sig.ident.to_string());
                }
                lean
            }
            _ => refuse(item),
        })
    }

    fn function(
        &self,
        owner: &str,
        mut_methods: &[String],
        signature: &Signature,
        block: &Block,
    ) -> Result<String> {
        only_lifetimes(&signature.generics)?;
        let ReturnType::Type(_, result) = &signature.output else { return refuse(signature) };
        if signature.asyncness.is_some() || signature.abi.is_some() || is_capitalised(&signature.ident) {
            return refuse(signature);
        }
        let parameters = join(&signature.inputs, " ", |input| match input {
            FnArg::Receiver(receiver) if receiver.reference.is_some() => Ok(format!("(self' : {owner})")),
            FnArg::Typed(typed) => {
                Ok(format!("({} : {})", self.immutable_pattern(&typed.pat)?, self.ty(&typed.ty)?))
            }
            FnArg::Receiver(_) => refuse(input),
        })?;

        let takes_mut_self = takes_mut_self(signature);
        let mut body = Body {
            scope: self,
            takes_mut_self,
            mut_methods,
            has_question_mark: false,
            depth: 1,
            text: String::new(),
        };
        // The other brackets keep such a method from being called as if it changed nothing.
        let (brackets, result) = if takes_mut_self {
            body.line("let mut self' := self'");
            ("(&mut)", format!("({owner} × {})", self.ty(result)?))
        } else {
            ("()", self.ty(result)?)
        };
        body.block(block, Value::Returned)?;
        let (name, start) = (&signature.ident, if body.has_question_mark { "Rs.catchNone do" } else { "do" });
        Ok(format!("def {owner}.«{name}{brackets}» {parameters} : Rs.M {result} := {start}{}", body.text))
    }
}
