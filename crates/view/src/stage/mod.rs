//! The lanes: ground, trails, creatures and captions.

mod activity;
mod camera;
mod caption;
mod draw;
mod ghosts;
mod layout;
mod marks;
mod notes;
mod scenery;
mod shot;
mod trail;

pub use draw::{BackdropKey, draw};
pub use layout::natural_height;
