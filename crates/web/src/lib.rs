//! The player behind `hold-to-jump.js`. Its exports are private to that file.
//!
//! Keys, pointers and gamepads become a set of held buttons, a transport turns those into frames, and each panel's
//! picture is painted where it has changed. Nothing here decides what is played or drawn.

mod api;
mod app;
mod crash;
mod display;
mod gamepad;
mod held_buttons;
mod surface;
mod widget;
