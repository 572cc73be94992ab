//! Geometry in the world that the jumpers move through.

/// The space of a course or a level. Its unit is the span, its origin is where a jumper's feet
/// start, x runs to the right and y runs up.
pub enum World {}

pub type WorldPoint = euclid::Point2D<f64, World>;
pub type WorldVector = euclid::Vector2D<f64, World>;
pub type WorldSize = euclid::Size2D<f64, World>;
/// Its `min` is the bottom left corner, and its `max` the top right.
pub type WorldRect = euclid::Box2D<f64, World>;
