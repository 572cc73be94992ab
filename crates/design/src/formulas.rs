//! The speed and gravity that follow from a design's height and time.

use jump_core::{Error, Params};
use serde::Serialize;
use tsify::Tsify;

use crate::arc::JumpArc;
use crate::settings::{FRAME_RATE, Settings};

/// What a designer would work out on paper.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Formulas {
    /// Whether it rises at a constant speed, and gravity acts only after that.
    pub boosts: bool,
    /// In tiles a second.
    pub launch: f64,
    /// In tiles a second squared.
    pub gravity: f64,
    /// How long the rise lasts on screen, if the time asked for is not a whole number of frames.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounded_time: Option<f64>,
}

impl Formulas {
    pub fn new(design: &Params) -> Result<Self, Error> {
        let (height, time) = (design.number("height")?, design.number("timeToApex")?);
        let arc = JumpArc::full(design)?;
        let boosts = design.choice("release")? == "boost";
        let (launch, gravity) = if boosts {
            let boost = FRAME_RATE * arc.path[1].y;
            let coast = boost * time - height;
            (boost, boost.powi(2) / (2.0 * coast))
        } else {
            (2.0 * height / time, 2.0 * height / time.powi(2))
        };
        let frames = arc.rise_frames as f64;
        let is_rounded = (frames - FRAME_RATE * time).abs() > 1e-6;
        Ok(Self { boosts, launch, gravity, rounded_time: is_rounded.then(|| frames / FRAME_RATE) })
    }
}

#[cfg(test)]
mod tests {
    use jump_core::{Buttons, Course, Model, Runner};

    use super::*;

    #[test]
    fn they_are_the_speed_and_gravity_that_the_model_runs_with() {
        for release in ["none", "gravity", "boost"] {
            let mut design = Params::new(Model::find("designer").unwrap());
            design.choose("release", release).unwrap();
            let Formulas { boosts, launch, gravity, rounded_time } =
                Formulas::new(&design).unwrap();
            assert_eq!((boosts, rounded_time), (release == "boost", None));

            let frames = Runner::new(&design, &Course::flat()).jump(60, Buttons::NONE).frames;
            assert!((60.0 * (frames[0].vy + frames[0].gravity) - launch).abs() < 1e-6, "{release}");
            assert!((3600.0 * frames[22].gravity - gravity).abs() < 1e-6, "{release}");
        }
    }

    #[test]
    fn a_time_between_frames_is_rounded_up() {
        let mut design = Params::new(Model::find("designer").unwrap());
        design.set("timeToApex", 0.34).unwrap();
        assert_eq!(Formulas::new(&design).unwrap().rounded_time, Some(0.35));
    }
}
