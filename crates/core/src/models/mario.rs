//! Super Mario Bros.: light gravity while the button is held, heavy after, in three tiers by speed.
//! Y is down, in 1/256 px. X is in 1/16 px, and `vx` in 1/4096 px a frame.

use super::prelude::*;

const LAUNCH: [f64; 2] = [1.0, 8.0];
const GRAVITY: [f64; 2] = [0.0625, 1.5];
const PACE: [f64; 2] = [0.25, 5.0];
/// Friction works in whole steps, and a larger one would leap back and forth over zero.
const PUSH: [f64; 2] = [0.015625, 0.0625];

constants! {
    /// Upward speed at take-off, from a stand or a slow walk.
    stand_launch: i64 = Param::fixed("standLaunch", SPEED, 0x400, LAUNCH);
    /// Gravity while that jump is held and rising.
    stand_rise: i64 = Param::fixed("standRiseGravity", ACCEL, 0x20, GRAVITY);
    /// Gravity after its release or apex.
    stand_fall: i64 = Param::fixed("standFallGravity", ACCEL, 0x70, GRAVITY);
    /// Upward speed at take-off, from a walk.
    walk_launch: i64 = Param::fixed("walkLaunch", SPEED, 0x400, LAUNCH);
    /// Gravity while that jump is held and rising.
    walk_rise: i64 = Param::fixed("walkRiseGravity", ACCEL, 0x1E, GRAVITY);
    /// Gravity after its release or apex.
    walk_fall: i64 = Param::fixed("walkFallGravity", ACCEL, 0x60, GRAVITY);
    /// Upward speed at take-off, from a run.
    run_launch: i64 = Param::fixed("runLaunch", SPEED, 0x500, LAUNCH);
    /// Gravity while that jump is held and rising.
    run_rise: i64 = Param::fixed("runRiseGravity", ACCEL, 0x28, GRAVITY);
    /// Gravity after its release or apex.
    run_fall: i64 = Param::fixed("runFallGravity", ACCEL, 0x90, GRAVITY);
    /// The fall limit, which the game enforces only on some frames.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 0x400, [1.0, 12.0]);
    /// The speed from which a jump counts as a walking one.
    walk_tier: i64 = Param::fixed("walkJumpFrom", SPEED, 0x10, PACE).in_parts(16.0);
    /// The speed from which a jump counts as a running one.
    run_tier: i64 = Param::fixed("runJumpFrom", SPEED, 0x19, PACE).in_parts(16.0);
    /// Top walking speed.
    walk_cap: i64 = Param::fixed("walkSpeed", SPEED, 0x18, PACE).in_parts(16.0);
    /// Top running speed.
    run_cap: i64 = Param::fixed("runSpeed", SPEED, 0x28, PACE).in_parts(16.0);
    /// Speed gained or lost at a walk. A skid doubles it.
    walk_step: i64 = Param::fixed("walkAcceleration", ACCEL, 0x98, PUSH).in_parts(4096.0);
    /// Speed gained at a run.
    run_step: i64 = Param::fixed("runAcceleration", ACCEL, 0xE4, [PUSH[0], 0.25]).in_parts(4096.0);
    /// Speed lost in slowing from a run.
    slow_step: i64 = Param::fixed("runFriction", ACCEL, 0xD0, PUSH).in_parts(4096.0);
}

pub static MODEL: Model = Model {
    id: "mario",
    title: "Mario",
    game: "Super Mario Bros. (NES)",
    unit: "px",
    release: "release makes him heavy",
    evidence: Evidence::Traced,
    limits: prose(
        "Drawn at big Mario's height; small Mario moves the same. Falling off a ledge has no \
             trace to check it. How far he can overhang one is our guess.",
    ),
    code: "on press: pick launch and gravities by pace\n\
           rising and held: speed -= light gravity\n\
           once released: speed -= heavy gravity\n\
           falling: speed -= heavy gravity\n\
           never fall much faster than the limit",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[32.0],
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        Box::new(Mario { k, facing: RIGHT, fall_gravity: FIRST_FALL_GRAVITY, ..Mario::default() })
    },
};

const STANDING_JUMP: &Rule = &Rule::air("standing jump", 0);
const WALKING_JUMP: &Rule = &Rule::air("walking jump", 0);
const RUNNING_JUMP: &Rule = &Rule::air("running jump", 0);
const LIGHT: &Rule = &Rule::air("held: light gravity", 1);
const HEAVY: &Rule = &Rule::air("released: heavy gravity", 2);
const FALLING: &Rule = &Rule::air("falling: heavy gravity", 3);
const CAPPED: &Rule = &Rule::air("fall speed capped", 4);

/// Directions are bits, as on the controller, so left and right together make 3.
const RIGHT: u8 = 1;
const LEFT: u8 = 2;
const REACH: i64 = 5;
/// Until he first jumps, a fall off a ledge uses this.
const FIRST_FALL_GRAVITY: i64 = 0x28;
const RUN_MEMORY_FRAMES: i64 = 10;
/// Speeds in 1/16 px a frame.
const TURNS_AT_ONCE_BELOW: i64 = 0x0B;
const FAST_FROM: i64 = 0x1C;
const VERY_FAST_FROM: i64 = 0x21;

