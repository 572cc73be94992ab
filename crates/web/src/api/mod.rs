//! The functions that need no widget, and the shapes of their results.

mod models;
pub mod scenes;
pub mod traces;
