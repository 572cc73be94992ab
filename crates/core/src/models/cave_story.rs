//! Cave Story: holding the button makes a rise float, and a release never cuts his speed.
//! 1/512 px, at 50 ticks a second; Y is down.

use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: i64 = fixed("launch", PX_TICK, 1280, [1.0, 6.0]).role(Role::Launch);
    /// Speed lost each tick while he rises with the button held.
    float_gravity: i64 = fixed("floatGravity", PX_TICK2, 32, [0.031_25, 0.5]);
    /// Speed lost each tick otherwise.
    gravity: i64 = fixed("gravity", PX_TICK2, 80, [0.031_25, 0.5]);
    /// The fastest fall.
    terminal: i64 = fixed("terminalSpeed", PX_TICK, 1535, [1.0, 12.0]);
    /// Steering adds nothing once he is going this fast.
    walk_speed: i64 = fixed("walkSpeed", PX_TICK, 812, [0.0, 4.0]);
    /// Steering in the air, where nothing else slows him.
    air_accel: i64 = fixed("airAcceleration", PX_TICK2, 32, [0.0, 0.5]);
}

pub static MODEL: Model = Model {
    id: "cave-story",
    title: "Cave Story",
    game: "Cave Story (PC)",
    unit: "px",
    release: "release ends the float",
    evidence: Evidence::Traced,
    limits: "The freeware game, out of water and with no booster. Falling off a ledge has no trace to \
             check it. In a level he does not slip round corners, as he does in the game.",
    code: "on press: speed = launch\n\
           rising and held: speed -= float gravity\n\
           rising and released: speed -= gravity\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER.ticking_at(50),
    body_heights: &[16.0],
    size: Some(Size { tile: 16.0, width: 10.0, height: 16.0 }),
    check: independent,
    start: |values| Box::new(Quote { k: Constants::read(values), ..Quote::default() }),
};

const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const FLOATING: &Rule = &Rule::air("floating", "held: floating up", 1).labelled("floating up");
const HEAVY: &Rule = &Rule::air("heavy", "released: full weight", 2).labelled("full weight");
const FALLING: &Rule = &Rule::air("falling", "falling", 3);

const PX_TICK: &str = "px/tick";
const PX_TICK2: &str = "px/tick²";
const PIXEL: i64 = 512;
const WALK_ACCEL: i64 = 85;
/// Also the speed that he must exceed to move at all.
const FRICTION: i64 = 51;
/// The most speed that he keeps while he pushes at a wall.
const WALL_SPEED: i64 = 384;
const REACH: i64 = 2;

const fn fixed(name: &'static str, unit: &'static str, raw: i64, range: [f64; 2]) -> Param {
    Param::fixed(name, unit, raw, range).in_parts(PIXEL as f64)
}

#[derive(Clone, Default)]
struct Quote {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    direction: i64,
    airborne: bool,
}

impl Body for Quote {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let (k, grounded) = (self.k, !self.airborne);
        self.direction = input.held.direction();
        if self.direction * self.vx < k.walk_speed {
            self.vx += self.direction * if grounded { WALK_ACCEL } else { k.air_accel };
        }
        if grounded {
            self.vx = toward(self.vx, 0, FRICTION);
        }
        let launching = grounded && input.jump_pressed();
        if launching {
            self.vy = -k.launch;
        }
        let (mut rule, gravity) = match (self.vy < 0, input.jump_held()) {
            (true, true) => (if launching { LAUNCHED } else { FLOATING }, k.float_gravity),
            (true, false) => (HEAVY, k.gravity),
            (false, _) => (if grounded { OFF_LEDGE } else { FALLING }, k.gravity),
        };
        self.vy = (self.vy + gravity).min(k.terminal);

        let dx = if self.vx.abs() > FRICTION { self.vx } else { 0 };
        self.x += dx;
        let floor = ground.under_subpixels(self.x >> 1, REACH, self.y >> 1).map(|floor| 2 * floor);
        self.y += self.vy;
        self.airborne = true;
        if let Some(floor) = floor.filter(|&floor| self.y > floor) {
            (self.y, self.vy, self.airborne) = (floor, 0, false);
            rule = if grounded { on_foot(self.vx != 0) } else { LANDED };
        }

        let gravity = if self.vy < k.terminal { gravity } else { 0 };
        let [vx, vy, gravity] = [dx, -self.vy, gravity].map(|parts| parts as f64 / PIXEL as f64);
        Frame::new(rule, [(self.x >> 9) as f64, -(self.y >> 9) as f64], [vx, vy])
            .under_gravity(gravity)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall.map(|x| x as i64 * PIXEL) {
            self.x = self.x.clamp(x, x + PIXEL - 1);
            let pushing = self.direction * self.vx > 0;
            self.vx = if pushing { self.vx.clamp(-WALL_SPEED, WALL_SPEED) } else { 0 };
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (-y as i64 * PIXEL, self.vy.max(0));
        }
    }
}
