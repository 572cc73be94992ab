use jump_core::{Events, Script};
use serde::Serialize;
use tsify::Tsify;

use crate::Sample;

/// How a jumper is getting on in a level.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How many frames it took to touch a goal.
    pub finished_in: Option<usize>,
    pub events: EventCounts,
    /// Its latest frames: at least [`Self::MEMORY`] of them, once there have been so many.
    pub(crate) recent: Vec<Sample>,
}

impl Run {
    /// For how many frames the past may show: in where the camera is, or in a puff of smoke.
    pub const MEMORY: usize = 40;
    /// For how many frames it is timed, which is as many as its ghost or its link could hold.
    pub const LONGEST: usize = Script::MAX_FRAMES;
    /// The clock on show counts in tenths of a second, which are this many frames.
    pub const TENTH: usize = 6;

    pub(crate) fn note(&mut self, sample: Sample) {
        if self.recent.len() == 2 * Self::MEMORY {
            self.recent.drain(..Self::MEMORY);
        }
        self.recent.push(sample);
        self.events.add(sample.frame.events);
    }
}

/// On how many frames of a run each of the [`Events`] has happened. The page may be told of
/// several frames at once, so it looks for a count that has gone up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EventCounts {
    pub took_off: usize,
    pub landed: usize,
    pub bumped: usize,
    pub coin: usize,
    pub hurt: usize,
    pub finished: usize,
}

impl EventCounts {
    fn add(&mut self, events: Events) {
        self.took_off += usize::from(events.took_off);
        self.landed += usize::from(events.landed);
        self.bumped += usize::from(events.bumped);
        self.coin += usize::from(events.coin);
        self.hurt += usize::from(events.hurt);
        self.finished += usize::from(events.finished);
    }
}
