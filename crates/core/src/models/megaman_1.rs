//! Mega Man 1 and 2: a release slows the rise to a crawl, unless it is already slow.
//! 1/256 px; Y is down, but `v` is up.

use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: i64 = Param::fixed("launch", SPEED, 0x4DF, [1.0, 10.0]).role(Role::Launch);
    /// Speed lost each frame.
    gravity: i64 = Param::fixed("gravity", ACCEL, 0x40, [0.0625, 1.0]);
    /// A release does nothing when he is rising slower than this.
    threshold: i64 = Param::fixed("releaseThreshold", SPEED, 0x200, [0.0, 6.0]);
    /// The upward speed that a release leaves him.
    release_speed: i64 = Param::fixed("releaseSpeed", SPEED, 0x100, [0.0, 4.0]);
    /// The fastest fall.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 0xC00, [1.0, 16.0]);
    /// Speed on foot, from Mega Man 2.
    walk_speed: i64 = Param::fixed("walkSpeed", SPEED, 0x160, [0.0, 4.0]);
    /// Sideways speed in the air, from Mega Man 2.
    air_speed: i64 = Param::fixed("airSpeed", SPEED, 0x150, [0.0, 4.0]);
}

pub static MODEL: Model = Model {
    id: "megaman-1",
    title: "Mega Man 1 & 2",
    game: "Mega Man and Mega Man 2 (NES)",
    unit: "px",
    release: "release slows the rise",
    evidence: Evidence::Sourced,
    limits: prose(
        "Read from disassembled source; the games were not run. The creep as he starts and \
             stops walking is left out. His size, landing and ledges follow Mega Man 3.",
    ),
    code: "on press: speed = launch\n\
           rising and held: speed -= gravity\n\
           rising fast and released: slow to a crawl\n\
           rising slowly and released: no change\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[24.0],
    size: Some(Size { tile: 16.0, width: 14.0, height: 24.0 }),
    check: independent,
    start: |values| Box::new(MegaMan { k: Constants::read(values), ..MegaMan::default() }),
};

const LAUNCHED: &Rule = &Rule::air("pressed: launched", 0);
const RISING: &Rule = &Rule::air("held: still rising", 1);
const SLOWED: &Rule = &Rule::air("released: slowed", 2);
const COASTING: &Rule = &Rule::air("too slow to cut", 3);
const FALLING: &Rule = &Rule::air("falling", 4);

const REACH: i64 = 7;

#[derive(Clone, Default)]
struct MegaMan {
    k: Constants,
    x: i64,
    y: i64,
    v: i64,
    airborne: bool,
}

impl Body for MegaMan {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        let vx = input.held.direction() * if self.airborne { k.air_speed } else { k.walk_speed };
        self.x += vx;
        let rule = if self.airborne {
            self.fly(input, ground)
        } else if input.jump_pressed() {
            (self.v, self.airborne) = (k.launch, true);
            LAUNCHED
        } else if ground.supports_subpixels(self.x, REACH, self.y) {
            on_foot(vx != 0)
        } else {
            self.airborne = true;
            OFF_LEDGE
        };
        let gravity = if self.v > -k.terminal { pixels(k.gravity) } else { 0.0 };
        Frame::from_subpixels(rule, [self.x, self.y], [vx, -self.v]).under_gravity(gravity)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            self.x = subpixels(x);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.v) = (subpixels(-y), 0);
        }
    }
}

impl MegaMan {
    fn fly(&mut self, input: Input, ground: &Ground) -> &'static Rule {
        let k = self.k;
        let rising = self.v > 0;
        let floor = ground.under_subpixels(self.x, REACH, self.y);
        self.y -= self.v;
        self.v = (self.v - k.gravity).max(-k.terminal);
        if !rising {
            let Some(floor) = floor.filter(|&floor| self.y >= floor) else { return FALLING };
            (self.y, self.v, self.airborne) = (floor, 0, false);
            LANDED
        } else if input.jump_held() {
            RISING
        } else if self.v >= k.threshold {
            // A tuned release speed above the threshold must not carry him up for ever.
            self.v = self.v.min(k.release_speed);
            SLOWED
        } else {
            COASTING
        }
    }
}
