//! Super Mario World: holding jump halves gravity, on the way down as well as up.
//! 1/16 px, with Y down. `vx` is in 1/4096 px a frame.

use super::prelude::*;

const GRAVITY: [f64; 2] = [0.0625, 1.0];
const PACE: [f64; 2] = [0.5, 6.0];

constants! {
    /// Upward speed at take-off, from a stand.
    launch: i64 = Param::fixed("launch", SPEED, 80, [2.0, 8.0]).in_parts(16.0);
    /// What each 0.5 px a frame of pace adds to the launch.
    bonus: i64 = Param::fixed("launchBonus", SPEED, 5, [0.0, 0.5]).in_parts(32.0);
    /// Gravity while jump is held, rising or falling.
    light: i64 = Param::fixed("heldGravity", ACCEL, 3, GRAVITY).in_parts(16.0);
    /// Gravity at any other time.
    heavy: i64 = Param::fixed("gravity", ACCEL, 6, GRAVITY).in_parts(16.0);
    /// The fall limit, to which a frame's gravity is then added.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 64, [1.0, 12.0]).in_parts(16.0);
    /// Top walking speed.
    walk_cap: i64 = Param::fixed("walkSpeed", SPEED, 20, PACE).in_parts(16.0);
    /// Top running speed, at which the meter fills.
    run_cap: i64 = Param::fixed("runSpeed", SPEED, 36, PACE).in_parts(16.0);
    /// Top speed with a full meter.
    sprint_cap: i64 = Param::fixed("sprintSpeed", SPEED, 48, PACE).in_parts(16.0);
}

pub static MODEL: Model = Model {
    id: "mario-world",
    title: "Mario World",
    game: "Super Mario World (SNES)",
    unit: "px",
    release: "release doubles gravity",
    evidence: Evidence::Traced,
    limits: "Big Mario on level ground, with no spin jump, cape or Yoshi. Ledges, walls, ceilings, and \
         left with right have no trace to check them. How far he can overhang a ledge is our guess.",
    code: "on press: speed = launch, in 7 steps by pace\n\
           held, rising or falling: speed -= light gravity\n\
           otherwise: speed -= heavy gravity\n\
           running: fill the meter\n\
           meter full: run faster",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[32.0],
    size: Some(Size { tile: 16.0, width: 12.0, height: 24.0 }),
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        Box::new(Mario { k, vy: k.heavy, ..Mario::default() })
    },
};

const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const SPRINT_JUMP: &Rule = &Rule::launch("sprint-jump", "full-meter jump", 0);
const LIGHT: &Rule = &Rule::air("light", "held: light gravity", 1).labelled("light gravity");
const FLOATING: &Rule = &Rule::air("floating", "held: a slower fall", 1).labelled("a slower fall");
const HEAVY: &Rule = &Rule::air("heavy", "released: heavy gravity", 2).labelled("heavy gravity");
const FALLING: &Rule = &Rule::air("falling", "falling: heavy gravity", 2).labelled("heavy gravity");
const FILLING: &Rule = &Rule::at_line("filling", "filling the meter", Stance::Upright, 3);
const SPRINTING: &Rule =
    &Rule::at_line("sprinting", "meter full: sprinting", Stance::Upright, 4).labelled("sprinting");

const FULL: i64 = 112;
const ACCELERATION: i64 = 384;
const FRICTION: i64 = 256;
/// Without the run button, and with it.
const SKID: [i64; 2] = [640, 1280];
const REACH: i64 = 5;

#[derive(Clone, Default)]
struct Mario {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    airborne: bool,
    meter: i64,
    /// Whether this jump began with a full meter, and so can keep it.
    sprint_jump: bool,
}

impl Body for Mario {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let (k, pace) = (self.k, self.vx >> 8);
        self.x += pace;
        let floor = ground.under_subpixels(self.x << 4, REACH, self.y << 4).map(|floor| floor >> 4);
        // He falls even as he stands, and the floor puts him back.
        self.y += self.vy;
        let floor = floor.filter(|&floor| self.vy >= 0 && self.y >= floor);
        let mut event = match (self.airborne, floor) {
            (true, Some(_)) => Some(LANDED),
            (false, None) => Some(OFF_LEDGE),
            _ => None,
        };
        self.airborne = floor.is_none();
        if let Some(floor) = floor {
            (self.y, self.vy, self.sprint_jump) = (floor + (self.y & 15), 0, false);
            if input.jump_pressed() {
                self.vy = -k.launch - pace.abs() / 8 * k.bonus / 2;
                (self.airborne, self.sprint_jump) = (true, self.meter == FULL);
                event = Some(if self.sprint_jump { SPRINT_JUMP } else { LAUNCHED });
            }
        }
        let on_foot = self.run(input, pace);

        let (gravity, rising, falling) =
            if input.jump_held() { (k.light, LIGHT, FLOATING) } else { (k.heavy, HEAVY, FALLING) };
        let in_the_air = if self.vy < 0 { rising } else { falling };
        let rule = event.unwrap_or(if self.airborne { in_the_air } else { on_foot });
        let before = self.vy;
        self.vy = self.vy.min(k.terminal) + gravity;
        Frame::from_subpixels(rule, [self.x << 4, self.y << 4], [self.vx >> 8 << 4, self.vy << 4])
            .under_gravity(pixels((self.vy - before).max(0) << 4))
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            let push = x as i64 - (self.x >> 4);
            self.x += push << 4;
            if push * self.vx < 0 {
                self.vx &= 0xFF;
            }
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(-y) >> 4, self.vy.max(0));
        }
    }
}

impl Mario {
    /// Works the meter and steers, and returns the rule that applies if he is on foot.
    fn run(&mut self, input: Input, pace: i64) -> &'static Rule {
        let (k, runs) = (self.k, input.run_held());
        let ducks = !self.airborne && input.down_held();
        let dir = if ducks { 0 } else { input.held.direction_right_wins() };
        let can_fill = !self.airborne || self.sprint_jump;
        let fills = can_fill && dir != 0 && runs && pace.abs() >= k.run_cap - 1;
        self.meter = if fills { (self.meter + 2).min(FULL) } else { (self.meter - 1).max(0) };
        let cap = match (runs, self.meter) {
            (false, _) => k.walk_cap,
            (true, FULL) => k.sprint_cap,
            (true, _) => k.run_cap,
        };
        if pace * dir < 0 {
            self.vx += dir * SKID[usize::from(runs)];
            return SKIDDING;
        }
        if dir != 0 && pace * dir < cap {
            self.vx += dir * ACCELERATION;
        } else if dir != 0 || !self.airborne {
            self.vx = toward(self.vx, 0, FRICTION);
        }
        match (fills, self.meter) {
            (true, FULL) => SPRINTING,
            (true, _) => FILLING,
            _ if ducks => DUCKING,
            _ if pace.abs() > k.walk_cap + 1 => RUNNING,
            _ => on_foot(self.vx != 0),
        }
    }
}
