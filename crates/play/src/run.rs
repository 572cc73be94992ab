use jump_core::Script;

use crate::Sample;

/// How a jumper is getting on in a level.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How many frames it took to touch a goal.
    pub finished_in: Option<usize>,
    pub falls: usize,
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
        self.falls += usize::from(sample.came_back);
    }
}
