//! Super Mario 64: three jumps in rhythm, each higher than the last. A release cuts the first two.
//! 32-bit floats, with y up, at 30 ticks a second.

use super::prelude::*;

const PER_TICK: &str = "units/tick";
const LAUNCH: [f64; 2] = [20.0, 100.0];

constants! {
    /// Upward speed at take-off, from a stand.
    single: f32 = Param::real("launch", PER_TICK, 42.0, LAUNCH);
    /// The same for the second jump of a chain.
    double: f32 = Param::real("doubleLaunch", PER_TICK, 52.0, LAUNCH);
    /// The same for the third, at any pace.
    triple: f32 = Param::real("tripleLaunch", PER_TICK, 69.0, LAUNCH);
    /// The same for a side flip or a wall kick.
    flip: f32 = Param::real("flipLaunch", PER_TICK, 62.0, LAUNCH);
    /// The share of his pace that is added to the first two launches.
    share: f32 = Param::real("paceShare", "", 0.25, [0.0, 1.0]);
    /// Speed lost each tick.
    gravity: f32 = Param::real("gravity", "units/tick²", 4.0, [1.0, 12.0]);
    /// What a release divides a fast rise by.
    divisor: f32 = Param::real("releaseDivisor", "", 4.0, [1.5, 16.0]);
    /// The fastest fall.
    terminal: f32 = Param::real("terminalSpeed", PER_TICK, 75.0, [20.0, 150.0]);
    /// Top running speed.
    run_cap: f32 = Param::real("runSpeed", PER_TICK, 32.0, [8.0, 46.0]);
}

pub static MODEL: Model = Model {
    id: "mario-64",
    title: "Mario 64",
    game: "Super Mario 64 (Nintendo 64)",
    unit: "units",
    release: "release cuts the rise to a quarter",
    evidence: Evidence::Traced,
    limits: "Traced from the game's movement code alone, along one line with the stick fully over. He \
         turns on the spot where the game would run a curve. There is no long jump, backflip, dive \
         or ledge grab. Ledges, walls and ceilings have no trace to check them. His box is his hit \
         box, where the game keeps him 50 units from a wall. The speed of a bounce off a wall, and \
         the time allowed for a kick, are ours.",
    code: "on press: speed = launch + pace / 4\n\
           just landed: launch higher, up to 3 in a row\n\
           skidding: side flip\n\
           1st or 2nd, rising fast and released: speed /= 4\n\
           otherwise: speed -= gravity, up to a limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER.ticking_at(30),
    body_heights: &[160.0],
    size: Some(Size { tile: 80.0, width: 74.0, height: 160.0 }),
    check: independent,
    start: |values| Box::new(Mario { k: Constants::read(values), face: 1.0, ..Mario::default() }),
};

const SINGLE: &Rule = &Rule::launch("single", "one: single jump", 0).labelled("single jump");
const DOUBLE: &Rule = &Rule::air("double", "two: double jump", 1).labelled("double jump");
const TRIPLE: &Rule = &Rule::air("triple", "three: triple jump!", 1).labelled("triple jump!");
const CHAIN: &Rule = &Rule::at_line("chain", "press now to chain", Stance::Land, 1);
const FLIP: &Rule = &Rule::air("flip", "side flip", 2);
const CUT: &Rule = &Rule::air("cut", "released: rise cut", 3).labelled("rise cut");
const RISING: &Rule = &Rule::air("rising", "rising", 4);
const FALLING: &Rule = &Rule::air("falling", "falling", 4);
const BONKED: &Rule =
    &Rule::aside("bonked", "bonk: press to kick off", Stance::Air).labelled("press to kick off");
const KICK: &Rule = &Rule::aside("kick", "wall kick", Stance::Air);

/// From this pace he skids or brakes to a stop, and above it he bounces off a wall.
const FAST: f32 = 16.0;
/// The pace at which he sets off.
const FIRST_STEP: f32 = 8.0;
const TRIPLE_ABOVE: f32 = 20.0;
const CUT_ABOVE: f32 = 20.0;
const WINDOW_TICKS: u8 = 5;
/// He steps down a drop of this much without falling.
const STEP_DOWN: f64 = 100.0;
const REACH: f64 = 37.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Stand,
    Walk,
    Brake,
    Slow,
    Skid,
    Turn,
    Air,
    Land,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Jump {
    #[default]
    Single,
    Double,
    Triple,
    Flip,
    Kick,
}

