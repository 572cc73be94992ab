//! A launch speed, and gravities that are read from curves at the time since the jump began.

use super::platformer::*;
use super::prelude::*;
use crate::frame::OVERRULED;
use crate::{Curve, Key};

/// After this many frames in the air, the curves are overruled and the figure is brought down.
const LONGEST_FLIGHT: i64 = 240;
const RESCUE_GRAVITY: f64 = 60.0;

choices! {
    /// What letting go does to the rise curve.
    enum Release { Multiplier = "multiplier", Value = "value" }
}

constants! {
    #[derive(Clone)]
    /// Upward speed at take-off.
    launch: f64 = Param::real("launch", TILE_SPEED, 18.0, [1.0, 80.0]);
    /// Gravity while rising with the button held.
    rise: Curve = Param::curve("riseCurve", TILE_ACCEL, &[Key::level(0.0, 50.0), Key::level(0.5, 25.0)]);
    /// Gravity while falling.
    fall: Curve = Param::curve("fallCurve", TILE_ACCEL, &[Key::level(0.4, 30.0), Key::level(0.8, 90.0)]);
    /// Whether a release multiplies the rise curve, or replaces it with one value.
    release: Release = Param::choice("release", Release::NAMES);
    /// That multiplier.
    release_multiplier: f64 = Param::real("releaseMultiplier", "", 3.0, [1.0, 10.0]);
    /// That value.
    release_gravity: f64 = Param::real("releaseGravity", TILE_ACCEL, 150.0, [5.0, 600.0]);
    /// Top sideways speed.
    run_speed: f64 = RUN_SPEED;
    /// How quickly that is reached and lost.
    acceleration: f64 = ACCELERATION;
    /// The share of that acceleration in the air.
    air_control: f64 = AIR_CONTROL;
    /// Frames after leaving a ledge on which a press still jumps.
    coyote_frames: i64 = COYOTE;
    /// Frames by which a press may come too early, and still jump on landing.
    buffer_frames: i64 = BUFFER;
    /// In a level, how far a jump that clips a corner is moved aside to miss it. Exported code leaves this out.
    corner_correction: f64 = CORNER;
}

pub static MODEL: Model = Model {
    id: "curves",
    title: "Curves",
    game: "Your own jump, from gravity curves",
    unit: "tiles",
    release: "release changes gravity",
    evidence: Evidence::Tutorial,
    limits: prose(
        "Gravity is kept within 1000 tiles/s² either way. A figure that is still in the air \
             after 4 seconds is brought down. Weighted and stepped keys follow descriptions of \
             Unity, and were not compared with Unity itself.",
    ),
    code: "on press: speed = launch, start a clock\n\
           rising and held: gravity = the rise curve\n\
           rising and released: the release gravity\n\
           falling: gravity = the fall curve",
    params: PARAMS,
    abilities: Abilities::designed_by(Design::Curves),
    body_heights: BODY_HEIGHT,
    size: None,
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        let body = Platformer::new(Handling {
            run_speed: k.run_speed,
            acceleration: k.acceleration,
            air_control: k.air_control,
            coyote_frames: k.coyote_frames,
            buffer_frames: k.buffer_frames,
        });
        Box::new(Curves { k, body, frames: 0, released: false })
    },
};

const RISING: &Rule = &Rule::air("held: rise curve", 1);
const RELEASED: &Rule = &Rule::air("released: heavier", 2);
const FALLING: &Rule = &Rule::air("fall curve", 3);

#[derive(Clone)]
struct Curves {
    k: Constants,
    body: Platformer,
    /// Since the jump began, or since leaving a ledge.
    frames: i64,
    released: bool,
}

impl Body for Curves {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let (k, body) = (&self.k, &mut self.body);
        body.begin_frame(input);
        let take_off = body.may_jump();
        if take_off.is_some() {
            body.launch(k.launch);
        }
        if take_off.is_some() || body.on_floor {
            (self.frames, self.released) = (0, false);
        }
        if body.is_standing() {
            return body.end_frame(0.0, None, 0.0, ground);
        }

        self.released |= !input.jump_held() && self.frames > 0;
        // Reading the middle of the frame keeps the arc the same at other tick rates.
        let time = (self.frames as f64 + 0.5) * DT;
        let (gravity, rule) = if self.frames >= LONGEST_FLIGHT {
            body.vy = body.vy.min(0.0);
            (RESCUE_GRAVITY, OVERRULED)
        } else if body.vy <= 0.0 {
            (k.fall.at(time), FALLING)
        } else if !self.released {
            (k.rise.at(time), RISING)
        } else if k.release == Release::Multiplier {
            (k.rise.at(time) * k.release_multiplier, RELEASED)
        } else {
            (k.release_gravity, RELEASED)
        };
        let gravity = gravity.clamp(-Curve::MAX_GRAVITY, Curve::MAX_GRAVITY);
        self.frames += 1;
        let distance =
            if body.vy > 0.0 { body.rise(gravity, DT) } else { body.fall(gravity, f64::INFINITY) };
        body.end_frame(distance, take_off.or(Some(rule)), gravity, ground)
    }

    fn stop(&mut self, hit: &Hit) {
        self.body.stop(hit);
    }

    fn corner_correction(&self) -> f64 {
        self.k.corner_correction
    }

    fn forgiveness(&self) -> Forgiveness {
        self.body.forgiveness()
    }
}
