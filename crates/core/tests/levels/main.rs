//! Levels. Their traces are checked with the others, in `cases.rs`.

mod backstop;
mod games;
mod helpers;
mod ours;
mod properties;
#[path = "../support/random.rs"]
mod random;
#[path = "../support/mod.rs"]
mod support;
