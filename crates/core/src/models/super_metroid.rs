//! Super Metroid: one arc, taken straight from a stand or spinning from a walk. A release stops it dead.
//! 1/256 px; Y is down.

use super::prelude::*;

constants! {
    /// Upward speed at take-off, straight or spinning.
    launch: i64 = Param::fixed("launch", SPEED, 1248, [1.0, 10.0]).role(Role::Launch);
    /// Speed lost each frame.
    gravity: i64 = Param::fixed("gravity", ACCEL, 28, [0.0625, 1.0]);
    /// Gravity stops once she is falling this fast.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 1280, [1.0, 16.0]);
    /// How far curling into a spin lifts her feet.
    spin_tuck: i64 = Param::whole("spinTuck", "px", 9, [0, 16]);
    /// Top speed on foot, before any run bonus.
    walk_speed: i64 = Param::fixed("walkSpeed", SPEED, 704, [0.0, 6.0]);
    /// The most that running adds. A jump keeps it.
    run_bonus: i64 = Param::fixed("runBonus", SPEED, 512, [0.0, 4.0]);
    /// Sideways speed in a straight jump.
    air_speed: i64 = Param::fixed("airSpeed", SPEED, 320, [0.0, 4.0]);
    /// Sideways speed in a spin, before any run bonus.
    spin_speed: i64 = Param::fixed("spinSpeed", SPEED, 352, [0.0, 4.0]);
}

pub static MODEL: Model = Model {
    id: "super-metroid",
    title: "Super Metroid",
    game: "Super Metroid (SNES)",
    unit: "px",
    release: "release stops the rise",
    evidence: Evidence::Traced,
    limits: "She has no items, and her height is that of her hit box. Crouching and the wall jump are \
             left out. Falling off a ledge has no trace to check it. Against walls and ceilings \
             she keeps her standing height, even in a spin.",
    code: "on press: speed = launch, feet tuck up\n\
           if walking: spin, and tuck tighter\n\
           rising and held: speed -= gravity\n\
           rising and released: speed = 0\n\
           turning in the air: a release must wait\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[42.0],
    size: Some(Size { tile: 16.0, width: 10.0, height: 42.0 }),
    check: independent,
    start: |values| {
        Box::new(Samus { k: Constants::read(values), y: RESTING, facing: 1, ..Samus::default() })
    },
};

const LAUNCHED: &Rule =
    &Rule::launch("launched", "pressed: straight up", 0).labelled("straight up");
const SPINNING: &Rule = &Rule::air("spinning", "curled up: spinning", 1).labelled("spinning");
const RISING: &Rule = &Rule::air("rising", "held: still rising", 2).labelled("still rising");
const STOPPED: &Rule = &Rule::air("stopped", "released: stopped dead", 3).labelled("stopped dead");
const TURNING: &Rule = &Rule::air("turning", "turning in the air", 4);
const FALLING: &Rule = &Rule::air("falling", "falling", 5);

const PIXEL: i64 = 256;
/// The fraction of her height when she is on a floor.
const RESTING: i64 = 255;
/// How far her feet lift in a straight jump or a fall.
const TUCK: i64 = 2 * PIXEL;
const FALL_SPEED: i64 = 256;
const WALK_GAIN: i64 = 48;
const AIR_GAIN: i64 = 192;
const RUN_GAIN: i64 = 16;
const BRAKING: i64 = 128;
const TURN_FRAMES: u8 = 6;
const BUFFER_FRAMES: usize = 8;
/// From x - 5 to x + 4.
const REACH: f64 = 4.5;

#[derive(Clone, Copy, Default, PartialEq)]
enum Pose {
    #[default]
    Stand,
    Walk,
    Turn,
    /// The still frame that begins a straight jump.
    Lift,
    Jump,
    Spin,
    Fall,
    AirTurn,
}

/// What is happening to her base speed.
#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Gain,
    Skid,
    Coast,
}

/// What the buttons ask for. It is chosen before she moves, and granted after.
#[derive(Clone, Copy, PartialEq)]
enum Request {
    Nothing,
    Straight,
    Spin,
    Walk,
    Brake,
    Reverse,
    Stop,
    Slack,
    Drop,
}

#[derive(Clone, Default)]
struct Samus {
    k: Constants,
    x: i64,
    y: i64,
    vy: i64,
    /// Sideways speed is `base`, plus the `extra` that running earns.
    base: i64,
    extra: i64,
    facing: i64,
    pose: Pose,
    /// The pose that an air turn returns to.
    turned_from: Pose,
    mode: Mode,
    /// Frames left of a lift, a turn or a landing.
    timer: u8,
    /// For how many frames jump has been held since its press.
    held_for: usize,
    /// Whether a recent press that is still held may count again.
    armed: bool,
    /// Whether she has just braked to a halt, and so loses `extra` unless run is held.
    halted: bool,
    started: bool,
}