#[derive(Clone, Default)]
struct Mario {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    airborne: bool,
    /// The light gravity, until a release or the apex takes it away for the rest of the jump.
    rise_gravity: Option<i64>,
    fall_gravity: i64,
    facing: u8,
    moving: u8,
    fast: bool,
    run_timer: i64,
}

impl Body for Mario {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let speed = (self.vx >> 8).abs();
        self.run_timer = (self.run_timer - 1).max(0);
        let raw = u8::from(input.held.has(Buttons::RIGHT)) * RIGHT
            + u8::from(input.held.has(Buttons::LEFT)) * LEFT;
        let direction = if input.down_held() && !self.airborne { 0 } else { raw };

        let take_off = (!self.airborne && input.jump_pressed()).then(|| self.take_off(speed));
        let (cap, step) = self.choose_mode(input, direction, speed);
        if !self.airborne {
            self.turn(input, raw, direction, speed);
        }
        self.push(direction, cap, step);
        let w = self.vx >> 8;
        self.x += w;
        if w != 0 {
            self.moving = if w > 0 { RIGHT } else { LEFT };
        }

        let rule = if self.airborne {
            let rule = self.fly(input, take_off.is_some(), ground);
            take_off.unwrap_or(rule)
        } else if !ground.supports_subpixels(self.x << 4, REACH, self.y) {
            (self.airborne, self.rise_gravity) = (true, None);
            OFF_LEDGE
        } else if input.down_held() {
            DUCKING
        } else if w != 0 && direction != 0 && direction != self.moving {
            SKIDDING
        } else if w.abs() > self.k.walk_cap {
            RUNNING
        } else {
            on_foot(w != 0 || direction != 0)
        };
        Frame::from_subpixels(rule, [self.x << 4, self.y], [w << 4, self.vy])
            .under_gravity(pixels(self.gravity()))
    }

    fn face_left(&mut self) {
        self.facing = LEFT;
    }
}

impl Mario {
    fn gravity(&self) -> i64 {
        self.rise_gravity.unwrap_or(self.fall_gravity)
    }

    fn take_off(&mut self, speed: i64) -> &'static Rule {
        let k = self.k;
        let (launch, rise, fall, rule) = if speed >= k.run_tier {
            (k.run_launch, k.run_rise, k.run_fall, RUNNING_JUMP)
        } else if speed >= k.walk_tier {
            (k.walk_launch, k.walk_rise, k.walk_fall, WALKING_JUMP)
        } else {
            (k.stand_launch, k.stand_rise, k.stand_fall, STANDING_JUMP)
        };
        (self.vy, self.rise_gravity, self.fall_gravity) = (-launch, Some(rise), fall);
        self.y &= !0xFF;
        self.airborne = true;
        rule
    }

    /// The speed cap, and the step by which speed changes.
    fn choose_mode(&mut self, input: Input, direction: u8, speed: i64) -> (i64, i64) {
        let k = self.k;
        let onward = direction == self.moving;
        if !self.airborne && onward && input.run_held() {
            self.run_timer = RUN_MEMORY_FRAMES;
        }
        let running =
            if self.airborne { speed >= k.run_tier } else { onward && self.run_timer > 0 };
        let (cap, step) = if running {
            (k.run_cap, k.run_step)
        } else if self.fast || speed >= VERY_FAST_FROM {
            (k.walk_cap, k.slow_step)
        } else {
            (k.walk_cap, k.walk_step)
        };
        (cap, if self.facing == self.moving { step } else { 2 * step })
    }

    fn turn(&mut self, input: Input, raw: u8, direction: u8, speed: i64) {
        if speed >= FAST_FROM {
            self.fast = true;
        } else if input.held.without(Buttons::JUMP) != Buttons::NONE {
            if raw == self.moving {
                self.fast = false;
            } else if speed < TURNS_AT_ONCE_BELOW {
                (self.vx, self.moving) = (0, self.facing);
            }
        }
        if direction != 0 {
            self.facing = direction;
        }
    }

    fn push(&mut self, direction: u8, cap: i64, step: i64) {
        let sign = match direction {
            0 if self.airborne => 0,
            0 => -(self.vx >> 8).signum(),
            LEFT => -1,
            _ => 1,
        };
        self.vx += sign * step;
        let w = self.vx >> 8;
        if sign > 0 && w >= cap || sign < 0 && w < -cap {
            self.vx = ((sign * cap) << 8) + (self.vx & 0xFF);
        }
    }

    fn fly(&mut self, input: Input, taking_off: bool, ground: &Ground) -> &'static Rule {
        if !taking_off && (self.vy >= 0 || !input.jump_held()) {
            self.rise_gravity = None;
        }
        let rule = match self.rise_gravity {
            Some(_) => LIGHT,
            None if self.vy < 0 => HEAVY,
            None if self.vy < self.k.terminal => FALLING,
            None => CAPPED,
        };
        let floor = ground.under_subpixels(self.x << 4, REACH, self.y);
        self.y += self.vy;
        self.vy += self.gravity();
        // The limit tests the fraction as well, so the top speed is a sawtooth.
        if self.vy >= self.k.terminal && self.vy & 0xFF >= 0x80 {
            self.vy = self.k.terminal;
        }
        let Some(floor) = floor.filter(|&floor| self.vy >= 0 && self.y >= floor) else {
            return rule;
        };
        (self.y, self.vy, self.airborne) = (snap(self.y, floor), 0, false);
        LANDED
    }
}
