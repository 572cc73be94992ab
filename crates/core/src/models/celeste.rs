//! Celeste: a short boost at constant speed, and half gravity near the apex.
//! Whole pixels with remainders, Y down, speeds per second. All arithmetic is in 32-bit floats,
//! as in the game: 64-bit ones get about one trace in ten wrong.

use super::prelude::*;

const PX_S: &str = "px/s";
const PX_S2: &str = "px/s²";

constants! {
    /// Upward speed at take-off, and throughout the boost.
    launch: f32 = Param::real("launch", PX_S, 105.0, [40.0, 300.0]);
    /// The longest that holding keeps that speed up.
    boost_time: f32 = Param::real("boostTime", "s", 0.2, [0.0, 0.6]);
    /// Speed lost each second.
    gravity: f32 = Param::real("gravity", PX_S2, 900.0, [300.0, 2400.0]);
    /// Slower than this, up or down, holding jump halves gravity.
    float_below: f32 = Param::real("floatBelow", PX_S, 40.0, [0.0, 120.0]);
    /// The fastest ordinary fall.
    terminal: f32 = Param::real("terminalSpeed", PX_S, 160.0, [60.0, 400.0]);
    /// The fastest fall with Down held.
    fast_fall: f32 = Param::real("fastFallSpeed", PX_S, 240.0, [60.0, 600.0]);
    /// How long after leaving a ledge she can still jump.
    coyote_time: f32 = Param::real("coyoteTime", "s", 0.1, [0.0, 0.5]);
    /// How long a press is remembered, while the button stays down.
    buffer_time: f32 = Param::real("bufferTime", "s", 0.08, [0.0, 0.5]);
    /// Top running speed.
    run_speed: f32 = Param::real("runSpeed", PX_S, 90.0, [0.0, 240.0]);
    /// Speed gained or lost on the ground.
    accel: f32 = Param::real("acceleration", PX_S2, 1000.0, [100.0, 4000.0]);
    /// The share of that which she has in the air.
    air_control: f32 = Param::real("airControl", "", 0.65, [0.0, 1.0]);
    /// Sideways speed added by a jump.
    jump_push: f32 = Param::real("jumpPush", PX_S, 40.0, [0.0, 120.0]);
}

pub static MODEL: Model = Model {
    id: "celeste",
    title: "Celeste",
    game: "Celeste",
    unit: "px",
    release: "release ends the boost",
    evidence: Evidence::Traced,
    limits: prose(
        "Her height is that of her hit box. Dashes, walls and corner correction are left \
             out. Falling off a ledge has no trace to check it.",
    ),
    code: "on press: start a short boost\n\
           boosting and held: speed = launch\n\
           boost over, or released: speed -= gravity\n\
           near the apex and held: half gravity\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[11.0],
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        Box::new(Madeline { k, fall_cap: k.terminal, ..Madeline::default() })
    },
};

const LAUNCHED: &Rule = &Rule::air("pressed: boost starts", 0);
const LATE_JUMP: &Rule = &Rule::air("coyote time: jumps", 0);
const EARLY_JUMP: &Rule = &Rule::air("buffered: jumps", 0);
const BOOSTING: &Rule = &Rule::air("held: boosting", 1);
const COASTING: &Rule = &Rule::air("boost over: gravity", 2);
const FLOATING: &Rule = &Rule::air("held: half gravity", 3);
const FALLING: &Rule = &Rule::air("falling", 4);
const FAST_FALLING: &Rule = &Rule::air("fast fall", 4);

/// The engine's time step. With 1/60 exactly, the full jump is a pixel or two higher.
const DT: f32 = 0.016_666_7;
const DUCK_FRICTION: f32 = 500.0;
const OVERSPEED_FRICTION: f32 = 400.0;
const FALL_CAP_ACCEL: f32 = 300.0;

#[derive(Clone, Default)]
struct Madeline {
    k: Constants,
    x: i64,
    y: i64,
    x_remainder: f32,
    y_remainder: f32,
    vx: f32,
    vy: f32,
    fall_cap: f32,
    /// Timers, in seconds.
    buffer: f32,
    coyote: f32,
    boost: f32,
}

impl Body for Madeline {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        let direction = input.held.direction() as f32;
        self.buffer = match (input.jump_pressed(), input.jump_held()) {
            (true, _) => k.buffer_time,
            (false, true) => self.buffer - DT,
            (false, false) => 0.0,
        };
        let grounded = self.grounded(ground);
        self.coyote = if grounded { k.coyote_time } else { self.coyote - DT };
        self.boost -= DT;

