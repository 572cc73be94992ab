//! A scene as an SVG, a PNG or a GIF.

mod animation;
mod easel;
mod pictures;
mod reel;
