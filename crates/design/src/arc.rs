//! The path of one jump, taken at a full run.

use jump_core::{Buttons, Course, Error, Params, Runner};
use serde::Serialize;
use tsify::Tsify;

use crate::settings::{FRAME_RATE, Settings};

/// A jump over flat ground at top speed, in tiles from the take-off.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JumpArc {
    /// The take-off, each frame in the air, and the landing.
    pub path: Vec<ArcPoint>,
    pub apex: ArcPoint,
    /// Frames from the take-off to the apex.
    pub rise_frames: usize,
    /// Frames that end in the air.
    pub air_frames: usize,
    pub length: f64,
}

/// Tiles along and up from the take-off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct ArcPoint {
    pub x: f64,
    pub y: f64,
}

impl JumpArc {
    /// The jump that is held throughout.
    pub fn full(design: &Params) -> Result<Self, Error> {
        Self::held_for(design, Runner::LONGEST_JUMP)
    }

    /// The jump that is held for one frame.
    pub fn tap(design: &Params) -> Result<Self, Error> {
        Self::held_for(design, 1)
    }

    fn held_for(design: &Params, hold: usize) -> Result<Self, Error> {
        let stride = design.number("runSpeed")? / FRAME_RATE;
        let trace = Runner::new(design, &Course::flat()).jump(hold, Buttons::NONE);
        let air: Vec<_> = trace.frames.iter().filter(|frame| !frame.grounded).collect();
        let height = trace.apex();
        let rise_frames = air.iter().position(|frame| frame.y == height).map_or(0, |i| i + 1);
        // The floor is met part of the way through the next frame.
        let falling = air.last().filter(|last| last.vy < 0.0);
        let last_share = falling.map_or(1.0, |last| (last.y / -last.vy).min(1.0));
        let length = stride * (air.len() as f64 + last_share);

        let point = |frames: usize, y| ArcPoint { x: stride * frames as f64, y };
        let mut path = vec![point(0, 0.0)];
        path.extend(air.iter().zip(1..).map(|(frame, count)| point(count, frame.y)));
        path.push(ArcPoint { x: length, y: 0.0 });
        let apex = point(rise_frames, height);
        Ok(Self { path, apex, rise_frames, air_frames: air.len(), length })
    }
}

#[cfg(test)]
mod tests {
    use jump_core::Model;

    use super::*;

    #[test]
    fn a_plain_design_is_the_parabola() {
        // 4 tiles up in 0.4 s, at 8 tiles a second.
        let arc = JumpArc::full(&Params::new(Model::find("designer").unwrap())).unwrap();
        assert_eq!((arc.rise_frames, arc.air_frames, arc.path.len()), (24, 47, 49));
        assert!((arc.length - 6.4).abs() < 1e-9 && (arc.apex.x - 3.2).abs() < 1e-9);
        for ArcPoint { x, y } in arc.path {
            assert!((y - 4.0 * (1.0 - (x / 3.2 - 1.0).powi(2))).abs() < 1e-9, "at {x}");
        }
    }

    #[test]
    fn the_slowest_fall_is_followed_to_the_floor_and_a_squat_adds_no_length() {
        let mut design = Params::new(Model::find("designer").unwrap());
        design.set("height", 20.0).unwrap();
        design.set("terminalSpeed", 1.0).unwrap();
        let arc = JumpArc::full(&design).unwrap();
        assert!((arc.length - 8.0 * 20.4).abs() < 0.1, "{}", arc.length);
        design.set("squatFrames", 15.0).unwrap();
        assert_eq!(JumpArc::full(&design).unwrap(), arc);
    }
}
