//! Castlevania: no speed and no gravity, only a list of steps. Whole pixels, Y up.

use super::prelude::*;

const STEPS: usize = 20;

const fn step(name: &'static str, rise: i64) -> Param {
    Param::whole(name, "px", rise, [0, 12]).help("One frame's rise, and later its fall.")
}

const PARAMS: &[Param; 2 + STEPS] = &[
    Param::whole("walkSpeed", SPEED, 1, [0, 4]).help("Sideways speed, on the ground and off it."),
    Param::whole("dropSpeed", SPEED, 8, [1, 16]).help("Fall off a ledge, or past the list's end."),
    step("step1", 5),
    step("step2", 5),
    step("step3", 3),
    step("step4", 3),
    step("step5", 3),
    step("step6", 3),
    step("step7", 3),
    step("step8", 2),
    step("step9", 2),
    step("step10", 2),
    step("step11", 1),
    step("step12", 1),
    step("step13", 1),
    step("step14", 1),
    step("step15", 0),
    step("step16", 1),
    step("step17", 0),
    step("step18", 0),
    step("step19", 0),
    step("step20", 0),
];

pub static MODEL: Model = Model {
    id: "castlevania",
    title: "Castlevania",
    game: "Castlevania (NES)",
    unit: "px",
    release: "ignores the hold",
    evidence: Evidence::Traced,
    limits: prose(
        "Falling off a ledge has no trace to check it. How far he can overhang one is our \
             guess.",
    ),
    code: "on press: lock the direction\n\
           for each step in the list: move up by it\n\
           for each step, backwards: move down by it\n\
           no floor yet: drop at one speed",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[32.0],
    check: independent,
    start: |values| {
        let [walk_speed, drop_speed, steps @ ..] =
            PARAMS.each_ref().map(|param| values.read(param));
        Box::new(Simon { walk_speed, drop_speed, steps, ..Simon::default() })
    },
};

const COMMITTED: &Rule = &Rule::air("direction locked", 0);
const LIST_UP: &Rule = &Rule::air("reading the list", 1);
const LIST_DOWN: &Rule = &Rule::air("the list, backwards", 2);
const DROPPING: &Rule = &Rule::air("dropping like a stone", 3);
const STUNNED: &Rule = &Rule::aside("heavy landing", Stance::Land);

const REACH: f64 = 4.0;
const DUCK_DEPTH: i64 = 4;
const HEAVY_DROP: i64 = 64;
const HEAVY_FRAMES: i64 = 17;

#[derive(Clone, Default)]
struct Simon {
    walk_speed: i64,
    drop_speed: i64,
    steps: [i64; STEPS],
    x: i64,
    y: i64,
    vx: i64,
    state: State,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Standing,
    Ducking,
    /// `frame` indexes the list played forwards and then backwards; `from` is the floor he left.
    Airborne {
        frame: usize,
        from: i64,
    },
    Stunned {
        frames_left: i64,
    },
}

impl Body for Simon {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let before = self.y;
        let rule = match self.state {
            State::Standing => self.stand(input, ground),
            State::Airborne { frame, from } => self.fly(frame, from, ground),
            State::Ducking if input.down_held() => DUCKING,
            State::Stunned { frames_left: left @ 1.. } => {
                self.state = State::Stunned { frames_left: left - 1 };
                STUNNED
            }
            State::Ducking | State::Stunned { .. } => {
                self.state = State::Standing;
                STANDING
            }
        };
        if matches!(self.state, State::Ducking | State::Stunned { .. }) {
            self.vx = 0;
        }
        let y = if rule == DUCKING { self.y - DUCK_DEPTH } else { self.y };
        Frame::new(rule, [self.x as f64, y as f64], [self.vx as f64, (self.y - before) as f64])
    }
}

impl Simon {
    fn stand(&mut self, input: Input, ground: &Ground) -> &'static Rule {
        self.vx = self.walk_speed * input.held.direction_right_wins();
        self.x += self.vx;
        let (state, rule) = if input.jump_pressed() {
            (State::Airborne { frame: 0, from: self.y }, COMMITTED)
        } else if !ground.supports(self.x as f64, REACH, self.y as f64) {
            (State::Airborne { frame: 2 * STEPS, from: self.y }, OFF_LEDGE)
        } else if input.down_held() {
            (State::Ducking, DUCKING)
        } else {
            (State::Standing, on_foot(self.vx != 0))
        };
        self.state = state;
        rule
    }

    fn fly(&mut self, frame: usize, from: i64, ground: &Ground) -> &'static Rule {
        let (rise, rule) = match frame / STEPS {
            0 => (self.steps[frame], LIST_UP),
            1 => (-self.steps[2 * STEPS - 1 - frame], LIST_DOWN),
            _ => (-self.drop_speed, DROPPING),
        };
        let before = self.y;
        self.x += self.vx;
        self.y += rise;
        self.state = State::Airborne { frame: frame + 1, from };
        let Some(floor) = ground.reached(self.x as f64, REACH, before as f64, self.y as f64) else {
            return rule;
        };
        self.y = floor as i64;
        self.state = if from - self.y >= HEAVY_DROP {
            State::Stunned { frames_left: HEAVY_FRAMES - 1 }
        } else {
            State::Standing
        };
        LANDED
    }
}
