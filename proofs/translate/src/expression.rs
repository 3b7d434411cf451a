//! Expressions. One that may panic becomes `(← ..)`, which Lean runs just before the statement.

use crate::scope::{Scope, is_capitalised, variable};
use crate::{join, refuse};
use quote::ToTokens;
use syn::{BinOp, Expr, ExprRange, FieldValue, Lit, Member, Path, RangeLimits, Result, UnOp};

/// Whether a path names a constant or a constructor, and not a variable or a function.
fn is_constant(path: &Path) -> bool {
    path.segments.last().is_some_and(|segment| is_capitalised(&segment.ident))
}

pub fn binary(operator: &BinOp, a: &str, b: &str) -> Result<String> {
    Ok(match operator {
        BinOp::Add(_) => format!("(← Rs.add {a} {b})"),
        BinOp::Sub(_) => format!("(← Rs.sub {a} {b})"),
        BinOp::Mul(_) => format!("(← Rs.mul {a} {b})"),
        BinOp::Eq(_) => format!("(Rs.eq {a} {b})"),
        BinOp::Ne(_) => format!("(!Rs.eq {a} {b})"),
        BinOp::Lt(_) => format!("(Rs.lt {a} {b})"),
        BinOp::Gt(_) => format!("(Rs.lt {b} {a})"),
        BinOp::Le(_) => format!("(Rs.le {a} {b})"),
        BinOp::Ge(_) => format!("(Rs.le {b} {a})"),
        // The inner `do` keeps the right side from running unless it is needed.
        BinOp::And(_) => format!("(← Rs.andThen {a} (do pure {b}))"),
        BinOp::Or(_) => format!("(← Rs.orElse {a} (do pure {b}))"),
        BinOp::BitAnd(_) => format!("({a} && {b})"),
        BinOp::BitOr(_) => format!("({a} || {b})"),
        _ => return refuse(operator),
    })
}

fn literal(literal: &Lit) -> Result<String> {
    Ok(match literal {
        Lit::Bool(value) => value.value.to_string(),
        Lit::Int(number) if number.suffix().is_empty() => format!("(Rs.lit {})", number.base10_digits()),
        Lit::Int(number) => format!("(Rs.lit {} : Rs.{})", number.base10_digits(), number.suffix()),
        Lit::Byte(byte) => format!("(Rs.lit {} : Rs.u8)", byte.value()),
        Lit::ByteStr(bytes) if bytes.value().is_ascii() => {
            format!("(Rs.utf8 \"{}\")", bytes.value().escape_ascii())
        }
        _ => return refuse(literal),
    })
}

impl Scope {
    pub fn expression(&self, expression: &Expr) -> Result<String> {
        let inner = |inner: &Expr| self.expression(inner);
        Ok(match expression {
            Expr::Lit(value) => literal(&value.lit)?,
            Expr::Paren(parenthesised) => inner(&parenthesised.expr)?,
            Expr::Reference(reference) if reference.mutability.is_none() => inner(&reference.expr)?,
            Expr::Unary(unary) if matches!(unary.op, UnOp::Not(_)) => format!("(!{})", inner(&unary.expr)?),
            Expr::Binary(both) => binary(&both.op, &inner(&both.left)?, &inner(&both.right)?)?,
            // No type is wider, so this is the one cast that never loses anything.
            Expr::Cast(cast) if cast.ty.to_token_stream().to_string() == "usize" => {
                format!("(← Rs.usize.«from()» {})", inner(&cast.expr)?)
            }
            Expr::Path(name) if name.qself.is_none() => match name.path.get_ident() {
                _ if is_constant(&name.path) => self.path(&name.path, "")?,
                Some(name) => variable(name),
                None => return refuse(expression),
            },
            Expr::Tuple(tuple) if tuple.elems.len() > 1 => format!("({})", join(&tuple.elems, ", ", inner)?),
            Expr::Field(access) => match &access.member {
                Member::Named(field) => format!("{}.«{field}»", inner(&access.base)?),
                Member::Unnamed(_) => return refuse(expression),
            },
            Expr::Struct(value) if value.dot2_token.is_none() && value.qself.is_none() => {
                let field = |field: &FieldValue| match &field.member {
                    Member::Named(name) => Ok(format!("(«{name}» := {})", inner(&field.expr)?)),
                    Member::Unnamed(_) => refuse(field),
                };
                let constructor = if value.path.segments.len() == 1 { ".mk" } else { "" };
                format!("({}{constructor} {})", self.path(&value.path, "")?, join(&value.fields, " ", field)?)
            }
            Expr::Index(access) => self.index(&inner(&access.expr)?, &access.index)?,
            Expr::Call(call) => match (&*call.func, join(&call.args, " ", inner)?) {
                (Expr::Path(callee), arguments) if callee.qself.is_none() => {
                    match is_constant(&callee.path) {
                        true => format!("({} {arguments})", self.path(&callee.path, "")?),
                        false => format!("(← {} {arguments})", self.path(&callee.path, "()")?),
                    }
                }
                _ => return refuse(expression),
            },
            Expr::MethodCall(call) if call.turbofish.is_none() => {
                format!(
                    "(← {}.«{}()» {})",
                    inner(&call.receiver)?,
                    call.method,
                    join(&call.args, " ", inner)?
                )
            }
            _ => return refuse(expression),
        })
    }

    fn index(&self, slice: &str, index: &Expr) -> Result<String> {
        let Expr::Range(range) = index else {
            return Ok(format!("(← Rs.index {slice} {})", self.expression(index)?));
        };
        Ok(match self.range(range)? {
            (start, Some(end)) => format!("(← Rs.slice {slice} {start} {end})"),
            (start, None) => format!("(← Rs.sliceFrom {slice} {start})"),
        })
    }

    /// `start..` or `start..end`, which may stand only as an index or at the head of a loop.
    pub fn range(&self, range: &ExprRange) -> Result<(String, Option<String>)> {
        let (Some(start), RangeLimits::HalfOpen(_)) = (&range.start, range.limits) else {
            return refuse(range);
        };
        Ok((self.expression(start)?, range.end.as_ref().map(|end| self.expression(end)).transpose()?))
    }
}
