//! A design as source code, from the Jinja templates in this crate's `templates` folder.

mod code;
mod context;
mod language;

pub use code::{Code, SourceFile, export};
pub use language::Language;
