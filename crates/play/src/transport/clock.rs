//! Turns timestamps into frames, at 60 a second whatever the display does.
//!
//! A press from rest starts the clock. Each later key event goes to the frame nearest its own
//! timestamp, never to the animation frame that happens to follow it. So the same presses give the
//! same jump on any display, and animation frames only decide how much of the result is on show.
//!
//! A display near 60 Hz gets exactly one step for each animation frame, however its timestamps
//! jitter. On any other display, the jumpers are drawn part of the way between two frames.
//!
//! A silence of over 250 ms during play, such as a hidden tab, passes as a single frame. That does
//! not apply while a hero stands still in a level, when no animation frames are expected.

const FRAME_MS: f64 = 1000.0 / 60.0;
/// A longer silence is a hidden tab or a stall, and passes as a single frame.
const STALL_MS: f64 = 250.0;
/// How many animation frames the display's rate is judged over.
const HISTORY: usize = 8;

#[derive(Clone)]
pub struct Clock {
    /// The time at which frame 0 reads the buttons.
    epoch_ms: f64,
    /// Milliseconds a frame, which slow motion lengthens.
    frame_ms: f64,
    /// The latest time seen, from an animation frame or an event.
    latest_ms: f64,
    /// How many frames are on show. 2.5 is half way through the move of the third.
    position: f64,
    shown_at: Vec<f64>,
}

impl Clock {
    pub fn new() -> Self {
        Self {
            epoch_ms: 0.0,
            frame_ms: FRAME_MS,
            latest_ms: 0.0,
            position: 0.0,
            shown_at: Vec::new(),
        }
    }

    /// Starts with `frames` already on show, and the next one due at `now_ms`.
    pub fn start(&mut self, frames: usize, now_ms: f64) {
        self.position = frames as f64;
        self.epoch_ms = now_ms - self.position * self.frame_ms;
        self.latest_ms = now_ms;
        self.shown_at.clear();
    }

    /// Calls the next frame 0, with no change to when it is due.
    pub fn count_afresh(&mut self) {
        self.epoch_ms += self.position.ceil() * self.frame_ms;
        self.position = 0.0;
    }

    /// Makes frames last `slowness` times as long from `now_ms` on.
    pub fn set_slowness(&mut self, slowness: f64, now_ms: f64) {
        let elapsed = self.elapsed(now_ms);
        self.frame_ms = FRAME_MS * slowness;
        self.epoch_ms = now_ms - elapsed * self.frame_ms;
    }

    /// Frames since the epoch.
    fn elapsed(&mut self, time_ms: f64) -> f64 {
        let silence = time_ms - self.latest_ms;
        if silence > STALL_MS {
            self.epoch_ms += silence - FRAME_MS;
            self.shown_at.clear();
        }
        self.latest_ms = self.latest_ms.max(time_ms);
        (time_ms - self.epoch_ms) / self.frame_ms
    }

    /// The frame on which an event at `time_ms` takes effect.
    pub fn frame_at(&mut self, time_ms: f64) -> usize {
        self.elapsed(time_ms).round() as usize
    }

    /// [`Self::frame_at`] for a session at rest, whose silence is no stall.
    pub fn frame_ignoring_stalls(&self, time_ms: f64) -> usize {
        ((time_ms - self.epoch_ms) / self.frame_ms).round() as usize
    }

    /// Moves on to `time_ms` for a session at rest, and returns how many frames have passed by then.
    pub fn skip_to(&mut self, time_ms: f64) -> usize {
        let frames = self.frame_ignoring_stalls(time_ms);
        self.position = self.position.max(frames as f64);
        self.latest_ms = self.latest_ms.max(time_ms);
        self.shown_at.clear();
        frames
    }

    /// When `frames` will have passed.
    pub fn time_of(&self, frames: usize) -> f64 {
        self.epoch_ms + frames as f64 * self.frame_ms
    }

    /// How many frames to have on show in the animation frame at `now_ms`: `at_least`, or more.
    pub fn animate(&mut self, now_ms: f64, at_least: usize) -> f64 {
        let due = self.elapsed(now_ms) + 1.0;
        let next = self.position.round() + 1.0;
        let position = if !self.keeps_step(now_ms) {
            due
        } else if !self.shown_at.is_empty() && (-0.9..1.6).contains(&(due - next)) {
            // Timestamps jitter. Following them would give some frames two steps and others none.
            next
        } else {
            due.floor()
        };
        if self.shown_at.len() == HISTORY {
            self.shown_at.remove(0);
        }
        self.shown_at.push(now_ms);
        self.position = self.position.max(position).max(at_least as f64).max(1.0);
        self.position
    }

    /// Whether the display is running at our own rate, as far as can be told so far.
    fn keeps_step(&self, now_ms: f64) -> bool {
        let Some(oldest) = self.shown_at.first() else { return true };
        let count = self.shown_at.len() as f64;
        let period = (now_ms - oldest) / count / self.frame_ms;
        (period - 1.0).abs() < 0.03 + 0.42 / count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(period_ms: f64, phase_ms: f64, jitter_ms: f64, rng: &mut fastrand::Rng) -> Vec<f64> {
        let mut clock = Clock::new();
        clock.start(0, 1000.0);
        let time = |n| 1000.0 + phase_ms + f64::from(n) * period_ms;
        let positions: Vec<_> = (0..600)
            .map(|n| clock.animate(time(n) + jitter_ms * (2.0 * rng.f64() - 1.0), 0))
            .collect();
        positions.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    #[test]
    fn a_jittery_60_hz_display_gets_one_step_a_frame() {
        let rng = &mut fastrand::Rng::with_seed(7);
        for phase in 0..17 {
            assert!(
                steps(FRAME_MS, phase.into(), 3.5, rng).iter().all(|&step| step == 1.0),
                "{phase}"
            );
        }
    }

    #[test]
    fn other_displays_move_evenly_at_the_true_speed() {
        for hz in [30.0, 75.0, 90.0, 120.0, 144.0, 240.0] {
            let steps = steps(1000.0 / hz, 2.0, 0.0, &mut fastrand::Rng::with_seed(0));
            assert!(steps[5..].iter().all(|step| (step - 60.0 / hz).abs() < 1e-6), "{hz} Hz");
        }
    }

    #[test]
    fn a_hidden_tab_does_not_fast_forward() {
        let mut clock = Clock::new();
        clock.start(0, 0.0);
        assert_eq!(clock.animate(5.0, 0), 1.0);
        assert_eq!(clock.animate(60_000.0, 0), 2.0);
    }
}
