//! How high and how long a measured jump is.

use serde::Serialize;
use tsify::Tsify;

use crate::flight::Flight;
use crate::point::noise;
use crate::series::Series;
use crate::whole_jump::WholeJump;

/// A landing within this share of the height from the take-off is on the same level.
const LEVEL: f64 = 0.04;

/// A jump in the track's own unit and time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JumpSize {
    /// From the take-off to the apex.
    pub height: f64,
    pub rise_time: f64,
    pub air_time: f64,
    /// How far above the take-off it ends, if it is not level with it.
    pub ends_above: Option<f64>,
    /// Its mean speed over the ground, if the track has that.
    pub run_speed: Option<f64>,
}

impl JumpSize {
    /// The fit places the moments between points, but may not stray from them where it fits badly.
    pub(crate) fn new(series: &Series, flight: &Flight, jump: &WholeJump) -> Self {
        let (points, part) = (series.points(), flight.part.clone());
        let time = |index: usize| points[index.min(points.len() - 1)].t;
        let take_off =
            jump.take_off().clamp(time(part.start.saturating_sub(2)), time(part.start + 1));
        let landing = jump.landing_time().clamp(time(part.end - 2), time(part.end + 1));

        let peak = points[part.clone()].iter().map(|point| point.y).fold(f64::MIN, f64::max);
        let interval = (landing - take_off) / part.len() as f64;
        let between = jump.rise_gravity.max(jump.fall_gravity) * interval * interval / 8.0;
        let slack = 4.0 * noise(points);
        let height = jump.apex.y.clamp(peak - slack, peak + slack + between) - jump.floor;
        let gain = jump.landing - jump.floor;
        Self {
            height,
            rise_time: jump.apex.t - take_off,
            air_time: landing - take_off,
            ends_above: (gain.abs() > LEVEL * height).then_some(gain),
            run_speed: series.run_speed(take_off, landing).filter(|speed| {
                // A jump on the spot drifts a little.
                speed * (landing - take_off) > 0.1 * height
            }),
        }
    }
}
