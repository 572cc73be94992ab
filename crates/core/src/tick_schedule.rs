//! A *frame* is always a sixtieth of a second. A *tick* is one run of a game's own rules, which for
//! some games comes 50 or 30 times a second.

use crate::Frame;

/// Frames a second, for scripts and the page.
pub const FRAME_RATE: u8 = 60;

/// Which frames a model ticks on. A tick is run in the frame that it begins in.
#[derive(Clone, Copy)]
pub(crate) struct TickSchedule {
    rate: u8,
    /// How much of the latest tick is still to come when the latest frame ends, in sixtieths.
    ahead: u8,
}

impl TickSchedule {
    pub fn new(rate: u8) -> Self {
        Self { rate, ahead: 0 }
    }

    pub fn ticks_next(self) -> bool {
        self.ahead < self.rate
    }

    pub fn pass_frame(&mut self) {
        self.ahead = (self.ahead + FRAME_RATE - self.rate) % FRAME_RATE;
    }

    /// How much of the latest tick is still to come, from 0 to 1.
    pub fn share_ahead(self) -> f64 {
        f64::from(self.ahead) / f64::from(FRAME_RATE)
    }

    pub fn ticks_a_frame(self) -> f64 {
        f64::from(self.rate) / f64::from(FRAME_RATE)
    }

    /// A tick's result, with its speeds and gravity per frame.
    pub fn per_frame(self, tick: Frame) -> Frame {
        let scale = self.ticks_a_frame();
        Frame {
            vx: tick.vx * scale,
            vy: tick.vy * scale,
            gravity: tick.gravity * scale * scale,
            ..tick
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_has_as_many_ticks_as_the_rate_starting_with_the_first_frame() {
        for (rate, pattern) in [(60, "x"), (50, "xxxxx."), (30, "x.")] {
            let mut schedule = TickSchedule::new(rate);
            let mut frame = || {
                let ticks = schedule.ticks_next();
                schedule.pass_frame();
                if ticks { 'x' } else { '.' }
            };
            let second: String = (0..60).map(|_| frame()).collect();
            assert_eq!(second, pattern.repeat(60 / pattern.len()));
        }
    }
}
