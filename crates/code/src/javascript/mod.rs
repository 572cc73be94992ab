//! The JavaScript front end. What it accepts means what it means in a browser, and the rest is
//! refused by line.

mod advice;
mod compiler;
mod parser;
mod scanner;
mod scopes;
mod syntax;

use jump_core::Error;

use crate::Machine;

/// What the `javascript` model plays when it is given no code.
pub const EXAMPLE: &str = include_str!("example.js");

/// Compiles `text` and runs its top level, which leaves it ready for its first frame.
pub fn javascript(text: &str) -> Result<Machine, Error> {
    let statements = parser::parse(&scanner::scan(text)?)?;
    Machine::start(compiler::compile(text, &statements)?)
}
