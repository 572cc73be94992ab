//! Super Street Fighter II Turbo's Ryu: one jump and no hop. The speeds are ours, chosen to give
//! the published 44 frames, 78 px of height, and 134 px forward or 163 back.

use super::arcade_fighter::{Fighter, GRAVITY, LAUNCH, PACE, Style};
use super::prelude::*;

constants! {
    /// Time on the ground, counting the frame of the press.
    pre_jump: i64 = Param::whole("preJump", FRAMES, 4, [1, 15]);
    /// Upward speed at take-off.
    launch: f64 = Param::real("launch", SPEED, 6.811, LAUNCH).ours().role(Role::Launch);
    /// Speed lost each frame.
    gravity: f64 = Param::real("gravity", ACCEL, 0.311, GRAVITY).ours();
    /// Sideways speed in a jump to the right.
    forward_speed: f64 = Param::real("forwardSpeed", SPEED, 2.978, PACE).ours();
    /// Sideways speed in a jump to the left.
    back_speed: f64 = Param::real("backSpeed", SPEED, 3.622, PACE).ours();
    /// Speed on foot.
    walk_speed: f64 = Param::real("walkSpeed", SPEED, 2.5, PACE).ours();
}

pub static MODEL: Model = Model {
    id: "street-fighter",
    title: "Street Fighter",
    game: "Super Street Fighter II Turbo (Ryu)",
    unit: "px",
    release: "ignores the hold",
    evidence: Evidence::Illustrative,
    limits: "The pre-jump, duration, height and reach are published. The arc between them, his \
             height and his walk are ours. We take the 44 frames to be in the air, either way.",
    code: "on press: crouch for a few frames\n\
           then launch at full speed, direction locked\n\
           falling: speed -= gravity",
    params: PARAMS,
    abilities: Abilities::NONE,
    body_heights: &[90.0],
    size: None,
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        Fighter::start(Style {
            ground_frames: k.pre_jump,
            launch: k.launch,
            gravity: k.gravity,
            walk_speed: k.walk_speed,
            air_speeds: [k.back_speed, k.forward_speed],
            ..Style::default()
        })
    },
};
