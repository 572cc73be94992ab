//! A scene as an SVG, a PNG or a GIF.

mod animation;
mod pictures;
mod poster_canvas;
mod renderer;
