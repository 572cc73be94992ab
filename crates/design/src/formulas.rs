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
    /// Whether gravity is lighter near the apex, so that the plain formulas don't give these numbers.
    pub softens: bool,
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
        // A soft apex makes a coast go higher, and last longer, than its speed and gravity say.
        let (extra, share) =
            (1.0 / design.number("apexGravity")? - 1.0, design.number("apexSpeed")?);
        let reach = 1.0 + extra * share * share;
        let stretch = (1.0 + extra * share) / reach;
        let (launch, coast) = if boosts {
            let boost = FRAME_RATE * arc.path[1].y;
            (boost, (boost * time - height) / (2.0 * stretch - 1.0))
        } else {
            (2.0 * height / time * stretch, height)
        };
        let gravity = launch.powi(2) * reach / (2.0 * coast);
        let frames = arc.rise_frames as f64;
        let is_rounded = (frames - FRAME_RATE * time).abs() > 1e-6;
        let rounded_time = is_rounded.then(|| frames / FRAME_RATE);
        Ok(Self { boosts, softens: extra > 0.0, launch, gravity, rounded_time })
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
            let Formulas { boosts, launch, gravity, rounded_time, .. } =
                Formulas::new(&design).unwrap();
            assert_eq!((boosts, rounded_time), (release == "boost", None));

            let frames = Runner::new(&design, &Course::flat()).jump(60, Buttons::NONE).frames;
            assert!((60.0 * (frames[0].vy + frames[0].gravity) - launch).abs() < 1e-6, "{release}");
            assert!((3600.0 * frames[22].gravity - gravity).abs() < 1e-6, "{release}");
        }
    }

    #[test]
    fn a_soft_apex_is_allowed_for() {
        for (release, frame) in [("none", 0), ("boost", 17)] {
            let mut design = Params::new(Model::find("designer").unwrap());
            design.choose("release", release).unwrap();
            design.set("apexGravity", 0.5).unwrap();
            let Formulas { softens, launch, gravity, .. } = Formulas::new(&design).unwrap();
            let frames = Runner::new(&design, &Course::flat()).jump(60, Buttons::NONE).frames;
            assert!(softens && (60.0 * (frames[0].vy + frames[0].gravity) - launch).abs() < 1e-6);
            assert!((3600.0 * frames[frame + 1].gravity - gravity).abs() < 1e-6, "{release}");
        }
    }

    #[test]
    fn a_time_between_frames_is_rounded_up() {
        let mut design = Params::new(Model::find("designer").unwrap());
        design.set("timeToApex", 0.34).unwrap();
        assert_eq!(Formulas::new(&design).unwrap().rounded_time, Some(0.35));
    }
}
