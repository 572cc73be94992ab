//! The tree that the parser builds.

use crate::place::Place;
use crate::program::{Binary, Logical, Op, Unary};

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub place: Place,
}

pub struct Statement<'a> {
    pub kind: Does<'a>,
    pub place: Place,
}

pub enum Does<'a> {
    Nothing,
    Evaluate(Expression<'a>),
    Declare(Keyword, Vec<(Name<'a>, Option<Expression<'a>>)>),
    Function(Name<'a>, Function<'a>),
    Block(Vec<Statement<'a>>),
    If(Expression<'a>, Box<Statement<'a>>, Option<Box<Statement<'a>>>),
    Switch(Expression<'a>, Vec<Case<'a>>),
    Loop(Box<Loop<'a>>),
    ForOf(Keyword, Name<'a>, Expression<'a>, Box<Statement<'a>>),
    Break,
    Continue,
    Return(Option<Expression<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keyword {
    Let,
    Const,
    Var,
}

pub struct Case<'a> {
    /// `default` has none.
    pub value: Option<Expression<'a>>,
    pub body: Vec<Statement<'a>>,
}

/// A `for`, `while` or `do` loop.
pub struct Loop<'a> {
    pub start: Option<Statement<'a>>,
    pub test: Option<Expression<'a>>,
    pub update: Option<Expression<'a>>,
    pub body: Statement<'a>,
    pub tests_first: bool,
}

pub struct Function<'a> {
    pub parameters: Vec<Name<'a>>,
    pub body: Vec<Statement<'a>>,
}

pub struct Expression<'a> {
    pub kind: Box<Is<'a>>,
    /// That of its operator, if it has one.
    pub place: Place,
}

pub enum Is<'a> {
    /// A number, a boolean or null, as the instruction that gives it.
    Constant(Op),
    Text(Vec<u16>),
    Name(&'a str),
    Array(Vec<Expression<'a>>),
    Object(Vec<(Expression<'a>, Expression<'a>)>),
    /// It may have a name, by which only it knows itself.
    Function(Option<Name<'a>>, Function<'a>),
    /// Both `owner.key` and `owner[key]`.
    Member(Expression<'a>, Expression<'a>),
    Call(Expression<'a>, Vec<Expression<'a>>),
    Unary(Unary, Expression<'a>),
    Infix(Operator, Expression<'a>, Expression<'a>),
    Choice(Expression<'a>, Expression<'a>, Expression<'a>),
    Assign(Option<Operator>, Expression<'a>, Expression<'a>),
    /// `++` and `--`
    Count {
        target: Expression<'a>,
        by: f64,
        gives_old: bool,
    },
    Sequence(Vec<Expression<'a>>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Operator {
    Binary(Binary),
    Logical(Logical),
}

impl<'a> Is<'a> {
    pub fn at(self, place: Place) -> Expression<'a> {
        Expression { kind: Box::new(self), place }
    }
}

impl Statement<'_> {
    /// Visits the statements directly inside this one, other than a function's.
    pub fn each_child(&self, mut visit: impl FnMut(&Self)) {
        match &self.kind {
            Does::Block(body) => body.iter().for_each(visit),
            Does::If(_, then, otherwise) => {
                visit(then);
                otherwise.as_deref().into_iter().for_each(visit);
            }
            Does::Switch(_, cases) => cases.iter().flat_map(|case| &case.body).for_each(visit),
            Does::Loop(it) => it.start.iter().chain([&it.body]).for_each(visit),
            Does::ForOf(.., body) => visit(body),
            _ => {}
        }
    }
}
