//! How a model gets about, measured on a flat floor.

use jump_core::{Buttons, Course, Params, Runner};

/// Long enough for any hero to reach top speed.
const TRIAL: usize = 240;
/// In tiles a frame. It stands in for the speed of a model that cannot walk.
const CRAWL: f64 = 0.02;

pub struct Gait {
    /// The run button, if it makes this model faster.
    pub run: Buttons,
    /// In tiles a frame.
    pub top_speed: f64,
    /// How many frames a standing start loses to a flying one.
    start_lag: f64,
    /// For how many frames after leaving a ledge a press still jumps.
    pub coyote_frames: usize,
}

impl Gait {
    pub fn measure(params: &Params) -> Self {
        let walking = Self::holding(params, Buttons::NONE);
        let running = Self::holding(params, Buttons::RUN);
        if running.top_speed > walking.top_speed { running } else { walking }
    }

    fn holding(params: &Params, run: Buttons) -> Self {
        let mut runner = Runner::new(params, &Course::flat());
        let [first, second] = [(); 2].map(|()| {
            let frames = (0..TRIAL).map(|_| runner.step(Buttons::RIGHT | run));
            frames.fold(0.0, |_, frame| frame.x / params.tile_size())
        });
        let top_speed = ((second - first) / TRIAL as f64).max(CRAWL);
        let start_lag = (TRIAL as f64 - first / top_speed).clamp(0.0, TRIAL as f64 / 2.0);
        Self { run, top_speed, start_lag, coyote_frames: params.forgiveness().late }
    }

    /// About how many frames it takes to go `distance` tiles, starting at `speed` that way.
    pub fn frames_for(&self, distance: f64, speed: f64) -> f64 {
        let shortfall = 1.0 - (speed / self.top_speed).clamp(-0.2, 1.0);
        distance / self.top_speed + self.start_lag * shortfall * shortfall
    }
}