impl Body for Samus {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        // The game never starts her in mid-air, where tucking into a fall would lift her.
        if !self.started && self.floor(ground) != Some(0) {
            self.pose = Pose::Fall;
        }
        self.started = true;
        if self.halted && !input.run_held() {
            self.extra = 0;
        }
        let mut pressed = input.jump_pressed();
        if self.armed && (1..=BUFFER_FRAMES).contains(&self.held_for) {
            self.held_for = 0;
            pressed |= input.held != Buttons::NONE;
        }
        (self.armed, self.halted) = (false, false);

        let (from_x, on_foot) = (self.x, self.is_on_foot());
        let request = self.request(input, pressed);
        let speed = self.move_sideways(input);

        let floor = self.floor(ground);
        let mut rule = OFF_LEDGE;
        if on_foot {
            self.y += PIXEL + speed;
        } else {
            rule = self.fly(input);
        }
        let floor = floor.filter(|&floor| self.y >= floor + PIXEL);
        if let Some(floor) = floor {
            self.y = floor + RESTING;
        }

        let timed_out = self.timer == 1;
        self.timer = self.timer.saturating_sub(1);
        if timed_out && !matches!(request, Request::Straight | Request::Spin) {
            self.finish_pose();
        } else if floor.is_some() && !on_foot && self.pose != Pose::AirTurn {
            self.timer = if self.pose == Pose::Spin { 10 } else { 7 };
            (self.pose, self.mode, self.armed) = (Pose::Stand, Mode::Gain, true);
            (self.base, self.vy, rule) = (0, 0, LANDED);
        } else if floor.is_none() && matches!(self.pose, Pose::Stand | Pose::Walk) {
            (self.pose, self.y, self.vy, self.timer) = (Pose::Fall, self.y - TUCK, 0, 0);
            self.mode = if self.extra > 0 { Mode::Coast } else { Mode::Gain };
        } else {
            self.grant(request);
        }
        let still_held = input.jump_held() && !input.jump_pressed();
        self.held_for = if still_held { self.held_for + 1 } else { 0 };

        let rule = match self.pose {
            Pose::Lift => LAUNCHED,
            Pose::Spin if on_foot => SPINNING,
            _ if !on_foot || floor.is_none() => rule,
            Pose::Turn if self.base > 0 => SKIDDING,
            Pose::Walk if self.extra > 0 => RUNNING,
            Pose::Stand => STANDING,
            _ => WALKING,
        };
        let gravity = if self.vy < self.k.terminal { pixels(self.k.gravity) } else { 0.0 };
        Frame::from_subpixels(rule, [self.x, self.y], [self.x - from_x, self.vy])
            .under_gravity(gravity)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall.map(subpixels) {
            (self.x, self.base, self.extra) = (self.x.clamp(x, x + PIXEL - 1), 0, 0);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(-y), 0);
        }
    }

    fn tucked_height(&self) -> Option<f64> {
        (!self.is_on_foot()).then_some(if self.pose == Pose::Spin { 24.0 } else { 38.0 })
    }

    fn face_left(&mut self) {
        self.facing = -1;
    }

    fn forgiveness(&self) -> Forgiveness {
        Forgiveness { late: 0, early: BUFFER_FRAMES }
    }
}

impl Samus {
    fn is_on_foot(&self) -> bool {
        matches!(self.pose, Pose::Stand | Pose::Walk | Pose::Turn)
    }

    fn floor(&self, ground: &Ground) -> Option<i64> {
        let height = ground.under((self.x >> 8) as f64, REACH, -(self.y >> 8) as f64);
        height.map(|height| subpixels(-height))
    }

    fn request(&self, input: Input, pressed: bool) -> Request {
        let ahead = input.held.direction() * self.facing;
        let (forward, back) = (ahead > 0, ahead < 0);
        match self.pose {
            Pose::Turn if input.jump_held() && forward => Request::Spin,
            Pose::Walk if pressed => Request::Spin,
            Pose::Stand | Pose::Turn if pressed => Request::Straight,
            Pose::Stand | Pose::Walk | Pose::Jump | Pose::Spin | Pose::Fall if back => {
                Request::Reverse
            }
            Pose::Stand if forward => Request::Walk,
            Pose::Walk if !forward && self.base > 0 => Request::Brake,
            Pose::Walk if !forward => Request::Stop,
            Pose::Turn if !forward => Request::Slack,
            Pose::Fall if !forward => Request::Drop,
            Pose::AirTurn if input.held == Buttons::NONE => Request::Slack,
            _ => Request::Nothing,
        }
    }

