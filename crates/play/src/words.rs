//! A jump put into words, for captions and screen readers.

use std::fmt;

use jump_scene::Rounded;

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
    /// "66 px high", or "no jump".
    pub height: String,
    pub air_time: Frames,
}

impl Outcome {
    /// That of the jumper's latest jump, if it has left the ground.
    pub fn of(jumper: &Jumper, in_bodies: bool) -> Option<Self> {
        let (apex, air_frames) = (jumper.jump.apex(), jumper.jump.air_frames());
        // A game's own unit would give a masked jumper away.
        let (height, unit) = if in_bodies || jumper.masked {
            (apex / jumper.params.body_height(), "bodies")
        } else {
            (apex, jumper.params.model().unit)
        };
        let places = if matches!(unit, "tiles" | "m") { 2 } else { 1 };
        let height = if apex > 0.0 {
            format!("{} high", Amount(Rounded(height, places).value(), unit))
        } else {
            "no jump".into()
        };
        (air_frames > 0).then_some(Self { height, air_time: Frames(air_frames) })
    }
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
