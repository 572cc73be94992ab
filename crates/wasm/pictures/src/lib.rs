//! A scene as an SVG or a GIF.

mod animation;
mod pictures;
mod reel;
