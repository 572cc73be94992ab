//! Values against time.

use serde::Serialize;
use tsify::Tsify;

/// A height, or a speed or residual, at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Point {
    pub t: f64,
    pub y: f64,
}

/// Heights and upward speeds, few enough to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Plot {
    pub heights: Vec<Point>,
    pub speeds: Vec<Point>,
}

impl Plot {
    pub(crate) fn new(points: &[Point]) -> Self {
        let heights = thinned(points);
        Self { speeds: speeds(&heights), heights }
    }
}

/// At most 1,500 points, each the mean of its neighbours, so that a search takes a fixed time.
pub fn thinned(points: &[Point]) -> Vec<Point> {
    let mean = |chunk: &[Point]| Point {
        t: chunk.iter().map(|point| point.t).sum::<f64>() / chunk.len() as f64,
        y: chunk.iter().map(|point| point.y).sum::<f64>() / chunk.len() as f64,
    };
    points.chunks(points.len().div_ceil(1500).max(1)).map(mean).collect()
}

/// Differences between close neighbours would be all noise, so a long track is read in strides.
fn speeds(points: &[Point]) -> Vec<Point> {
    let stride = points.len().div_ceil(120);
    points
        .iter()
        .zip(&points[stride..])
        .filter(|(from, to)| to.t > from.t)
        .map(|(from, to)| Point { t: (from.t + to.t) / 2.0, y: (to.y - from.y) / (to.t - from.t) })
        .collect()
}

/// From the lowest of `points` to the highest.
pub(crate) fn height_span(points: &[Point]) -> f64 {
    let heights = || points.iter().map(|point| point.y);
    heights().reduce(f64::max).unwrap_or(0.0) - heights().reduce(f64::min).unwrap_or(0.0)
}

/// Roughly the standard deviation of the heights' errors, by how far each four are from a parabola.
pub(crate) fn noise(points: &[Point]) -> f64 {
    let error = |four: &[Point]| {
        let others = |i: usize| (0..4).filter(move |&j| j != i);
        let weight = |i: usize| 1.0 / others(i).map(|j| four[i].t - four[j].t).product::<f64>();
        let sum: f64 = (0..4).map(|i| weight(i) * (four[i].y - four[0].y)).sum();
        sum.abs() / (0..4).map(|i| weight(i).powi(2)).sum::<f64>().sqrt()
    };
    // A log's standing is exact, and says nothing of how its flight was rounded.
    let moving = points.windows(4).filter(|four| height_span(four) > 0.0);
    let noise = median(moving.map(error).filter(|error| error.is_finite()).collect()) / 0.6745;
    // In a short track, take-off and landing would pass for noise.
    if points.len() < 24 { noise.min(0.02 * height_span(points)) } else { noise }
}

/// The lower of the middle two, or 0 of none.
pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by(last / 2, f64::total_cmp).1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_fall_is_thinned_and_keeps_its_speeds() {
        let times = (0..6000).map(|n| f64::from(n) / 1000.0);
        let plot = Plot::new(&times.map(|t| Point { t, y: -5.0 * t * t }).collect::<Vec<_>>());
        assert_eq!((plot.heights.len(), plot.speeds.len()), (1500, 1487));
        assert!(plot.speeds.iter().all(|speed| (speed.y + 10.0 * speed.t).abs() < 1e-9));
    }

    #[test]
    fn a_speed_needs_two_times() {
        assert_eq!(Plot::new(&[]).speeds, []);
        assert_eq!(Plot::new(&[Point { t: 1.0, y: 0.0 }, Point { t: 1.0, y: 2.0 }]).speeds, []);
    }
}
