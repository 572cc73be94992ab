//! A person, who can do nothing about it once their feet have left the ground.

use super::flight::{Flight, Formula, Instant, METRE_ACCEL, METRE_SPEED, Paces};
use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: f64 = Param::real("launch", METRE_SPEED, 3.1, [0.5, 12.0]).ours();
    /// The pull of the planet.
    gravity: f64 = Param::real("gravity", METRE_ACCEL, 9.8, [1.0, 30.0]);
    /// Speed at a walk.
    walk_speed: f64 = Param::real("walkSpeed", METRE_SPEED, 1.4, [0.0, 12.0]).ours();
    /// Speed at a run.
    run_speed: f64 = Param::real("runSpeed", METRE_SPEED, 6.0, [0.0, 12.0]).ours();
}

pub static MODEL: Model = Model {
    id: "earth",
    title: "A person",
    game: "A person on Earth",
    unit: "m",
    release: "ignores the hold",
    evidence: Evidence::Tutorial,
    limits: "Their height and speeds are ours. There is no crouch and no air resistance.",
    code: "on press: speed = launch\n\
           from then on: only gravity acts",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[1.9],
    size: None,
    check: independent,
    start: |values| Flight::start(Constants::read(values)),
};

const FREE_FALL: &Rule = &Rule::air("free-fall", "only gravity acts", 1);

impl Formula for Constants {
    fn at(&self, time: f64) -> Instant {
        let speed = self.launch - self.gravity * time;
        let height = (self.launch + speed) / 2.0 * time;
        Instant { height, speed, gravity: self.gravity, rule: FREE_FALL }
    }

    fn apex_time(&self) -> f64 {
        self.launch / self.gravity
    }

    fn paces(&self) -> Paces {
        Paces { walk: self.walk_speed, run: self.run_speed, air: f64::INFINITY }
    }
}
