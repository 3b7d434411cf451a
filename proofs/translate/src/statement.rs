//! The statements of a function. Only here can a variable change, or control leave early.

use crate::expression::binary;
use crate::scope::{Scope, variable};
use crate::{join, refuse};
use quote::ToTokens;
use syn::{BinOp, Block, Expr, ExprBreak, ExprIf, ExprReturn, Local, Member, Result, Stmt, parse_quote};

/// Whether the value of a block or statement is the function's result.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Returned,
    Unused,
}

/// The lines of a function's `do` block.
pub struct Body<'a> {
    pub scope: &'a Scope,
    pub takes_mut_self: bool,
    /// The earlier methods of this `impl` that take `&mut self`.
    pub mut_methods: &'a [String],
    pub has_question_mark: bool,
    pub depth: usize,
    pub text: String,
}

fn is_self(expression: &Expr) -> bool {
    expression.to_token_stream().to_string() == "self"
}

/// The parts of `a && let b = c && d`.
fn conjuncts(condition: &Expr) -> Vec<&Expr> {
    match condition {
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            [conjuncts(&both.left), vec![&both.right]].concat()
        }
        single => vec![single],
    }
}

impl Body<'_> {
    pub fn line(&mut self, line: &str) {
        self.text += &format!("\n{}{line}", "  ".repeat(self.depth));
    }

    fn nested(&mut self, head: &str, block: &Block, value: Value) -> Result<()> {
        self.line(head);
        self.depth += 1;
        self.block(block, value)?;
        self.depth -= 1;
        Ok(())
    }

    pub fn block(&mut self, block: &Block, value: Value) -> Result<()> {
        if block.stmts.is_empty() {
            return refuse(block);
        }
        for (index, statement) in block.stmts.iter().enumerate() {
            match statement {
                Stmt::Local(binding) => self.binding(binding)?,
                Stmt::Expr(last, None) if index + 1 == block.stmts.len() => self.statement(last, value)?,
                Stmt::Expr(other, _) => self.statement(other, Value::Unused)?,
                _ => return refuse(statement),
            }
        }
        Ok(())
    }

    fn binding(&mut self, binding: &Local) -> Result<()> {
        let Some(init) = &binding.init else { return refuse(binding) };
        let mut mutable = Vec::new();
        let line =
            format!("let {} := {}", self.scope.pattern(&binding.pat, &mut mutable)?, self.tried(&init.expr)?);
        match &init.diverge {
            None => self.line(&line),
            Some((_, otherwise)) => self.nested(&format!("{line} |"), &as_block(otherwise), Value::Unused)?,
        }
        mutable.iter().for_each(|name| self.line(&format!("let mut {name} := {name}")));
        Ok(())
    }

    /// An expression that may end in `?`. Leaving by `?` would lose the changes to a `&mut self`.
    fn tried(&mut self, expression: &Expr) -> Result<String> {
        match expression {
            Expr::Try(tried) if !self.takes_mut_self => {
                self.has_question_mark = true;
                Ok(format!("(← Rs.question {})", self.scope.expression(&tried.expr)?))
            }
            _ => self.scope.expression(expression),
        }
    }

    fn statement(&mut self, statement: &Expr, value: Value) -> Result<()> {
        let scope = self.scope;
        match statement {
            Expr::Return(ExprReturn { expr: Some(result), .. }) => self.result(result)?,
            Expr::Break(ExprBreak { label: None, expr: None, .. }) => self.line("break"),
            Expr::If(choice) => self.choice(choice, value)?,
            Expr::Match(choice) => {
                self.line(&format!("match {} with", scope.expression(&choice.expr)?));
                for arm in &choice.arms {
                    if arm.guard.is_some() {
                        return refuse(arm);
                    }
                    let head = format!("| {} =>", scope.immutable_pattern(&arm.pat)?);
                    self.nested(&head, &as_block(&arm.body), value)?;
                }
            }
            Expr::ForLoop(each) if each.label.is_none() => {
                let items = match &*each.expr {
                    Expr::Range(range) => match scope.range(range)? {
                        (start, Some(end)) => format!("Rs.range {start} {end}"),
                        (_, None) => return refuse(range),
                    },
                    items => scope.expression(items)?,
                };
                let head = format!("for {} in {items} do", scope.immutable_pattern(&each.pat)?);
                self.nested(&head, &each.body, Value::Unused)?;
            }
            _ if value == Value::Returned => self.result(statement)?,
            _ => self.assignment(statement)?,
        }
        Ok(())
    }

    fn result(&mut self, result: &Expr) -> Result<()> {
        let line = match result {
            // The only place where one method that takes `&mut self` may call another.
            Expr::MethodCall(call)
                if self.takes_mut_self
                    && is_self(&call.receiver)
                    && self.mut_methods.contains(&call.method.to_string()) =>
            {
                let arguments = join(&call.args, " ", |argument| self.scope.expression(argument))?;
                format!("return (← self'.«{}(&mut)» {arguments})", call.method)
            }
            _ if self.takes_mut_self => format!("return (self', {})", self.scope.expression(result)?),
            _ => format!("return {}", self.scope.expression(result)?),
        };
        self.line(&line);
        Ok(())
    }

    /// A chain with `let` in it becomes one `if` inside another, so it may have no `else`.
    fn choice(&mut self, choice: &ExprIf, value: Value) -> Result<()> {
        let chain = conjuncts(&choice.cond);
        if !chain.iter().any(|part| matches!(part, Expr::Let(_))) {
            self.nested(
                &format!("if {} then", self.scope.expression(&choice.cond)?),
                &choice.then_branch,
                value,
            )?;
            let Some((_, otherwise)) = &choice.else_branch else { return Ok(()) };
            return self.nested("else", &as_block(otherwise), value);
        }
        if choice.else_branch.is_some() {
            return refuse(choice);
        }
        for part in &chain {
            let condition = match part {
                Expr::Let(test) => {
                    let pattern = self.scope.immutable_pattern(&test.pat)?;
                    format!("let {pattern} := {}", self.scope.expression(&test.expr)?)
                }
                _ => self.scope.expression(part)?,
            };
            self.line(&format!("if {condition} then"));
            self.depth += 1;
        }
        self.block(&choice.then_branch, value)?;
        self.depth -= chain.len();
        Ok(())
    }

    /// `=`, `+=`, `&=`, `push` or `clear`, on a variable or on a field of `self`.
    fn assignment(&mut self, statement: &Expr) -> Result<()> {
        let expression = |expression| self.scope.expression(expression);
        let (place, new) = match statement {
            Expr::Assign(assign) => (&*assign.left, self.tried(&assign.right)?),
            Expr::Binary(update) => {
                let operator = match update.op {
                    BinOp::AddAssign(_) => parse_quote!(+),
                    BinOp::BitAndAssign(_) => parse_quote!(&),
                    _ => return refuse(statement),
                };
                (&*update.left, binary(&operator, &expression(&update.left)?, &expression(&update.right)?)?)
            }
            Expr::MethodCall(call) if call.method == "push" || call.method == "clear" => {
                let (vector, arguments) = (expression(&call.receiver)?, join(&call.args, " ", expression)?);
                (&*call.receiver, format!("Rs.{} {vector} {arguments}", call.method))
            }
            _ => return refuse(statement),
        };
        let line = match place {
            Expr::Path(name) => format!("{} := {new}", variable(name.path.require_ident()?)),
            Expr::Field(access) if is_self(&access.base) => match &access.member {
                Member::Named(field) => format!("self' := {{ self' with «{field}» := {new} }}"),
                Member::Unnamed(_) => return refuse(place),
            },
            _ => return refuse(place),
        };
        self.line(&line);
        Ok(())
    }
}

fn as_block(expression: &Expr) -> Block {
    match expression {
        Expr::Block(block) if block.label.is_none() => block.block.clone(),
        _ => parse_quote!({ #expression }),
    }
}
