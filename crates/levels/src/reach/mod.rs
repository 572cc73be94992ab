//! Which platforms of a level a model can get to, and how much timing a jump between two allows.
//!
//! Nothing here is a formula. A jumper runs the length of each platform that it reaches, and from
//! each stride tries a handful of *manoeuvres*, such as a tap, or a full jump that is pulled back.
//! So whatever is said to be reached has a script that gets there. A trick outside the handful,
//! such as a wall kick, may reach more.

mod clear;
mod explore;
mod leap;
mod manoeuvre;
mod platforms;
mod walker;

pub use clear::Clearer;
pub use explore::{Reach, Reached};
pub use leap::Leap;
pub use platforms::Platform;
