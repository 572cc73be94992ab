//! A table of numbers, from a file as someone's program saved it.

mod habits;
mod headings;
pub mod names;
mod number;
mod objects;
mod quotes;
mod reading;
mod row;
mod split;
mod table;
mod text;

pub use reading::Reading;
pub use table::Table;
pub use text::{LOST, NOT_UTF_8, check_kind, is_video, refuse};
