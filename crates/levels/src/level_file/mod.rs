//! Other editors' levels, as ours: Tiled maps, LDtk projects and plain text.
//!
//! Each format is read into a `Sheet` of named layers and things. Their names are all that says
//! what they are for, so `import.rs` guesses, and writes a note of each guess and of all that it
//! leaves out.

mod file;
mod gids;
mod grid;
mod import;
mod ldtk;
mod role;
mod sheet;
mod tiled;
mod tmx;

pub use file::{LARGEST_FILE, read_level_file};
pub use import::{Choices, Imported};
