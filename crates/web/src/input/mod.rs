//! Keys, pointers and gamepads, which all come down to one set of held buttons.

pub mod gamepad;
pub mod hands;
pub mod keyboard;
pub mod pointer;
