//! Hollow Knight: a steady rise that a release stops dead, but never before a minimum.
//! Unity's units, with speeds per second, at 50 ticks a second; y is up.

use super::prelude::*;

constants! {
    /// Upward speed set on each tick of the boost. Gravity takes its share before he moves.
    launch: f32 = Param::real("launch", UNITS_S, 16.65, [5.0, 30.0]);
    /// The longest that holding keeps that speed up.
    boost_ticks: i64 = Param::whole("boostTicks", TICKS, 10, [1, 25]);
    /// How much of the boost must pass before a release counts.
    min_ticks: i64 = Param::whole("minTicks", TICKS, 4, [0, 25]);
    /// Speed lost each second.
    gravity: f32 = Param::real("gravity", "units/s²", 47.4, [20.0, 120.0]);
    /// The fastest fall, before a tick's gravity is added.
    terminal: f32 = Param::real("terminalSpeed", UNITS_S, 20.0, [5.0, 50.0]);
    /// Sideways speed, on the ground and off it.
    run_speed: f32 = Param::real("runSpeed", UNITS_S, 8.3, [0.0, 20.0]);
}

pub static MODEL: Model = Model {
    id: "hollow-knight",
    title: "Hollow Knight",
    game: "Hollow Knight (PC)",
    unit: "units",
    release: "release stops the rise, after a minimum",
    evidence: Evidence::Sourced,
    limits: "Read from the decompiled source of version 1.5.78, with published constants; the game was \
             not run, and no log of a tap was found. He has no upgrades, and his height is that of \
             his hit box. Reading the buttons once a tick, 64-bit positions and the size of a tile \
             are ours.",
    code: "on press: start the boost\n\
           boosting: speed = launch\n\
           released too soon: keep boosting\n\
           rising and released: speed = 0\n\
           always: speed -= gravity, up to a limit\n\
           after a long fall: freeze",
    params: PARAMS,
    abilities: Abilities::PLATFORMER.ticking_at(50),
    body_heights: &[HEIGHT],
    size: Some(Size { tile: HEIGHT / 2.0, width: WIDTH, height: HEIGHT }),
    check: independent,
    start: |values| Box::new(Knight { k: Constants::read(values), ..Knight::default() }),
};

const LAUNCHED: &Rule = &Rule::launch("launched", "pressed: launched", 0).labelled("launched");
const BOOSTING: &Rule = &Rule::air("boosting", "held: steady rise", 1).labelled("steady rise");
const MINIMUM: &Rule = &Rule::air("minimum", "too soon to stop", 2);
const STOPPED: &Rule = &Rule::air("stopped", "released: stopped dead", 3).labelled("stopped dead");
const COASTING: &Rule = &Rule::air("coasting", "boost spent: slowing", 4).labelled("slowing");
const FALLING: &Rule = &Rule::air("falling", "falling", 4);
const FROZEN: &Rule = &Rule::at_line("frozen", "hard landing", Stance::Land, 5);

const UNITS_S: &str = "units/s";
const TICKS: &str = "ticks";
const DT: f32 = 0.02;
const WIDTH: f64 = 0.5;
const HEIGHT: f64 = 1.281_25;
const GRACE_TICKS: usize = 2;
const BUFFER_TICKS: usize = 2;
/// A fall of over 1.1 s freezes him for 0.8 s.
const LONG_FALL_TICKS: usize = 55;
const FREEZE_TICKS: usize = 40;

#[derive(Clone, Default)]
struct Knight {
    k: Constants,
    x: f64,
    y: f64,
    vy: f32,
    airborne: bool,
    boosting: bool,
    /// Ticks of boost in the latest jump.
    steps: i64,
    /// Ticks left for a press to be used, for a jump after a ledge, and of a hard landing.
    buffer: usize,
    grace: usize,
    frozen: usize,
    falling_for: usize,
}

impl Body for Knight {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        let mut rule = if self.vy > 0.0 { COASTING } else { FALLING };
        if !input.jump_held() {
            self.buffer = 0;
            if self.vy > 0.0 && self.steps >= k.min_ticks {
                (self.vy, self.boosting, rule) = (0.0, false, STOPPED);
            }
        } else if input.jump_pressed() {
            self.buffer = BUFFER_TICKS + 1;
        }
        let free = self.frozen == 0;
        if free && self.buffer > 0 && !self.boosting && (!self.airborne || self.grace > 0) {
            (self.boosting, self.steps, self.buffer) = (true, 0, 0);
        }
        let vx = if free { k.run_speed * input.held.direction() as f32 } else { 0.0 };
        self.boosting &= self.steps < k.boost_ticks;
        if self.boosting {
            rule = match self.steps {
                0 => LAUNCHED,
                _ if input.jump_held() => BOOSTING,
                _ => MINIMUM,
            };
            (self.vy, self.steps, self.grace) = (k.launch, self.steps + 1, 0);
        }
        let gravity = if self.boosting || self.vy <= -k.terminal { 0.0 } else { k.gravity };
        self.vy = self.vy.max(-k.terminal);
        for ticks in [&mut self.buffer, &mut self.grace, &mut self.frozen] {
            *ticks = ticks.saturating_sub(1);
        }

        self.vy -= k.gravity * DT;
        let [dx, dy] = [vx * DT, self.vy * DT].map(f64::from);
        // Box2D finds its contacts before the move, so a floor holds him until a tick starts clear of it.
        let held_up = !self.airborne && dy < 0.0 && ground.supports(self.x, WIDTH / 2.0, self.y);
        self.x += dx;
        let floor = ground.reached(self.x, WIDTH / 2.0, self.y, self.y + dy);
        if let Some(floor) = if held_up { Some(self.y) } else { floor } {
            if self.falling_for > LONG_FALL_TICKS {
                self.frozen = FREEZE_TICKS;
            }
            rule = match self.airborne {
                true => LANDED,
                false if free => on_foot(vx != 0.0),
                false => FROZEN,
            };
            (self.y, self.vy, self.airborne, self.falling_for) = (floor, 0.0, false, 0);
        } else {
            if !self.airborne && !self.boosting {
                (self.grace, rule) = (GRACE_TICKS, OFF_LEDGE);
            }
            self.falling_for = if dy < 0.0 { self.falling_for + 1 } else { 0 };
            (self.y, self.airborne) = (self.y + dy, true);
        }
        Frame::new(rule, [self.x, self.y], [dx, dy]).under_gravity(f64::from(gravity * DT * DT))
    }

    fn stop(&mut self, hit: &Hit) {
        self.x = hit.wall.unwrap_or(self.x);
        if let Some(y) = hit.ceiling {
            (self.y, self.vy, self.boosting) = (y, 0.0, false);
        }
    }

    fn forgiveness(&self) -> Forgiveness {
        Forgiveness { late: GRACE_TICKS, early: BUFFER_TICKS }
    }
}
