//! The functions that need no widget, and the shapes of their results.

mod models;
mod room;
pub mod scenes;
pub mod traces;
