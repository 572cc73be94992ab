//! A jump that is a formula of time, read sixty times a second rather than stepped. Metres, Y up.

use super::prelude::*;

pub const METRE_SPEED: &str = "m/s";
pub const METRE_ACCEL: &str = "m/s²";
const DT: f64 = 1.0 / 60.0;

/// Where a formula has the jumper at one instant.
pub struct Instant {
    pub height: f64,
    /// Upward, per second.
    pub speed: f64,
    pub gravity: f64,
    pub rule: &'static Rule,
}

/// Sideways speeds, per second.
pub struct Paces {
    pub walk: f64,
    pub run: f64,
    /// The most that is kept in the air.
    pub air: f64,
}

/// An exact solution.
pub trait Formula: Clone + Default + Send + Sync + 'static {
    /// The jumper, `time` seconds after take-off.
    fn at(&self, time: f64) -> Instant;

    /// When the apex comes. A fall off a ledge or a ceiling starts from there.
    fn apex_time(&self) -> f64;

    fn paces(&self) -> Paces;
}

#[derive(Clone, Default)]
pub struct Flight<F> {
    formula: F,
    x: f64,
    y: f64,
    vx: f64,
    /// The formula's time, and the height that its 0 stands for.
    airborne: Option<(f64, f64)>,
}

impl<F: Formula> Flight<F> {
    pub fn start(formula: F) -> Box<dyn Body> {
        Box::new(Self { formula, ..Self::default() })
    }

    /// Makes the height that it is at the formula's apex.
    fn fall(&mut self) {
        let time = self.formula.apex_time();
        self.airborne = Some((time, self.y - self.formula.at(time).height));
    }
}

impl<F: Formula> Body for Flight<F> {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let Paces { walk, run, air } = self.formula.paces();
        if self.airborne.is_none() {
            self.vx = input.held.direction() as f64 * if input.run_held() { run } else { walk };
            if input.jump_pressed() {
                self.airborne = Some((0.0, self.y));
            } else if !ground.supports(self.x, 0.0, self.y) {
                self.fall();
            }
        }
        let Some((time, base)) = self.airborne else {
            self.x += self.vx * DT;
            return Frame::new(on_foot(self.vx != 0.0), [self.x, self.y], [self.vx * DT, 0.0]);
        };
        self.vx = self.vx.max(-air).min(air);
        self.x += self.vx * DT;
        let Instant { height, speed, gravity, mut rule } = self.formula.at(time + DT);
        let floor = ground.under(self.x, 0.0, self.y);
        (self.y, self.airborne) = (base + height, Some((time + DT, base)));
        if let Some(floor) = floor.filter(|&floor| self.y <= floor) {
            (self.y, self.airborne, rule) = (floor, None, LANDED);
        }
        Frame::new(rule, [self.x, self.y], [self.vx * DT, speed * DT])
            .under_gravity(gravity * DT * DT)
    }

    /// A wall only holds up a jump, whose direction stays locked.
    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            self.x = x;
        }
        if let Some(y) = hit.ceiling {
            self.y = y;
            self.fall();
        }
    }
}
