//! From a session to shapes, with no DOM and no clock.
//!
//! [`draw`] turns one moment of a session into a [`Picture`] of one panel, in CSS pixels with y
//! down. [`Arrangement`] says where the panels and controls go, and how much room they need.

mod arrangement;
mod chart;
mod creature;
mod level;
mod look;
mod panels;
mod picture;
mod portrait;
mod poster;
mod room;
mod stage;
mod svg;

pub use arrangement::{Arrangement, Control, Part};
pub use look::lane_inks;
pub use panels::{Pick, draw, draw_layers, natural_height, pick};
pub use picture::{
    Align, Form, HALO, Hue, Ink, Layers, Mark, Path, Picture, Rect, Shape, Text, damage,
};
pub use portrait::portrait;
pub use poster::{Poster, card, left_out, poster};
pub use room::room;
pub use stage::BackdropKey;
pub use svg::{FONT, Palette, to_svg};
