//! Super Mario Bros. 3: a run fills a meter, a full meter raises his top speed, and speed sets the launch.
//! 1/16 px, with Y down.

use super::prelude::*;

const GRAVITY: [f64; 2] = [0.0625, 1.0];
const PACE: [f64; 2] = [0.5, 6.0];

constants! {
    /// Upward speed at take-off, from a stand. Running adds up to 0.5.
    launch: i64 = Param::fixed("launch", SPEED, 56, [3.0, 8.0]).in_parts(16.0);
    /// Gravity while the jump is held and rising fast.
    light: i64 = Param::fixed("heldGravity", ACCEL, 1, GRAVITY).in_parts(16.0);
    /// Gravity at any other time.
    heavy: i64 = Param::fixed("gravity", ACCEL, 5, GRAVITY).in_parts(16.0);
    /// Holding helps only while he is rising faster than this.
    light_above: i64 = Param::fixed("holdThreshold", SPEED, 32, [0.0, 6.0]).in_parts(16.0);
    /// The fastest fall.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 64, [1.0, 12.0]).in_parts(16.0);
    /// Top walking speed.
    walk_cap: i64 = Param::fixed("walkSpeed", SPEED, 24, PACE).in_parts(16.0);
    /// Top running speed, at which the meter fills.
    run_cap: i64 = Param::fixed("runSpeed", SPEED, 40, PACE).in_parts(16.0);
    /// Top speed with a full meter.
    sprint_cap: i64 = Param::fixed("sprintSpeed", SPEED, 56, PACE).in_parts(16.0);
}

pub static MODEL: Model = Model {
    id: "mario-3",
    title: "Mario 3",
    game: "Super Mario Bros. 3 (NES)",
    unit: "px",
    release: "release makes him heavy",
    evidence: Evidence::Traced,
    limits: "Big Mario on level ground, with no power-ups, flight or ducking. The clock that times his \
         acceleration always starts at 0 here. Ledges, walls and ceilings have no trace to check \
         them. How far he can overhang a ledge is our guess.",
    code: "on press: speed = launch, in 4 steps by pace\n\
           rising fast and held: speed -= light gravity\n\
           otherwise: speed -= heavy gravity\n\
           running: fill the meter\n\
           meter full: run faster",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[32.0],
    size: Some(Size { tile: 16.0, width: 10.0, height: 26.0 }),
    check: independent,
    start: |values| Box::new(Mario { k: Constants::read(values), ..Mario::default() }),
};

const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const SPRINT_JUMP: &Rule = &Rule::launch("sprint-jump", "full-meter jump", 0);
const LIGHT: &Rule = &Rule::air("light", "held: light gravity", 1).labelled("light gravity");
const SPENT: &Rule = &Rule::air("spent", "too slow: heavy gravity", 2).labelled("heavy gravity");
const HEAVY: &Rule = &Rule::air("heavy", "released: heavy gravity", 2).labelled("heavy gravity");
const FALLING: &Rule = &Rule::air("falling", "falling: heavy gravity", 2).labelled("heavy gravity");
const FILLING: &Rule = &Rule::at_line("filling", "filling the meter", Stance::Upright, 3);
const SPRINTING: &Rule =
    &Rule::at_line("sprinting", "meter full: sprinting", Stance::Upright, 4).labelled("sprinting");

/// What each whole pixel a frame of pace adds to the launch.
const LAUNCH_BONUS: [i64; 4] = [0, 2, 4, 8];
const FULL: i64 = 7;
const REACH: i64 = 5;

#[derive(Clone, Default)]
struct Mario {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    airborne: bool,
    /// Whether the last landing left him a pixel into the floor.
    sunk: bool,
    clock: i64,
    meter: i64,
    /// Frames until the meter next moves.
    meter_wait: i64,
    /// How much longer a jump keeps a full meter, in pairs of frames.
    meter_hold: i64,
    running: bool,
}

impl Body for Mario {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        let from = self.y - 16 * i64::from(self.sunk);
        self.clock = (self.clock + 7) & 15;
        self.x += self.vx;
        if self.airborne {
            self.vy = self.vy.min(k.terminal);
            self.y += self.vy;
        }
        let mut rule = self.run(input);

