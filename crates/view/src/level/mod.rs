//! The stage of a scene that has a level. Lengths in the level are in tiles.

mod camera;
mod challenge;
mod draw;
mod heroes;
mod hud;
mod sky;
mod things;
mod tiles;
mod windows;

pub use draw::draw;
pub use windows::natural_height;
