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
    /// Speed on foot, once he has crept into a run.
    walk_speed: i64 = Param::fixed("walkSpeed", SPEED, 0x160, [0.0, 4.0]);
    /// Sideways speed in the air.
    air_speed: i64 = Param::fixed("airSpeed", SPEED, 0x150, [0.0, 4.0]);
}

pub static MODEL: Model = Model {
    id: "megaman-1",
    title: "Mega Man 1 & 2",
    game: "Mega Man and Mega Man 2 (NES)",
    unit: "px",
    release: "release slows the rise",
    evidence: Evidence::Traced,
    limits: "Traced from the first game. Mega Man 2 has the same speeds in its source, but was not run. \
             Falling off a ledge has no trace to check it.",
    code: "on press: speed = launch\n\
           rising and held: speed -= gravity\n\
           rising fast and released: slow to a crawl\n\
           rising slowly and released: no change\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[24.0],
    size: Some(Size { tile: 16.0, width: 16.0, height: 24.0 }),
    check: independent,
    start: |values| Box::new(MegaMan { k: Constants::read(values), v: SINK, ..MegaMan::default() }),
};

const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const RISING: &Rule = &Rule::air("rising", "held: still rising", 1).labelled("still rising");
const SLOWED: &Rule = &Rule::air("slowed", "released: slowed", 2).labelled("slowed");
const COASTING: &Rule = &Rule::air("coasting", "too slow to cut", 3);
const FALLING: &Rule = &Rule::air("falling", "falling", 4);
const CREEPING: &Rule = &Rule::aside("creeping", "creeping", Stance::Upright);
const SLIDING: &Rule = &Rule::aside("sliding", "sliding to a stop", Stance::Upright);

const REACH: i64 = 7;
/// The downward speed that presses him to the floor, and that a ceiling gives him.
const SINK: i64 = -192;
const CREEP_SPEED: i64 = 32;
const CREEP_FRAMES: i64 = 9;
const SLIDE_SPEED: i64 = 128;
const SLIDE_FRAMES: i64 = 13;

/// His animation, which sets his sideways speed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Pose {
    #[default]
    Idle,
    Creep,
    Run,
    Slide,
    Air,
}

#[derive(Clone, Default)]
struct MegaMan {
    k: Constants,
    x: i64,
    y: i64,
    v: i64,
    facing: i64,
    pose: Pose,
    /// Frames since a creep or a slide began.
    count: i64,
    steering: bool,
    airborne: bool,
}

impl Body for MegaMan {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let (k, direction) = (self.k, input.held.direction());
        if direction != 0 {
            self.facing = direction;
            if !self.steering {
                (self.pose, self.count) = (Pose::Creep, 0);
            }
        }
        self.steering = direction != 0;
        let speed = match self.pose {
            Pose::Creep => CREEP_SPEED.min(k.walk_speed),
            Pose::Run => k.walk_speed,
            Pose::Slide => SLIDE_SPEED.min(k.walk_speed),
            Pose::Air if self.steering => k.air_speed,
            Pose::Air | Pose::Idle => 0,
        };
        let vx = self.facing * speed;
        self.x += vx;
        self.count += 1;

        let floor = ground.under_subpixels(self.x, REACH, self.y);
        self.y -= self.v;
        let rule = if let Some(floor) = floor.filter(|&floor| self.v < 0 && self.y >= floor) {
            (self.y, self.v) = (floor, SINK);
            self.stand(input)
        } else {
            self.fly(input)
        };
        self.airborne = rule.stance == Stance::Air;
        let gravity = if self.v > -k.terminal { pixels(k.gravity) } else { 0.0 };
        Frame::from_subpixels(rule, [self.x, self.y], [vx, -self.v]).under_gravity(gravity)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            self.x = subpixels(x);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.v) = (subpixels(-y), SINK);
        }
    }
}

impl MegaMan {
    fn fly(&mut self, input: Input) -> &'static Rule {
        let (k, rising) = (self.k, self.v > 0);
        self.v = (self.v - k.gravity).max(-k.terminal);
        self.pose = Pose::Air;
        if !self.airborne {
            OFF_LEDGE
        } else if !rising {
            FALLING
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

    /// Ends a frame on the floor, even the one that he lands on.
    fn stand(&mut self, input: Input) -> &'static Rule {
        if input.jump_pressed() {
            self.v = self.k.launch;
            return LAUNCHED;
        }
        let rule;
        (self.pose, rule) = match (self.pose, self.steering) {
            (Pose::Creep, true) if self.count < CREEP_FRAMES => (Pose::Creep, CREEPING),
            (_, true) => (Pose::Run, WALKING),
            (Pose::Run, false) => {
                self.count = 0;
                (Pose::Slide, SLIDING)
            }
            (Pose::Slide, false) if self.count < SLIDE_FRAMES => (Pose::Slide, SLIDING),
            (_, false) => (Pose::Idle, STANDING),
        };
        if self.airborne { LANDED } else { rule }
    }
}