    /// Returns the speed that she moved at.
    fn move_sideways(&mut self, input: Input) -> i64 {
        let (k, direction) = (self.k, input.held.direction());
        let cap = match self.pose {
            Pose::Lift => return 0,
            Pose::Stand => {
                let speed = self.extra;
                self.x += self.facing * speed;
                (self.base, self.extra, self.mode) = (0, 0, Mode::Gain);
                return speed;
            }
            Pose::Walk => k.walk_speed,
            Pose::Jump => k.air_speed,
            Pose::Spin => k.spin_speed,
            Pose::Fall => FALL_SPEED,
            Pose::Turn | Pose::AirTurn => 0,
        };
        let walking = self.pose == Pose::Walk;
        if walking && input.run_held() {
            self.extra = (self.extra + RUN_GAIN).min(k.run_bonus);
        }
        let mut capped = false;
        if self.mode == Mode::Skid || walking && self.mode == Mode::Coast {
            self.base -= BRAKING;
            if self.base < 0 {
                (self.base, self.mode) = (0, Mode::Gain);
            }
        } else {
            self.base += if walking { WALK_GAIN } else { AIR_GAIN };
            capped = seems_over(self.base, cap);
            if capped {
                self.base = cap;
            }
        }
        match self.pose {
            Pose::Jump | Pose::Fall if self.mode == Mode::Gain && direction == 0 => self.base = 0,
            Pose::Spin if self.mode == Mode::Skid => {}
            Pose::Spin if capped || direction == self.facing => self.mode = Mode::Coast,
            Pose::Spin => (self.base, self.mode) = (0, Mode::Gain),
            _ => {}
        }
        let speed = self.base + self.extra;
        self.x += self.facing * if self.mode == Mode::Skid { -speed } else { speed };
        speed
    }

    fn fly(&mut self, input: Input) -> &'static Rule {
        let rule = match self.pose {
            Pose::Lift => return LAUNCHED,
            Pose::AirTurn => TURNING,
            _ if self.vy >= 0 => FALLING,
            _ if !input.jump_held() => {
                self.vy = 0;
                STOPPED
            }
            Pose::Spin => SPINNING,
            _ => RISING,
        };
        self.y += self.vy;
        if self.vy < 0 {
            self.vy = (self.vy + self.k.gravity).min(0);
        } else if self.vy < self.k.terminal {
            self.vy += self.k.gravity;
        }
        rule
    }

    /// Ends a lift, a turn or a landing.
    fn finish_pose(&mut self) {
        self.armed = self.pose != Pose::Lift;
        match self.pose {
            Pose::Lift => self.pose = Pose::Jump,
            Pose::AirTurn => (self.pose, self.mode) = (self.turned_from, Mode::Gain),
            _ => self.pose = Pose::Stand,
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Nothing => {}
            Request::Straight => {
                (self.pose, self.timer, self.mode) = (Pose::Lift, 1, Mode::Gain);
                (self.y, self.vy) = (self.y - TUCK, -self.k.launch);
            }
            Request::Spin => {
                (self.pose, self.timer) = (Pose::Spin, 0);
                (self.y, self.vy) = (self.y - self.k.spin_tuck * PIXEL, -self.k.launch);
            }
            Request::Walk => {
                (self.pose, self.timer) = (Pose::Walk, 0);
                self.x += self.facing * PIXEL;
            }
            Request::Brake => {
                self.x += self.facing * PIXEL;
                if self.base > 0 {
                    (self.base, self.extra, self.mode) = (self.base + self.extra, 0, Mode::Coast);
                } else {
                    (self.mode, self.halted) = (Mode::Gain, true);
                }
            }
            Request::Reverse => {
                self.facing = -self.facing;
                (self.base, self.extra, self.mode) = (self.base + self.extra, 0, Mode::Skid);
                if self.pose != Pose::Spin {
                    (self.turned_from, self.timer) = (self.pose, TURN_FRAMES);
                    self.pose = if self.is_on_foot() { Pose::Turn } else { Pose::AirTurn };
                }
            }
            Request::Stop => self.pose = Pose::Stand,
            Request::Slack => self.mode = Mode::Gain,
            Request::Drop => self.extra = 0,
        }
    }
}

/// The game's test of a speed against its cap. It compares the fractions as if they had signs, so a
/// walk leaps to full speed early.
fn seems_over(speed: i64, cap: i64) -> bool {
    speed >> 8 > cap >> 8 || speed >> 8 == cap >> 8 && (speed - cap) as i8 > 0
}
