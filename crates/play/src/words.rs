//! A jump put into words, for captions and screen readers.

use std::fmt;

use jump_scene::{Rounded, Scene};

use crate::Jumper;

/// Shows as "1 frame" or "2 frames".
#[derive(Clone, Copy, Debug)]
pub struct Frames(pub usize);

impl fmt::Display for Frames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, if self.0 == 1 { "frame" } else { "frames" })
    }
}

/// Shows a count of frames as "12.05 s".
#[derive(Clone, Copy, Debug)]
pub struct Seconds(pub usize);

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.0 as f64 / 60.0)
    }
}

/// Shows a number with its unit, as "1 body" or "2.5 bodies".
#[derive(Clone, Copy, Debug)]
pub struct Amount(pub f64, pub &'static str);

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(1.0, "bodies") => write!(f, "1 body"),
            Self(1.0, unit) => write!(f, "1 {}", unit.trim_end_matches('s')),
            Self(number, unit) => write!(f, "{number} {unit}"),
        }
    }
}

/// How a jump turned out.
pub struct Outcome {
    /// "66 px high", or "no jump". From a floor that is not the axis's 0, it is "from -8 to 18 px".
    pub height: String,
    pub air_time: Frames,
}

impl Outcome {
    /// That of the jumper's latest jump, if it has left the ground.
    pub fn of(jumper: &Jumper, scene: &Scene) -> Option<Self> {
        let (apex, air_frames) = (jumper.jump.apex(), jumper.jump.air_frames());
        // A game's own unit would give a masked jumper away.
        let (per_unit, unit) = if scene.compares_bodies() || jumper.masked {
            (jumper.params.body_height(), "bodies")
        } else {
            (1.0, jumper.params.model().unit)
        };
        let places = if matches!(unit, "tiles" | "m") { 2 } else { 1 };
        let shown = |height: f64| Rounded(height / per_unit, places).value();
        // A level has no axis to agree with.
        let floor = take_off_height(jumper).filter(|_| scene.level().is_none()).unwrap_or(0.0);
        let height = if apex <= 0.0 {
            "no jump".into()
        } else if shown(floor) == 0.0 {
            format!("{} high", Amount(shown(apex), unit))
        } else {
            format!("from {} to {}", shown(floor), Amount(shown(floor + apex), unit))
        };
        (air_frames > 0).then_some(Self { height, air_time: Frames(air_frames) })
    }
}

/// How far above the course's start the latest jump began.
fn take_off_height(jumper: &Jumper) -> Option<f64> {
    let (y, age) = jumper.take.iter().rev().find_map(|it| Some((it.frame.y, it.jump_frame?)))?;
    Some(y - jumper.jump.frames.get(age)?.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_of_anything_is_singular() {
        let amounts =
            [(1.0, "bodies"), (1.0, "tiles"), (1.0, "units"), (1.0, "px"), (1.5, "tiles")];
        let shown = amounts.map(|(number, unit)| Amount(number, unit).to_string());
        assert_eq!(shown, ["1 body", "1 tile", "1 unit", "1 px", "1.5 tiles"]);
    }
}
