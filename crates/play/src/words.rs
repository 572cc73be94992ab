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

/// How a jump turned out.
pub struct Outcome {
    /// "66 px high", or "fell".
    pub height: String,
    pub air_time: Frames,
}

impl Outcome {
    /// That of the jumper's latest jump, if it has left the ground.
    pub fn of(jumper: &Jumper) -> Option<Self> {
        let (apex, air_frames) = (jumper.jump.apex(), jumper.jump.air_frames());
        // A game's own unit would give a masked jumper away.
        let (height, unit) = if jumper.masked {
            (apex / jumper.params.body_height(), "bodies")
        } else {
            (apex, jumper.params.model().unit)
        };
        let places = if matches!(unit, "tiles" | "m") { 2 } else { 1 };
        let height = if apex > 0.0 {
            format!("{} {unit} high", Rounded(height, places))
        } else {
            "fell".into()
        };
        (air_frames > 0).then_some(Self { height, air_time: Frames(air_frames) })
    }
}
