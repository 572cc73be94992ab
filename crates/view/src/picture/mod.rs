//! Shapes, in CSS pixels with y down. A painter needs to know nothing else.

mod damage;
mod ink;
mod list;
mod path;
mod rect;
mod shape;
mod text;

pub use damage::damage;
pub use ink::{Hue, Ink};
pub use list::{Layers, Picture};
pub use path::{Form, Path};
pub use rect::{Point, Rect};
pub use shape::{Mark, Shape};
pub use text::{Align, HALO, Text, text_width};
