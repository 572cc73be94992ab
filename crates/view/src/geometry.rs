//! Geometry on screen. The crate's root describes the other spaces.

use std::ops::Range;

pub use euclid::{point2, size2, vec2};

/// The space of a picture: CSS pixels from its top left corner, with y down.
pub enum Screen {}

pub type Point = euclid::Point2D<f64, Screen>;
pub type Vector = euclid::Vector2D<f64, Screen>;
pub type Size = euclid::Size2D<f64, Screen>;
/// Its `min` is the top left corner, and its `max` the bottom right.
pub type Rect = euclid::Box2D<f64, Screen>;

/// The box that covers `x` from left to right, and `y` from top to bottom.
pub fn rect(x: Range<f64>, y: Range<f64>) -> Rect {
    Rect::new(point2(x.start, y.start), point2(x.end, y.end))
}

/// The first of the points that are highest on screen.
pub fn highest(points: &[Point]) -> Option<Point> {
    points.iter().copied().reduce(|a, b| if b.y < a.y { b } else { a })
}
