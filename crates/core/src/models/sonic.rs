//! Sonic the Hedgehog: letting go caps the upward speed. 1/256 px, Y down.

use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: i64 = Param::fixed("launch", SPEED, 0x680, [1.0, 12.0]).role(Role::Launch);
    /// A release cuts any faster rise to this.
    release_cap: i64 = Param::fixed("releaseSpeed", SPEED, 0x400, [0.0, 12.0]);
    /// Speed lost each frame.
    gravity: i64 = Param::fixed("gravity", ACCEL, 0x38, [0.0625, 1.0]);
    /// Top sideways speed, on the ground and off it.
    top_speed: i64 = Param::fixed("runSpeed", SPEED, 0x600, [1.0, 12.0]);
    /// Speed gained on the ground.
    accel: i64 = Param::fixed("acceleration", ACCEL, 0x0C, [0.015625, 1.0]);
    /// Speed lost on the ground with no direction held.
    friction: i64 = Param::fixed("friction", ACCEL, 0x0C, [0.015625, 1.0]);
    /// Speed lost in a skid.
    braking: i64 = Param::fixed("braking", ACCEL, 0x80, [0.0625, 1.0]);
    /// Steering in the air.
    air_accel: i64 = Param::fixed("airAcceleration", ACCEL, 0x18, [0.0, 1.0]);
    /// Near the top of a rise, he loses his sideways speed divided by this each frame.
    drag_divisor: i64 = Param::whole("dragDivisor", "", 32, [2, 256]);
}

pub static MODEL: Model = Model {
    id: "sonic",
    title: "Sonic",
    game: "Sonic the Hedgehog (Mega Drive)",
    unit: "px",
    release: "release caps his speed",
    evidence: Evidence::Traced,
    limits: prose("Rolling and slopes are left out. Falling off a ledge has no trace to check it."),
    code: "on press: speed = launch\n\
           faster than the cap and held: no change\n\
           faster than the cap and released: speed = cap\n\
           slower than the cap: the button is ignored\n\
           falling: speed -= gravity, with no limit",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[40.0],
    check: independent,
    start: |values| Box::new(Sonic { k: Constants::read(values), ..Sonic::default() }),
};

const CURLED: &Rule = &Rule::air("pressed: curls up", 0);
const ABOVE_CAP: &Rule = &Rule::air("held: above the cap", 1);
const CAPPED: &Rule = &Rule::air("released: speed capped", 2);
const BELOW_CAP: &Rule = &Rule::air("rising: button ignored", 3);
const FALLING: &Rule = &Rule::air("falling", 4);

const REACH: i64 = 9;
const DRAG_BELOW: i64 = 0x400;

#[derive(Clone, Default)]
struct Sonic {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    airborne: bool,
}

impl Body for Sonic {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let rule = if self.airborne {
            self.fly(input, ground)
        } else if input.jump_pressed() {
            // Nothing moves on this frame, even at a run.
            (self.vy, self.airborne) = (-self.k.launch, true);
            CURLED
        } else {
            self.run(input.held.direction(), ground)
        };
        Frame::from_subpixels(rule, [self.x, self.y], [self.vx, self.vy])
            .under_gravity(if rule == CURLED { 0.0 } else { pixels(self.k.gravity) })
    }
}

impl Sonic {
    fn accelerate(&mut self, push: i64) {
        self.vx = toward(0, self.vx + push, self.k.top_speed);
    }

    fn run(&mut self, direction: i64, ground: &Ground) -> &'static Rule {
        let k = self.k;
        let skidding = direction * self.vx < 0;
        if skidding {
            self.vx += direction * k.braking;
            // Zero counts as rightward, so the two ways are not quite mirror images.
            if (self.vx >= 0) == (direction > 0) {
                self.vx = direction * k.braking;
            }
        } else if direction == 0 {
            self.vx = toward(self.vx, 0, k.friction);
        } else {
            self.accelerate(direction * k.accel);
        }
        self.x += self.vx;
        self.airborne = !ground.supports_subpixels(self.x, REACH, self.y);
        match (self.airborne, skidding, self.vx.abs() == k.top_speed) {
            (true, _, _) => OFF_LEDGE,
            (_, true, _) => SKIDDING,
            (_, _, true) => RUNNING,
            _ => on_foot(self.vx != 0),
        }
    }

    fn fly(&mut self, input: Input, ground: &Ground) -> &'static Rule {
        let k = self.k;
        let rule = if self.vy >= 0 {
            FALLING
        } else if self.vy >= -k.release_cap {
            BELOW_CAP
        } else if input.jump_held() {
            ABOVE_CAP
        } else {
            self.vy = -k.release_cap;
            CAPPED
        };
        self.accelerate(input.held.direction() * k.air_accel);
        if (-DRAG_BELOW..0).contains(&self.vy) {
            self.vx -= self.vx.div_euclid(k.drag_divisor);
        }
        self.x += self.vx;
        let floor = ground.under_subpixels(self.x, REACH, self.y);
        self.y += self.vy;
        self.vy += k.gravity;
        let Some(floor) = floor.filter(|floor| self.vy >= 0 && self.y >= floor + 0x100) else {
            return rule;
        };
        (self.y, self.vy, self.airborne) = (snap(self.y, floor), 0, false);
        LANDED
    }
}
