//! Pictures: lists of shapes on screen. A painter needs to know nothing else.
//!
//! A painter compares each list with the last one, place by place, and repaints only where they
//! differ. A shape that comes and goes shifts all those after it, so add such shapes last.

mod damage;
mod ink;
mod list;
mod path;
mod shape;
mod text;

pub use damage::damage;
pub use ink::{Hue, Ink};
pub use list::{Layers, Picture};
pub use path::{Form, Path};
pub use shape::{Shape, ShapeKind};
pub use text::{Align, HALO, Text, text_width};

/// How far smoothing may carry ink past a shape's edge.
const BLUR: f64 = 1.0;
