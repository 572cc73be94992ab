//! Parses the description with `syn`, and reads the small parts of its syntax tree.

use std::collections::BTreeSet;

use syn::parse::Parser;
use syn::visit::{self, Visit};
use syn::{
    Attribute, BinOp, Block, Expr, ExprField, ExprIf, ExprLit, ExprPath, Lit, Member, Meta, Path,
    Stmt, Type,
};

use super::Result;

/// `syn` drops blank lines and `//` comments, so these first become `blank!();` and
/// `comment!("…");`, which keep their places among the statements.
pub fn parse_methods(source: &str) -> Result<Vec<Stmt>> {
    let mark = |line: &str| match line.trim().strip_prefix("// ") {
        Some(comment) => format!("comment!({comment:?});"),
        None if line.trim().is_empty() => "blank!();".to_owned(),
        None => line.to_owned(),
    };
    let marked: Vec<_> = source.lines().map(mark).collect();
    let parsed = Block::parse_within.parse_str(&marked.join("\n"));
    Ok(parsed.map_err(|error| format!("{error}, in:\n{source}"))?)
}

/// The names that some code mentions.
#[derive(Default)]
pub struct Mentions {
    pub fields: BTreeSet<String>,
    /// Constants, functions and variables.
    pub others: BTreeSet<String>,
}

impl Mentions {
    pub fn within(code: &[Stmt]) -> Self {
        let mut mentions = Self::default();
        code.iter().for_each(|statement| mentions.visit_stmt(statement));
        mentions
    }
}

impl Visit<'_> for Mentions {
    fn visit_expr_field(&mut self, field: &ExprField) {
        self.fields.insert(field_name(field));
        visit::visit_expr_field(self, field);
    }

    fn visit_expr_path(&mut self, path: &ExprPath) {
        self.others.insert(path_text(&path.path));
    }
}

/// The text of a number, a name, `true` or `false`.
pub fn word(expr: &Expr) -> Result<String> {
    match expr {
        Expr::Lit(ExprLit { lit: Lit::Float(number), .. }) => Ok(number.base10_digits().into()),
        Expr::Lit(ExprLit { lit: Lit::Int(number), .. }) => Ok(number.base10_digits().into()),
        Expr::Lit(ExprLit { lit: Lit::Bool(flag), .. }) => Ok(flag.value.to_string()),
        Expr::Path(path) => Ok(path_text(&path.path)),
        _ => Err("this kind of expression can't be translated".into()),
    }
}

pub fn operator(op: &BinOp) -> Result<&'static str> {
    Ok(match op {
        BinOp::Add(_) => "+",
        BinOp::Sub(_) => "-",
        BinOp::Mul(_) => "*",
        BinOp::Div(_) => "/",
        BinOp::AddAssign(_) => "+=",
        BinOp::SubAssign(_) => "-=",
        BinOp::MulAssign(_) => "*=",
        BinOp::DivAssign(_) => "/=",
        BinOp::Eq(_) => "==",
        BinOp::Ne(_) => "!=",
        BinOp::Lt(_) => "<",
        BinOp::Le(_) => "<=",
        BinOp::Gt(_) => ">",
        BinOp::Ge(_) => ">=",
        BinOp::And(_) => "&&",
        BinOp::Or(_) => "||",
        _ => return Err("this operator can't be translated".into()),
    })
}

/// The two values of an `if` that only chooses between them.
pub fn two_values(choice: &ExprIf) -> Option<[&Expr; 2]> {
    let Expr::Block(otherwise) = &*choice.else_branch.as_ref()?.1 else { return None };
    match (&choice.then_branch.stmts[..], &otherwise.block.stmts[..]) {
        ([Stmt::Expr(yes, None)], [Stmt::Expr(no, None)]) => Some([yes, no]),
        _ => None,
    }
}

/// Whether its value comes from literals alone.
pub fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) => true,
        Expr::Paren(inner) => is_literal(&inner.expr),
        Expr::Unary(inner) => is_literal(&inner.expr),
        Expr::Binary(both) => is_literal(&both.left) && is_literal(&both.right),
        Expr::If(choice) => two_values(choice).is_some_and(|both| both.into_iter().all(is_literal)),
        _ => false,
    }
}

pub fn field_name(field: &ExprField) -> String {
    match &field.member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(place) => place.index.to_string(),
    }
}

pub fn type_name(written: &Type) -> Result<String> {
    match written {
        Type::Path(name) => Ok(path_text(&name.path)),
        _ => Err("this kind of type can't be translated".into()),
    }
}

/// The lines of a `///` comment.
pub fn doc_lines(attributes: &[Attribute]) -> Vec<String> {
    let line = |attribute: &Attribute| {
        let Meta::NameValue(pair) = &attribute.meta else { return None };
        let Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) = &pair.value else { return None };
        Some(text.value().trim().to_owned())
    };
    attributes.iter().filter_map(line).collect()
}

fn path_text(path: &Path) -> String {
    let names: Vec<_> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
    names.join("::")
}
