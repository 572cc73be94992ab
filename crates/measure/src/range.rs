//! The part of a track to fit.

use std::ops::Range;

use jump_core::Error;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::point::Point;

/// The times to fit between, both included, in the file's own unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize, Tsify)]
pub struct TrackRange {
    #[tsify(optional)]
    pub from: Option<f64>,
    #[tsify(optional)]
    pub to: Option<f64>,
}

impl TrackRange {
    /// The indices of the `points` that are within it.
    pub(crate) fn select(self, points: &[Point]) -> Result<Range<usize>, Error> {
        let (from, to) = (self.from.unwrap_or(f64::NEG_INFINITY), self.to.unwrap_or(f64::INFINITY));
        if from.is_nan() || to.is_nan() || from > to {
            return Err(Error::new("range", "use two numbers, with from no later than to."));
        }
        // A typed 0.3 should include a stored 0.30000000000000004.
        let slack = |time: f64| 1e-12 * time.abs().min(1e15);
        let start = points.partition_point(|point| point.t < from - slack(from));
        Ok(start..points.partition_point(|point| point.t <= to + slack(to)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ends_are_included_despite_rounding() {
        let points: Vec<_> = (0..9).map(|n| Point { t: f64::from(n) * 0.1, y: 0.0 }).collect();
        let count = |from, to| TrackRange { from, to }.select(&points).map(|found| found.len());
        assert_eq!(count(Some(0.1), Some(0.3)), Ok(3));
        assert_eq!(count(None, None), Ok(9));
        assert!(count(Some(0.3), Some(0.1)).is_err() && count(Some(f64::NAN), None).is_err());
    }
}
