//! A design as source code, from the Jinja templates in this crate's `templates` folder.

mod code;
mod context;
mod engine;
mod fields;
mod project;

pub use code::{Code, Destination, SourceFile, export};
pub use engine::Engine;
