//! Metal Slug: two heights, chosen by one look at the button. It updates on every other frame.
//! 1/256 px, Y up.

use super::prelude::*;

const PER_UPDATE: &str = "px/update";
const PER_UPDATE_SQUARED: &str = "px/update²";

constants! {
    /// Upward speed at take-off. An update is two frames.
    launch: i64 = Param::fixed("launch", PER_UPDATE, 2509, [2.0, 20.0]);
    /// Speed lost each update.
    gravity: i64 = Param::fixed("gravity", PER_UPDATE_SQUARED, 193, [0.25, 3.0]);
    /// The fastest fall.
    terminal: i64 = Param::fixed("terminalSpeed", PER_UPDATE, 2048, [2.0, 20.0]);
    /// The air update on which a short hop's speed is cut.
    hop_update: i64 = Param::whole("hopUpdate", "", 5, [1, 12]);
    /// What that cut divides the speed by.
    hop_divisor: i64 = Param::whole("hopDivisor", "", 4, [1, 16]);
    /// Speed on foot, and the limit in the air before steering is added.
    walk_speed: i64 = Param::fixed("walkSpeed", PER_UPDATE, 768, [0.0, 8.0]);
    /// Steering in the air.
    air_accel: i64 = Param::fixed("airAcceleration", PER_UPDATE_SQUARED, 384, [0.0, 4.0]);
    /// Slowing in the air with no direction held.
    air_friction: i64 = Param::fixed("airFriction", PER_UPDATE_SQUARED, 24, [0.0, 1.0]);
}

pub static MODEL: Model = Model {
    id: "metal-slug",
    title: "Metal Slug",
    game: "Metal Slug (Neo Geo)",
    unit: "px",
    release: "an early release hops",
    evidence: Evidence::Sourced,
    limits: "Read from disassembled source; the game was not run. It reads the buttons on every \
             other frame, so a one-frame tap can be missed. His height is the top of his hurt \
             box. Ledges, and a resting fraction of 0, are our assumptions.",
    code: "on press: jump on the next update\n\
           button still down then: a full jump\n\
           button up by then: a short hop...\n  \
             ...cut to quarter speed a moment later\n\
           falling: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[34.0],
    size: Some(Size { tile: 17.0, width: 13.0, height: 34.0 }),
    check: independent,
    start: |values| Box::new(Marco { k: Constants::read(values), ..Marco::default() }),
};

const PRESS_SEEN: &Rule = &Rule::at_line("press-seen", "press seen", Stance::Squat, 0);
const FULL: &Rule = &Rule::air("full", "was held: full jump", 1).labelled("full jump");
const HOP: &Rule = &Rule::air("hop", "was released: hop", 2).labelled("hop");
const CUT: &Rule = &Rule::air("cut", "hop: speed cut", 3).labelled("speed cut");
const FALLING: &Rule = &Rule::air("falling", "falling", 4);

const REACH: f64 = 8.0;
/// A first, slightly lower fall limit is applied before gravity.
const EARLY_LIMIT_MARGIN: i64 = 128;

#[derive(Clone, Default)]
struct Marco {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    state: State,
    /// The buttons at the last update.
    sampled: Buttons,
    /// The last update's result, to be shown for a second frame.
    repeat: Option<Frame>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Ground,
    TakingOff,
    Air {
        update: i64,
        hop: bool,
    },
    Landed,
}

impl Body for Marco {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        if let Some(frame) = self.repeat.take() {
            return frame;
        }
        let input = Input::new(self.sampled, input.held);
        self.sampled = input.held;
        let rule = match self.state {
            State::Ground | State::Landed => self.walk(input, ground),
            State::TakingOff => {
                self.vy = self.k.launch;
                self.fly(1, !input.jump_held(), input, ground)
            }
            State::Air { update, hop } => self.fly(update + 1, hop, input, ground),
        };
        let speed = [pixels(self.vx) / 2.0, pixels(self.vy) / 2.0];
        let gravity = if self.vy > -self.k.terminal { pixels(self.k.gravity) / 4.0 } else { 0.0 };
        *self.repeat.insert(Frame::new(rule, self.position(), speed).under_gravity(gravity))
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            (self.x, self.vx) = (subpixels(x), 0);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(y), 0);
        }
        self.repeat = self.repeat.and(Some(hit.frame));
    }
}

impl Marco {
    fn position(&self) -> [f64; 2] {
        [(self.x >> 8) as f64, (self.y >> 8) as f64]
    }

    fn walk(&mut self, input: Input, ground: &Ground) -> &'static Rule {
        let direction = if self.state == State::Landed { 0 } else { input.held.direction() };
        self.vx = self.k.walk_speed * direction;
        self.x += self.vx;
        let [x, y] = self.position();
        let (state, rule) = if input.jump_pressed() {
            (State::TakingOff, PRESS_SEEN)
        } else if !ground.supports(x, REACH, y) {
            (State::Air { update: 0, hop: false }, OFF_LEDGE)
        } else {
            (State::Ground, on_foot(self.vx != 0))
        };
        self.state = state;
        rule
    }

    fn fly(&mut self, update: i64, hop: bool, input: Input, ground: &Ground) -> &'static Rule {
        let k = self.k;
        if hop && update == k.hop_update {
            self.vy = self.vy.div_euclid(k.hop_divisor);
        }
        let push = match input.held.direction() {
            0 => -self.vx.signum() * k.air_friction,
            direction => direction * k.air_accel,
        };
        // The limits come before the push, so he is faster in the air than on foot.
        self.vx = toward(0, self.vx, k.walk_speed) + push;
        self.vy = (self.vy.max(EARLY_LIMIT_MARGIN - k.terminal) - k.gravity).max(-k.terminal);

        let [_, before] = self.position();
        self.x += self.vx;
        self.y += self.vy;
        let [x, y] = self.position();
        if let Some(floor) = ground.under(x, REACH, before).filter(|&f| self.vy <= 0 && y <= f) {
            (self.y, self.vy, self.state) = ((floor as i64) << 8, 0, State::Landed);
            return LANDED;
        }
        self.state = State::Air { update, hop };
        match (self.vy > 0, hop) {
            (false, _) => FALLING,
            (true, false) => FULL,
            (true, true) if update < k.hop_update => HOP,
            (true, true) => CUT,
        }
    }
}
