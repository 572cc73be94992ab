//! Following a jumper through the pictures of a video. Places are in pixels, with y down.
//!
//! A `Follower` looks near where its target was going, for the patch most like any that it has seen
//! the target be. Each pixel counts by how much its colour belongs to the target and not to the
//! surroundings, so the background may change. A new pose is remembered beside the old ones, and never
//! in their place, so small errors don't add up.
//!
//! Before that, a `Scout` finds the jumper's size from what moves away from the marked place. The
//! `Backdrop` is the scene without the jumper, and nothing that is already in it can be the jumper.

mod anchor;
mod backdrop;
mod camera;
mod colours;
mod follower;
mod marks;
mod patch;
mod picture;
mod scout;
mod tracker;

pub use anchor::Anchor;
pub use marks::{Mark, Measured, Row, Ruler, measure};
pub use picture::{Picture, Square};
pub use scout::Scout;
pub use tracker::{Lost, Sighting, Target, Tracker};