#[derive(Clone, Default)]
struct Mario {
    k: Constants,
    /// Moves round to 32 bits. These are wider so that he can rest exactly on a floor or a wall.
    x: f64,
    y: f64,
    face: f32,
    /// Speed in the way that he faces.
    pace: f32,
    vx: f32,
    vy: f32,
    state: State,
    last: Jump,
    /// Ticks left in which to chain a jump or, in the air, to kick off a wall.
    window: u8,
    /// Ticks into a landing or a turn.
    ticks: u8,
}

impl Body for Mario {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let dir = input.held.direction() as f32;
        self.window = self.window.saturating_sub(1);
        let launch = self.act(dir, input.jump_pressed()).map(|jump| self.take_off(jump, dir));
        let before = self.vy;
        let rule = if self.state == State::Air {
            let rule = self.fly(dir, input.jump_held(), ground);
            launch.filter(|_| self.state == State::Air).unwrap_or(rule)
        } else {
            self.keep_to_the_floor(ground)
        };
        Frame::new(rule, [self.x, self.y], [self.vx.into(), self.vy.into()])
            .under_gravity((before - self.vy).into())
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            (self.x, self.vx) = (x, 0.0);
            if self.state != State::Air {
                self.pace = self.pace.min(6.0);
            } else if self.pace > FAST && !hit.is_side {
                (self.pace, self.vy, self.window) = (-8.0, self.vy.min(0.0), WINDOW_TICKS);
            } else {
                self.pace = 0.0;
            }
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (y, self.vy.min(0.0));
        }
    }

    fn face_left(&mut self) {
        self.face = -1.0;
    }
}

impl Mario {
    /// Runs one state after another, until one has moved him on foot or asks for a jump.
    fn act(&mut self, dir: f32, mut press: bool) -> Option<Jump> {
        let (steers, back) = (dir != 0.0, dir == -self.face);
        loop {
            let chains = self.window > 0;
            match self.state {
                State::Air => return (press && chains).then_some(Jump::Kick),
                State::Stand if press && chains && self.last != Jump::Flip => {
                    return Some(self.follow_up());
                }
                State::Walk if press && chains => return Some(Jump::Double),
                State::Stand | State::Walk | State::Brake | State::Slow if press => {
                    return Some(Jump::Single);
                }
                State::Skid | State::Turn if press => return Some(Jump::Flip),
                State::Stand if steers => {
                    if self.last != Jump::Flip {
                        self.window = 0;
                    }
                    self.walk(steers);
                }
                State::Stand => {
                    (self.pace, self.vx) = (0.0, 0.0);
                    return None;
                }
                State::Walk if !steers => {
                    self.state = if self.pace >= FAST { State::Brake } else { State::Slow };
                    self.window = 0;
                }
                State::Walk if back && self.pace >= FAST => {
                    (self.state, self.window, self.ticks) = (State::Skid, 0, 0);
                }
                State::Walk => break self.stride(dir),
                State::Brake | State::Slow if steers => self.walk(steers),
                State::Brake | State::Slow => {
                    let friction = if self.state == State::Brake { 4.0 } else { 1.0 };
                    self.pace = toward(self.pace, 0.0, friction);
                    if self.pace == 0.0 {
                        self.state = State::Stand;
                    }
                    break;
                }
                State::Skid if !steers => self.state = State::Brake,
                State::Skid if !back => self.walk(steers),
                State::Skid => {
                    self.pace = toward(self.pace, 0.0, 4.0);
                    if self.pace != 0.0 {
                        self.ticks += u8::from(self.pace < 18.0);
                        break;
                    }
                    (self.face, self.pace, self.state) = (dir, FIRST_STEP, State::Turn);
                }
                State::Turn => {
                    self.stride(dir);
                    self.advance();
                    self.ticks += 1;
                    if self.ticks >= 18 {
                        self.walk(steers);
                    }
                    return None;
                }
                State::Land => {
                    self.ticks += 1;
                    press &= self.last != Jump::Triple;
                    if self.ticks == 4 {
                        (self.state, self.window) = (State::Stand, WINDOW_TICKS);
                    } else if press {
                        return Some(self.follow_up());
                    } else {
                        self.recover(steers);
                        return None;
                    }
                }
            }
        }
        self.advance();
        None
    }