        self.run(direction, grounded, input.down_held());
        let (mut rule, mut gravity) = self.fall(input, grounded);
        if self.boost > 0.0 && input.jump_held() {
            (self.vy, rule, gravity) = (self.vy.min(-k.launch), BOOSTING, 0.0);
        } else {
            self.boost = 0.0;
        }
        // The press and the ground count by themselves, so that either window can be tuned to 0.
        if (self.buffer > 0.0 || input.jump_pressed()) && (self.coyote > 0.0 || grounded) {
            (self.buffer, self.coyote, self.boost) = (0.0, 0.0, k.boost_time);
            self.vx += k.jump_push * direction;
            self.vy = -k.launch;
            rule = match (grounded, input.jump_pressed()) {
                (false, _) => LATE_JUMP,
                (true, false) => EARLY_JUMP,
                (true, true) => LAUNCHED,
            };
        }
        self.travel(ground);

        if self.grounded(ground) {
            rule = match (grounded, input.down_held()) {
                (false, _) => LANDED,
                (true, true) => DUCKING,
                (true, false) if self.vx == 0.0 => STANDING,
                (true, false) => RUNNING,
            };
        }
        let speed = [f64::from(self.vx) / 60.0, -f64::from(self.vy) / 60.0];
        Frame::new(rule, [self.x as f64, -self.y as f64], speed)
            .under_gravity(f64::from(gravity) / 3600.0)
    }

    fn forgiveness(&self) -> Forgiveness {
        // Her timers must still be above zero, so a whole number of frames is one too many.
        let frames = |seconds: f32| (seconds * 60.0 - 0.001) as usize;
        Forgiveness { late: frames(self.k.coyote_time), early: frames(self.k.buffer_time) }
    }
}

impl Madeline {
    /// The Y of the floor under her box, which spans x - 4 to x + 3.
    fn floor(&self, ground: &Ground) -> Option<i64> {
        ground.under(self.x as f64 - 0.5, 3.5, -self.y as f64).map(|height| -height as i64)
    }

    fn grounded(&self, ground: &Ground) -> bool {
        self.vy >= 0.0 && self.floor(ground) == Some(self.y)
    }

    fn run(&mut self, direction: f32, grounded: bool, down: bool) {
        let k = self.k;
        self.vx = if grounded && down {
            toward(self.vx, 0.0, DUCK_FRICTION * DT)
        } else {
            let overspeed = self.vx * direction > k.run_speed;
            let accel = if overspeed { OVERSPEED_FRICTION } else { k.accel };
            let control = if grounded { 1.0 } else { k.air_control };
            toward(self.vx, k.run_speed * direction, accel * control * DT)
        };
    }

    /// Applies gravity, and returns the rule with the gravity that acted.
    fn fall(&mut self, input: Input, grounded: bool) -> (&'static Rule, f32) {
        let k = self.k;
        let fast = input.down_held() && self.vy >= k.terminal;
        let cap = if fast { k.fast_fall } else { k.terminal };
        self.fall_cap = toward(self.fall_cap, cap, FALL_CAP_ACCEL * DT);
        if grounded {
            return (OFF_LEDGE, 0.0);
        }
        let floating = input.jump_held() && self.vy.abs() < k.float_below;
        let gravity = if floating { k.gravity * 0.5 } else { k.gravity };
        self.vy = toward(self.vy, self.fall_cap, gravity * DT);
        let rule = match (floating, fast, self.vy < 0.0) {
            (true, _, _) => FLOATING,
            (_, true, _) => FAST_FALLING,
            (_, _, true) => COASTING,
            _ => FALLING,
        };
        (rule, if self.vy < self.fall_cap { gravity } else { 0.0 })
    }

    fn travel(&mut self, ground: &Ground) {
        self.x += whole_pixels(&mut self.x_remainder, self.vx);
        let floor = self.floor(ground);
        self.y += whole_pixels(&mut self.y_remainder, self.vy);
        // Arriving exactly on the floor is no collision, so her speed lasts one more frame.
        if let Some(floor) = floor.filter(|&floor| self.y > floor) {
            (self.y, self.y_remainder, self.vy) = (floor, 0.0, 0.0);
        }
    }
}

/// Adds a frame of `speed` to `remainder`, and takes out the pixels to move by.
fn whole_pixels(remainder: &mut f32, speed: f32) -> i64 {
    *remainder += speed * DT;
    let whole = remainder.round_ties_even();
    *remainder -= whole;
    whole as i64
}
