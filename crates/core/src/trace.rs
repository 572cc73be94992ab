use crate::frame::OVERRULED;
use crate::{Error, Frame};

/// What a jumper did, frame by frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// The state after each frame of input.
    pub frames: Vec<Frame>,
    /// Whether a level's goal has been touched.
    pub finished: bool,
    /// Why its [`Code`](crate::Code) stopped, if it did.
    pub fault: Option<Error>,
}

impl Trace {
    /// The greatest y, or 0 if there are no frames.
    pub fn apex(&self) -> f64 {
        self.frames.iter().map(|frame| frame.y).reduce(f64::max).unwrap_or(0.0)
    }

    /// Whether the jumper would not come down by its own rules, and had to be brought down.
    pub fn was_overruled(&self) -> bool {
        self.frames.iter().any(|frame| frame.rule == OVERRULED)
    }

    /// How many frames end off the ground.
    pub fn air_frames(&self) -> usize {
        self.frames.iter().filter(|frame| !frame.grounded).count()
    }
}
