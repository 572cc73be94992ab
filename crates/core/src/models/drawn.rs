//! Curves that give a jump's speed or its height outright, and so are played as they are drawn.

use super::platformer::DT;
use crate::Curve;

/// Heights that differ by less than this are the same.
const ROUNDING: f64 = 1e-9;

/// The top of a rise.
#[derive(Clone, Copy, Default)]
pub struct Apex {
    pub time: f64,
    pub height: f64,
}

impl Apex {
    /// The gravity of the parabola that has the same top.
    pub fn gravity(self) -> f64 {
        2.0 * self.height / (self.time * self.time)
    }
}

/// A curve of upward speeds or of heights, by seconds.
#[derive(Clone, Copy)]
pub struct Drawn<'a> {
    pub curve: &'a Curve,
    pub is_height: bool,
}

impl Drawn<'_> {
    /// How far up it goes between two times.
    pub fn travel(self, from: f64, to: f64) -> f64 {
        if self.is_height {
            self.curve.at(to) - self.curve.at(from)
        } else {
            self.curve.at((from + to) / 2.0) * (to - from)
        }
    }

    /// As [`Self::travel`], from a floor: a height below the first one counts as the first.
    pub fn climb(self, from: f64, to: f64) -> f64 {
        if !self.is_height {
            return self.travel(from, to);
        }
        let height = |time| self.curve.at(time).max(self.curve.at(0.0));
        height(to) - height(from)
    }

    /// The last frame on which it is at its highest, of no more than `most_frames`.
    pub fn apex(self, most_frames: i64) -> Apex {
        let frames = ((self.end().0 / DT - ROUNDING).ceil() as i64).min(most_frames);
        let (mut height, mut apex) = (0.0, Apex::default());
        for frame in 0..frames {
            let time = (frame + 1) as f64 * DT;
            height = (height + self.climb(time - DT, time)).max(0.0);
            if height > ROUNDING && height > apex.height - ROUNDING {
                apex = Apex { time, height };
            }
        }
        apex
    }

    /// Whether it has nothing more to say at `time`. A last speed that is downward holds for ever.
    pub fn is_over(self, time: f64) -> bool {
        let (end, value) = self.end();
        time > end - ROUNDING && (self.is_height || value >= 0.0)
    }

    fn end(self) -> (f64, f64) {
        self.curve.keys().last().map_or((0.0, 0.0), |key| (key.time, key.value))
    }
}
