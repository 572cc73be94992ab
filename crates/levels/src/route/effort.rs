//! How much a search has done, counted in frames played, and when it should stop.

use rustc_hash::FxHashSet;

use super::pose::Pose;

/// After this long with no ground gained, it stops hurrying and explores.
const STUCK_AFTER: usize = 100_000;
/// After this long with no ground gained and nowhere new to stand, it gives up.
const PATIENCE: usize = 5_000_000;
const MOST_FRAMES: usize = 25_000_000;

#[derive(Default)]
pub struct Effort {
    frames: usize,
    /// Distances from a goal, in tiles.
    at_start: f64,
    nearest: f64,
    stood_on: FxHashSet<[i32; 2]>,
    /// The count of frames when it last got nearer, and when it last did that or stood anywhere new.
    last_gain: usize,
    last_news: usize,
    share: f64,
}

impl Effort {
    pub fn new(distance: f64) -> Self {
        Self { at_start: distance.max(1.0), nearest: distance, ..Self::default() }
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    pub fn count_frame(&mut self) {
        self.frames += 1;
    }

    /// Takes note of a place that has been reached.
    pub fn note(&mut self, pose: &Pose, distance: f64) {
        if distance <= self.nearest - 0.5 {
            (self.nearest, self.last_gain, self.last_news) = (distance, self.frames, self.frames);
        }
        if pose.on_foot && self.stood_on.insert([pose.x as i32, pose.y.round() as i32]) {
            self.last_news = self.frames;
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.frames - self.last_gain > STUCK_AFTER
    }

    pub fn is_spent(&self) -> bool {
        self.spent() >= 1.0
    }

    /// A guess at how much of the search is done, which never falls and is always below 1.
    pub fn share(&mut self) -> f64 {
        let covered = (1.0 - self.nearest / self.at_start).clamp(0.0, 1.0) / 2.0;
        self.share = self.share.max(covered + (1.0 - covered) * self.spent()).min(0.99);
        self.share
    }

    fn spent(&self) -> f64 {
        let in_vain = (self.frames - self.last_news) as f64 / PATIENCE as f64;
        in_vain.max(self.frames as f64 / MOST_FRAMES as f64)
    }
}
