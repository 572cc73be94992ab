//! Reading tracks of real jumps, and fitting them.
//!
//! A file's text becomes a [`Table`]. Two of its columns, which [`Guess`] proposes, become a
//! [`Series`] of points, and the flight among those is fitted to give a [`Report`]. [`fit_track`] takes
//! all of those steps at once:
//!
//! ```
//! use jump_measure::{TrackRange, fit_track};
//!
//! let fit = fit_track("t;y\n0;0\n0,5;3,75\n1;5\n1,5;3,75", TrackRange::default())?;
//! assert_eq!((fit.rows, fit.acceleration.round()), (4, -10.0));
//! # Ok::<(), jump_core::Error>(())
//! ```
//!
//! Heights grow upward, in the track's own unit.

mod fit;
mod fit_track;
mod flight;
mod guess;
mod lane;
mod least_squares;
mod likeness;
mod minimise;
mod mystery;
mod options;
mod point;
mod range;
mod report;
mod scales;
mod selection;
mod series;
mod size;
mod track;
pub mod video;
mod whole_jump;

pub use fit::Fit;
pub use fit_track::{TrackFit, fit_track};
pub use guess::Guess;
pub use lane::{MeasuredLane, MeasuredParams, Placement};
pub use likeness::{Likeness, rank_games};
pub use minimise::minimise;
pub use mystery::Mystery;
pub use options::TrackOptions;
pub use point::{Plot, Point};
pub use range::TrackRange;
pub use report::{FitKind, JumpReport, Report};
pub use scales::{Assumptions, Unknown};
pub use series::{Columns, Series, Summary};
pub use size::JumpSize;
pub use track::{Reading, Table, check_kind, is_video};
pub use whole_jump::WholeJump;
