use jump_core::{Curve, Error};

/// No more than this many of a file's curves are listed.
pub const MOST_CURVES: usize = 500;

/// One of a file's curves.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The field that holds it, such as `air.fall` or `jumps[Hop].rise`.
    pub name: String,
    /// One bad curve leaves the others usable.
    pub curve: Result<Curve, Error>,
    /// Whether it loops or ping-pongs beyond its ends, where ours clamps.
    pub wraps: bool,
}
