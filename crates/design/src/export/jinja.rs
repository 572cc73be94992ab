//! How every template is read.

use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, UndefinedBehavior};

/// In this environment a line with only a tag on it leaves nothing behind, and an unknown name is
/// an error.
pub fn environment() -> Result<Environment<'static>, Error> {
    let mut jinja = Environment::empty();
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .lstrip_blocks(true)
        .keep_trailing_newline(true)
        .build()?;
    jinja.set_syntax(syntax);
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    Ok(jinja)
}
