//! Curves from an engine's files: finding them, and putting them in a design's units.

mod axes;
mod found;
mod godot;
mod read;
mod unity;

pub use axes::{Axes, Meaning};
pub use found::Found;
pub use read::curves;