        let takes_off = input.jump_pressed() && !self.airborne;
        if takes_off {
            self.vy = -k.launch - LAUNCH_BONUS[(self.vx.abs() >> 4).min(3) as usize];
            self.airborne = true;
            if self.meter == FULL && self.meter_hold == 0 {
                self.meter_hold = 128;
            }
        }
        let is_light = input.jump_held() && self.vy < -k.light_above;
        let gravity = if is_light { k.light } else { k.heavy };
        if self.airborne {
            rule = if takes_off {
                if self.meter == FULL { SPRINT_JUMP } else { LAUNCHED }
            } else if self.vy >= 0 {
                FALLING
            } else if input.jump_held() {
                if is_light { LIGHT } else { SPENT }
            } else {
                HEAVY
            };
            self.vy += gravity;
        } else {
            self.meter_hold = 0;
        }
        self.work_meter();

        let floor = ground.under_subpixels(self.x << 4, REACH, from << 4).map(|floor| floor >> 4);
        if let Some(floor) = floor.filter(|&floor| self.vy >= 0 && self.y >= floor) {
            // The game lifts him by 2 px at most, which at its own speeds leaves 1 at most.
            self.sunk = self.y - floor >= 3 * 16;
            self.y = floor + (self.y & 15) + 16 * i64::from(self.sunk);
            rule = if self.airborne { LANDED } else { rule };
            (self.vy, self.airborne) = (0, false);
        } else {
            rule = if self.airborne { rule } else { OFF_LEDGE };
            (self.sunk, self.airborne) = (self.sunk && takes_off, true);
        }
        self.meter_wait = (self.meter_wait - 1).max(0);

        let vy = self.vy.min(k.terminal);
        let gravity = if self.vy - gravity < k.terminal { pixels(gravity << 4) } else { 0.0 };
        Frame::from_subpixels(rule, [self.x << 4, self.y << 4], [self.vx << 4, vy << 4])
            .under_gravity(gravity)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            let push = x as i64 - (self.x >> 4);
            self.x += push << 4;
            if push * self.vx < 0 {
                self.vx = 0;
            }
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(-y) >> 4, self.vy.max(0));
        }
    }
}

impl Mario {
    /// Steers, and returns the rule that applies if he is on foot.
    fn run(&mut self, input: Input) -> &'static Rule {
        let (k, dir, speed) = (self.k, input.held.direction(), self.vx.abs());
        let cap = match (input.run_held(), self.meter) {
            (false, _) => k.walk_cap,
            (true, FULL) => k.sprint_cap,
            (true, _) => k.run_cap,
        };
        self.running |= !self.airborne && input.run_held() && speed >= k.run_cap;
        if dir * self.vx < 0 {
            self.vx += 2 * dir;
            return SKIDDING;
        }
        if dir != 0 && speed < cap {
            self.nudge(dir);
        } else if !self.airborne && (dir == 0 || speed > cap) {
            self.nudge(-self.vx.signum());
        }
        match (self.running, self.meter) {
            (true, FULL) => SPRINTING,
            (true, _) => FILLING,
            _ if speed > k.walk_cap => RUNNING,
            _ => on_foot(self.vx != 0 || dir != 0),
        }
    }

    /// A step of speed, which the clock skips on one frame in eight.
    fn nudge(&mut self, way: i64) {
        let is_skipped = if way > 0 { self.clock < 2 } else { self.clock >= 14 };
        if !is_skipped {
            self.vx += way;
        }
    }

    fn work_meter(&mut self) {
        if self.meter_hold > 0 {
            self.meter_hold -= self.clock & 1;
            if self.meter_hold == 0 {
                self.meter = 0;
            }
            return;
        }
        if self.meter == FULL && self.running {
            self.meter_wait = 16;
        } else if self.meter_wait == 0 {
            let (step, wait) = if self.running { (1, 8) } else { (-1, 24) };
            self.meter = (self.meter + step).max(0);
            if self.meter > 0 {
                self.meter_wait = wait;
            }
        }
        self.running = false;
    }
}
