//! What `designer` and `curves` share: running, coyote time, the jump buffer and the floor.
//! Tiles and seconds, Y up.
//!
//! The step class in `crates/design/templates/step` does what those two models do, in the same
//! order. `cargo xtask test --engines` holds it to that.

use super::prelude::*;

pub const DT: f64 = 1.0 / 60.0;
pub const TILE_SPEED: &str = "tiles/s";
pub const TILE_ACCEL: &str = "tiles/s²";
/// Until it is changed, the figure is as many tiles tall as big Mario is blocks.
pub const USUAL_HEIGHT: &[f64] = &[2.0];

pub const RUN_SPEED: Param = Param::real("runSpeed", TILE_SPEED, 8.0, [0.5, 40.0]);
pub const ACCELERATION: Param = Param::real("acceleration", TILE_ACCEL, 80.0, [4.0, 600.0]);
pub const AIR_CONTROL: Param = Param::real("airControl", "", 1.0, [0.0, 1.0]);
pub const COYOTE: Param = Param::whole("coyoteFrames", FRAMES, 0, [0, 20]);
pub const BUFFER: Param = Param::whole("bufferFrames", FRAMES, 0, [0, 20]);
pub const CORNER: Param = Param::real("cornerCorrection", "tiles", 0.0, [0.0, 0.5]);
pub const BODY_WIDTH: Param =
    Param::real("bodyWidth", "tiles", 0.75, [0.25, 4.0]).role(Role::Width);
pub const BODY_HEIGHT: Param =
    Param::real("bodyHeight", "tiles", USUAL_HEIGHT[0], [0.25, 6.0]).role(Role::Height);
pub const DECELERATION: Param =
    Param::real("deceleration", TILE_ACCEL, 1.0, [4.0, 600.0]).times("acceleration");
pub const TURN_ACCELERATION: Param =
    Param::real("turnAcceleration", TILE_ACCEL, 1.0, [4.0, 600.0]).times("acceleration");

/// Each model's pseudo-code starts with the line for take-off.
const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const LATE_JUMP: &Rule = &Rule::launch("late-jump", "coyote time: jumps", 0).labelled("jumps");
const EARLY_JUMP: &Rule = &Rule::launch("early-jump", "buffered: jumps", 0).labelled("jumps");

/// A count of frames that is outside any window.
const LONG_AGO: i64 = 1000;
/// Sums of sixtieths are inexact, and rounding must not decide the frame of an apex or landing.
const ROUNDING: f64 = 1e-9;

/// The constants that both models have.
#[derive(Clone, Copy, Default)]
pub struct Handling {
    pub run_speed: f64,
    pub acceleration: f64,
    pub deceleration: f64,
    pub turn_acceleration: f64,
    pub air_control: f64,
    pub coyote_frames: i64,
    pub buffer_frames: i64,
}

#[derive(Clone, Default)]
pub struct Platformer {
    k: Handling,
    x: f64,
    y: f64,
    vx: f64,
    pub vy: f64,
    pub on_floor: bool,
    since_floor: i64,
    since_press: i64,
}

impl Platformer {
    pub fn new(k: Handling) -> Self {
        Self { k, on_floor: true, since_press: LONG_AGO, ..Self::default() }
    }

    pub fn forgiveness(&self) -> Forgiveness {
        Forgiveness { late: self.k.coyote_frames as usize, early: self.k.buffer_frames as usize }
    }

    /// Steers, and counts the frames since the floor and the press.
    pub fn begin_frame(&mut self, input: Input) {
        let control = if self.on_floor { 1.0 } else { self.k.air_control };
        let wanted = self.k.run_speed * input.held.direction() as f64;
        let rate = if wanted == 0.0 {
            self.k.deceleration
        } else if wanted * self.vx < 0.0 {
            self.k.turn_acceleration
        } else {
            self.k.acceleration
        };
        self.vx = toward(self.vx, wanted, rate * control * DT);
        self.since_floor = if self.on_floor { 0 } else { self.since_floor + 1 };
        self.since_press = if input.jump_pressed() { 0 } else { self.since_press + 1 };
    }

    /// If both the floor and a press are recent enough, says which kind of jump that makes.
    pub fn may_jump(&self) -> Option<&'static Rule> {
        let rule = match (self.since_floor, self.since_press) {
            (0, 0) => LAUNCHED,
            (0, _) => EARLY_JUMP,
            _ => LATE_JUMP,
        };
        (self.since_floor <= self.k.coyote_frames && self.since_press <= self.k.buffer_frames)
            .then_some(rule)
    }

    /// A jump spends both the press and the floor.
    pub fn launch(&mut self, speed: f64) {
        (self.vy, self.since_floor, self.since_press) = (speed, LONG_AGO, LONG_AGO);
    }

    pub fn is_standing(&self) -> bool {
        self.on_floor && self.vy == 0.0
    }

    /// How far it rises in `seconds`. It stops at the apex, so that some frame shows the true top.
    pub fn rise(&mut self, gravity: f64, seconds: f64) -> f64 {
        let before = self.vy;
        self.vy -= gravity * seconds;
        if self.vy > ROUNDING || gravity <= 0.0 {
            return (before + self.vy) / 2.0 * seconds;
        }
        self.vy = 0.0;
        before * before / (2.0 * gravity)
    }

    /// How far it moves in `seconds` of falling. The average speed makes this exact at any tick.
    pub fn fall(&mut self, gravity: f64, terminal_speed: f64, seconds: f64) -> f64 {
        let before = self.vy;
        self.vy = (before - gravity * seconds).max(-terminal_speed);
        (before + self.vy) / 2.0 * seconds
    }

    pub fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            (self.x, self.vx) = (x, 0.0);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (y, 0.0);
        }
        self.x = hit.steered.unwrap_or(self.x);
    }

    /// Moves by `dy`, and meets the floor. `rule` is what acted, if anything did.
    pub fn end_frame(
        &mut self,
        dy: f64,
        rule: Option<&'static Rule>,
        gravity: f64,
        ground: &Ground,
    ) -> Frame {
        self.x += self.vx * DT;
        let floor = ground.under(self.x, 0.0, self.y);
        self.y += dy;
        let floor = floor.filter(|floor| dy <= 0.0 && self.y <= floor + ROUNDING);
        let squatting = rule.filter(|rule| rule.stance == Stance::Squat);
        let rule = match (floor, self.on_floor) {
            (Some(_), true) => squatting.unwrap_or(on_foot(self.vx != 0.0)),
            (Some(_), false) => LANDED,
            (None, _) => rule.filter(|_| squatting.is_none()).unwrap_or(OFF_LEDGE),
        };
        self.on_floor = floor.is_some();
        if let Some(floor) = floor {
            (self.y, self.vy) = (floor, 0.0);
        }
        Frame::new(rule, [self.x, self.y], [self.vx * DT, self.vy * DT])
            .under_gravity(gravity * DT * DT)
    }
}
