//! What the curve editor draws of a design's two curves.

use jump_core::{Buttons, Course, Curve, Error, Params, Runner};
use serde::Serialize;
use tsify::Tsify;

use crate::settings::{FRAME_RATE, Settings};

/// How many straight pieces a curve is drawn in.
const PIECES: u32 = 240;

/// Both curves over one stretch of time, which holds the first second and every key.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CurvePlot {
    pub start: f64,
    pub end: f64,
    pub rise_curve: Vec<CurvePoint>,
    pub fall_curve: Vec<CurvePoint>,
    /// The least value on either curve.
    pub lowest: f64,
    /// The greatest value on either curve.
    pub highest: f64,
    /// When a jump that is held throughout peaks.
    pub apex_time: f64,
    /// How high it is then.
    pub apex: f64,
    /// The most gravity that a jump gets either way, if a curve asks for more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clipped_at: Option<f64>,
}

/// A curve's value at a time on its own clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct CurvePoint {
    pub time: f64,
    pub value: f64,
}

impl CurvePlot {
    pub fn new(design: &Params) -> Result<Self, Error> {
        let (rise, fall) = (design.curve_named("riseCurve")?, design.curve_named("fallCurve")?);
        let keys = rise.keys().iter().chain(fall.keys());
        let start = keys.clone().map(|key| key.time).fold(0.0, f64::min);
        let end = keys.clone().map(|key| key.time).fold(1.0, f64::max) * 1.15;
        let (rise_curve, fall_curve) = (sample(&rise, start, end), sample(&fall, start, end));

        let sampled = rise_curve.iter().chain(&fall_curve).map(|point| point.value);
        let values = sampled.chain(keys.map(|key| key.value));
        let lowest = values.clone().fold(f64::INFINITY, f64::min);
        let highest = values.fold(f64::NEG_INFINITY, f64::max);
        let is_gravity = design.choice("curvesAre")? == "gravity";
        let is_clipped = is_gravity && highest.max(-lowest) > Curve::MAX_GRAVITY;
        let clipped_at = is_clipped.then_some(Curve::MAX_GRAVITY);
        let (apex_time, apex) = peak(design);
        Ok(Self {
            start,
            end,
            rise_curve,
            fall_curve,
            lowest,
            highest,
            apex_time,
            apex,
            clipped_at,
        })
    }
}

fn sample(curve: &Curve, start: f64, end: f64) -> Vec<CurvePoint> {
    let times = (0..=PIECES).map(|i| start + (end - start) * f64::from(i) / f64::from(PIECES));
    times.map(|time| CurvePoint { time, value: curve.at(time) }).collect()
}

/// When a full jump peaks, and how high.
fn peak(design: &Params) -> (f64, f64) {
    let trace = Runner::new(design, &Course::flat()).jump(Runner::LONGEST_JUMP, Buttons::NONE);
    let apex = trace.apex();
    let frames_below = trace.frames.iter().take_while(|frame| frame.y < apex).count();
    ((frames_below + 1) as f64 / FRAME_RATE, apex)
}

/// What a new key needs, to leave its curve's shape alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Tangent {
    pub value: f64,
    /// Change of value a second.
    pub slope: f64,
}

impl Tangent {
    pub fn at(curve: &Curve, time: f64) -> Self {
        const NUDGE: f64 = 1e-4;
        let slope = (curve.at(time + NUDGE) - curve.at(time - NUDGE)) / (2.0 * NUDGE);
        Self { value: curve.at(time), slope }
    }
}

#[cfg(test)]
mod tests {
    use jump_core::{Key, Model};

    use super::*;

    fn plot_rising_by(keys: &[Key]) -> CurvePlot {
        let mut design = Params::new(Model::find("curves").unwrap());
        design.set_curve("riseCurve", Curve::new(keys.into()).unwrap()).unwrap();
        CurvePlot::new(&design).unwrap()
    }

    #[test]
    fn it_holds_every_key_and_marks_the_apex() {
        let plot = plot_rising_by(&[Key::level(-1.0, 36.0), Key::level(2.0, 36.0)]);
        let times = [plot.rise_curve[0].time, plot.fall_curve.last().unwrap().time];
        assert_eq!((times, [plot.start, plot.end]), ([-1.0, 2.3], [-1.0, 2.3]));
        // A launch of 18 against 36 peaks in half a second. The fall curve runs from 30 to 90.
        assert_eq!((plot.apex_time, plot.lowest, plot.highest), (0.5, 30.0, 90.0));
    }

    #[test]
    fn gravity_beyond_the_limit_is_flagged_even_between_keys() {
        assert_eq!(plot_rising_by(&[Key::level(0.0, 1000.0)]).clipped_at, None);
        let plunging = Key { slopes: [0.0, -1e4], ..Key::level(0.0, 50.0) };
        assert_eq!(plot_rising_by(&[plunging, Key::level(1.0, 50.0)]).clipped_at, Some(1000.0));
    }

    #[test]
    fn a_tangent_is_the_cubics() {
        // Between these keys the curve is 3t² − 2t³.
        let curve = Curve::new(vec![Key::level(0.0, 0.0), Key::level(1.0, 1.0)]).unwrap();
        let Tangent { value, slope } = Tangent::at(&curve, 0.5);
        assert!((value - 0.5).abs() < 1e-9 && (slope - 1.5).abs() < 1e-6);
    }
}
