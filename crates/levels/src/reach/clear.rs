//! The least change to a design that gives one leap the window that is asked for.

use jump_core::{Design, Error, Level, Params, Setting};

use super::explore::Reach;
use super::leap::AMPLE;

/// Each step asks for this much more speed, or height, or both.
const GROWTH: f64 = 1.04;
const STEPS: i32 = 40;
/// In an engine a jump may be this share of its height, so a ledge is never cleared by a hair.
const IN_AN_ENGINE: f64 = 0.98;

pub struct Clearer {
    design: Params,
    level: Level,
    platforms: [usize; 2],
    window: usize,
    step: i32,
    answer: Option<Params>,
}

impl Clearer {
    pub fn new(
        design: &Params,
        level: &Level,
        platforms: [usize; 2],
        window: f64,
    ) -> Result<Self, Error> {
        if !(1.0..=AMPLE as f64).contains(&window) || window.fract() != 0.0 {
            // The panel's box for the window is labelled Slack.
            return Err(Error::new(
                "slack",
                format!("use a whole number of frames from 1 to {AMPLE}."),
            ));
        }
        let [from, to] = platforms;
        if !Reach::new(design, level).explored().leap(from, to)?.is_take_off_reached {
            let problem = "it can't be reached from the start. Clear the way to it first.";
            return Err(Error::new("take-off", problem));
        }
        let (design, level) = (design.clone(), level.clone());
        Ok(Self { design, level, platforms, window: window as usize, step: 0, answer: None })
    }

    /// Tries the next larger change, and returns the share that have been tried.
    pub fn advance(&mut self) -> Result<f64, Error> {
        let ([from, to], more) = (self.platforms, GROWTH.powi(self.step));
        for [speed, height] in [[more, 1.0], [1.0, more], [more.sqrt(); 2]] {
            let lower = self.grown(speed, IN_AN_ENGINE * height)?;
            if Reach::new(&lower, &self.level).leap(from, to)?.window < self.window {
                continue;
            }
            // The way that the jumper really arrives has the last word.
            let design = self.grown(speed, height)?;
            let leap = Reach::new(&design, &self.level).explored().leap(from, to)?;
            if leap.is_take_off_reached && leap.window >= self.window {
                self.answer = Some(design);
                return Ok(1.0);
            }
        }
        self.step += 1;
        Ok(f64::from(self.step) / f64::from(STEPS))
    }

    /// The design that does it, if one has been found.
    pub fn finish(self) -> Option<Params> {
        self.answer
    }

    /// A higher jump keeps its gravity, and so its weight.
    fn grown(&self, speed: f64, height: f64) -> Result<Params, Error> {
        let by_heights = self.design.model().abilities.design == Some(Design::Heights);
        let higher: &[_] = if by_heights {
            &[("height", height), ("timeToApex", height.sqrt())]
        } else {
            &[("launch", height.sqrt())]
        };
        let mut design = self.design.clone();
        for &(name, factor) in higher.iter().chain(&[("runSpeed", speed)]).filter(|it| it.1 != 1.0)
        {
            let Setting::Number(value) = design.get(name)? else {
                return Err(Error::new(name, "it is not a number."));
            };
            let (allowed, value) = (design.param(name)?, (100.0 * factor * value).round() / 100.0);
            design.set(name, value.clamp(allowed.min, allowed.max))?;
        }
        Ok(design)
    }
}
