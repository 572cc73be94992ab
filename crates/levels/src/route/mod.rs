//! Finds buttons that take a model to a level's goal, by playing the model itself.
//!
//! The search grows a tree of *strokes*. A stroke holds one set of buttons until something happens,
//! and some of the moments along it become *forks*, from which other strokes start. So a route is
//! a few long presses, as a person's is.
//!
//! It hurries for as long as that gains ground, taking the fork that promises the best time. When
//! it is stuck it explores, taking each kind of fork in turn: that is how it comes to back off for
//! a run-up, or to jump from the last pixel. It counts its work in frames, and reads no clock.

mod compass;
mod effort;
mod frontier;
mod gait;
mod moves;
mod outcome;
mod pose;
mod search;
mod tidy;
mod tree;
mod visits;

pub use outcome::Route;
pub use search::{RouteSearch, find_route};