    fn walk(&mut self, steers: bool) {
        self.state = State::Walk;
        if steers && (0.0..FIRST_STEP).contains(&self.pace) {
            self.pace = FIRST_STEP;
        }
    }

    fn stride(&mut self, dir: f32) {
        if dir == -self.face {
            (self.face, self.pace) = (dir, FIRST_STEP);
        }
        let gain = if self.pace <= 0.0 {
            1.1
        } else if dir != 0.0 && self.pace <= self.k.run_cap {
            1.1 - self.pace / 43.0
        } else {
            -1.0
        };
        self.pace = (self.pace + gain).min(48.0);
    }

    /// Slides on through a landing.
    fn recover(&mut self, steers: bool) {
        if steers {
            self.vx = self.face * self.pace;
            self.pace *= 0.98;
            if self.pace.abs() < 1.0 {
                (self.pace, self.vx) = (0.0, 0.0);
            }
        } else if self.pace >= FAST {
            self.pace -= 4.0;
            self.vx = self.face * self.pace;
        }
        self.slide();
    }

    fn advance(&mut self) {
        self.vx = self.face * self.pace;
        self.slide();
    }

    fn slide(&mut self) {
        for _ in 0..4 {
            self.x = quarter_step(self.x, self.vx);
        }
    }

    fn keep_to_the_floor(&mut self, ground: &Ground) -> &'static Rule {
        let floor = ground.under(self.x, REACH, self.y);
        let Some(floor) = floor.filter(|floor| self.y - floor <= STEP_DOWN) else {
            (self.state, self.last, self.window) = (State::Air, Jump::Single, 0);
            return OFF_LEDGE;
        };
        self.y = floor;
        match self.state {
            State::Land if self.last == Jump::Triple => LANDED,
            State::Land => CHAIN,
            State::Skid | State::Brake => SKIDDING,
            _ if self.pace >= FAST => RUNNING,
            _ => on_foot(self.pace != 0.0),
        }
    }

    fn follow_up(&self) -> Jump {
        match self.last {
            Jump::Single | Jump::Flip | Jump::Kick => Jump::Double,
            Jump::Double if self.pace > TRIPLE_ABOVE => Jump::Triple,
            _ => Jump::Single,
        }
    }

    fn take_off(&mut self, jump: Jump, dir: f32) -> &'static Rule {
        let k = self.k;
        let (lift, kept) = (self.pace * k.share, self.pace * 0.8);
        let rule;
        (rule, self.vy, self.pace) = match jump {
            Jump::Single => (SINGLE, k.single + lift, kept),
            Jump::Double => (DOUBLE, k.double + lift, kept),
            Jump::Triple => (TRIPLE, k.triple, kept),
            Jump::Flip => (FLIP, k.flip, FIRST_STEP),
            Jump::Kick => (KICK, k.flip, 24.0),
        };
        if jump == Jump::Kick || jump == Jump::Flip && dir == -self.face {
            self.face = -self.face;
        }
        (self.state, self.last, self.window) = (State::Air, jump, 0);
        rule
    }

    fn fly(&mut self, dir: f32, held: bool, ground: &Ground) -> &'static Rule {
        self.pace = toward(self.pace, 0.0, 0.35) + 1.5 * dir * self.face;
        if self.pace > 32.0 {
            self.pace -= 1.0;
        } else if self.pace < -16.0 {
            self.pace += 2.0;
        }
        self.vx = self.face * self.pace;
        let from = self.y;
        for _ in 0..4 {
            (self.x, self.y) = (quarter_step(self.x, self.vx), quarter_step(self.y, self.vy));
            if let Some(floor) = ground.under(self.x, REACH, from).filter(|&floor| self.y <= floor)
            {
                (self.y, self.vy, self.state, self.ticks) = (floor, 0.0, State::Land, 0);
                return LANDED;
            }
        }
        if matches!(self.last, Jump::Single | Jump::Double) && !held && self.vy > CUT_ABOVE {
            self.vy /= self.k.divisor;
            return CUT;
        }
        let rule = if self.vy > 0.0 { RISING } else { FALLING };
        self.vy = (self.vy - self.k.gravity).max(-self.k.terminal);
        if self.window > 0 { BONKED } else { rule }
    }
}

/// The game makes each tick's move in four parts.
fn quarter_step(place: f64, speed: f32) -> f64 {
    (place as f32 + speed / 4.0).into()
}
