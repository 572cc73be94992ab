//! Paints `jump-view`'s shapes on a 2D canvas, on the page or in a worker.

mod canvas;
mod painter;

pub use canvas::Context;
pub use painter::{Font, Theme, paint_over, repaint};
