use jump_core::Frame;

use crate::WorldPoint;

/// One frame of a jumper, with all that is needed to draw it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub frame: Frame,
    /// The feet as drawn. Ducking sinks some games' y, but not their feet.
    pub at: WorldPoint,
    /// The height of the feet a frame earlier.
    pub height_before: f64,
    /// 1 for right, -1 for left.
    pub facing: f64,
    pub jump_held: bool,
    /// Frames since the jump began, from its first frame to its landing.
    pub jump_frame: Option<usize>,
    pub since_landing: usize,
    /// Whether it has just been put back at the start, after a fall.
    pub came_back: bool,
    /// Frames since it set off from home, and the coins that it has taken since.
    pub clock: usize,
    pub coins: usize,
}

impl Sample {
    pub(crate) fn at_rest(frame: Frame) -> Self {
        Self {
            frame,
            at: WorldPoint::zero(),
            height_before: 0.0,
            facing: 1.0,
            jump_held: false,
            jump_frame: None,
            since_landing: usize::MAX,
            came_back: false,
            clock: 0,
            coins: 0,
        }
    }

    /// Where the feet left from, if this is the first frame of a jump.
    pub fn take_off(&self) -> WorldPoint {
        WorldPoint::new(self.at.x, self.height_before)
    }

    /// This frame, with the feet only `blend` of the way from where they were `before`.
    pub(crate) fn blended(self, before: Self, blend: f64) -> Self {
        let from = if self.came_back { self.at } else { before.at };
        Self { at: from + (self.at - from) * blend, ..self }
    }
}
