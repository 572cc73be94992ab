//! Super Smash Bros. Ultimate's Captain Falcon. The game stores heights and works out speeds,
//! and a full hop opens with a burst.

use super::prelude::*;
use super::smash::{
    AIR_JUMP, CODE, FULL_HOP, Fighter, SHORT_HOP, UNIT_ACCEL, UNIT_SPEED, attributes,
};

const HEIGHT: [f64; 2] = [5.0, 80.0];
const PACE: [f64; 2] = [0.5, 5.0];
const PUSH: [f64; 2] = [0.005, 0.3];

constants! {
    /// Time on the ground after the press. Let go within it for a short hop.
    squat: i64 = Param::whole("squat", FRAMES, 3, [1, 15]);
    /// Height of a full hop.
    full_height: f32 = Param::real("height", "units", 37.31, HEIGHT);
    /// Height of a short hop.
    hop_height: f32 = Param::real("hopHeight", "units", 17.98, HEIGHT);
    /// Height gained by the air jump.
    air_jump_height: f32 = Param::real("airJumpHeight", "units", 37.31, HEIGHT);
    /// The share of a full hop that the opening burst covers.
    burst_share: f32 = Param::real("burstShare", "", 0.55, [0.05, 0.9]);
    /// How long the burst lasts.
    burst_frames: i64 = Param::whole("burstFrames", FRAMES, 4, [1, 12]);
    /// Speed lost each frame.
    gravity: f32 = Param::real("gravity", UNIT_ACCEL, 0.12, [0.05, 0.5]);
    /// The fastest ordinary fall.
    terminal: f32 = Param::real("terminalSpeed", UNIT_SPEED, 1.865, PACE);
    /// The fall after a tap of Down.
    fast_fall: f32 = Param::real("fastFallSpeed", UNIT_SPEED, 2.984, PACE);
    /// The most sideways speed in the air, even from a run.
    air_speed: f32 = Param::real("airSpeed", UNIT_SPEED, 1.218, PACE);
    /// Steering in the air.
    air_accel: f32 = Param::real("airAcceleration", UNIT_ACCEL, 0.075, PUSH);
    /// Slowing in the air.
    air_friction: f32 = Param::real("airFriction", UNIT_ACCEL, 0.0075, PUSH);
    /// Speed at a run.
    run_speed: f32 = Param::real("runSpeed", UNIT_SPEED, 2.552, PACE);
    /// Speed at a walk, borrowed from Melee.
    walk_speed: f32 = Param::real("walkSpeed", UNIT_SPEED, 0.85, PACE).ours();
    /// Slowing on the ground, borrowed from Melee.
    traction: f32 = Param::real("traction", UNIT_ACCEL, 0.08, PUSH).ours();
    /// How long a landing ignores the controls, borrowed from Melee.
    landing_lag: i64 = Param::whole("landingLag", FRAMES, 4, [0, 30]).ours();
}

pub static MODEL: Model = Model {
    id: "ultimate",
    title: "Smash Ultimate",
    game: "Super Smash Bros. Ultimate (Captain Falcon)",
    unit: "units",
    release: "decided on the ground",
    evidence: Evidence::Sourced,
    limits: "Heights and air times are published figures. How the opening burst is shared among \
             its frames is unknown: the even split is ours. The hop's deadline, the fast fall's \
             timing, walking and landing follow Melee.",
    code: CODE,
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[21.0],
    size: None,
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        Box::new(Falcon { k, fighter: Fighter::new(attributes!(k)), ..Falcon::default() })
    },
};

const BURST: &Rule = &Rule::air("burst", "full hop: opening burst", 3).labelled("opening burst");

#[derive(Clone, Default)]
struct Falcon {
    k: Constants,
    fighter: Fighter,
    /// Frames of the burst still to come, while it lasts.
    burst_left: Option<i64>,
    air_jump_used: bool,
}

impl Body for Falcon {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        if let Some(short) = self.fighter.tick(input) {
            self.fighter.vx = self.fighter.vx.max(-k.air_speed).min(k.air_speed);
            if short {
                self.launch_to(k.hop_height, SHORT_HOP);
            } else {
                self.fighter.launch(k.full_height * k.burst_share / k.burst_frames as f32, BURST);
                self.burst_left = Some(k.burst_frames);
            }
        }
        if !self.fighter.airborne() {
            self.air_jump_used = false;
            return self.fighter.stand(input, ground);
        }
        if input.jump_pressed() && !self.air_jump_used {
            self.air_jump_used = true;
            self.launch_to(k.air_jump_height, AIR_JUMP);
        } else if self.burst_left == Some(0) {
            self.launch_to(k.full_height * (1.0 - k.burst_share), FULL_HOP);
        }
        self.fighter.drift(input.held.direction() as f32, k.air_accel, k.air_speed);
        if let Some(left) = &mut self.burst_left {
            *left -= 1;
            return self.fighter.fly(ground).under_gravity(0.0);
        }
        self.fighter.fall(input);
        self.fighter.fly(ground)
    }

    fn stop(&mut self, hit: &Hit) {
        self.fighter.stop(hit);
        if hit.ceiling.is_some() {
            self.burst_left = None;
        }
    }
}

impl Falcon {
    /// The extra half step of gravity makes up for applying it before the move.
    fn launch_to(&mut self, height: f32, rule: &'static Rule) {
        let gravity = self.k.gravity;
        self.fighter.launch((2.0 * gravity * height).sqrt() + gravity / 2.0, rule);
        self.burst_left = None;
    }
}
