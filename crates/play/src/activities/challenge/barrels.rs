//! A fixed arc fits under the girder and hangs over a barrel, however the button is pressed. A
//! springier jump either bumps the girder or is over too soon.

use euclid::{point2, size2};
use jump_core::Tile;
use jump_scene::Pace;

use super::task::{FLOOR, Prop, Roof, Task};
use crate::ThingKind;

const fn barrel(x: f64) -> Prop {
    Prop { kind: ThingKind::Barrel, from: point2(x, 0.0), speed: -0.05 }
}

pub static TASK: Task = Task {
    heading: "Jump the barrels",
    goal: "The walking is done for you. Jump each barrel, and reach the flag.",
    pace: Pace::Walk,
    ground: &[(37, FLOOR)],
    roof: Some(Roof { tile: Tile::Solid, headroom: 4, until: 76 }),
    props: &[barrel(10.0), barrel(21.0), barrel(31.0), barrel(32.3), barrel(43.0), barrel(52.0)],
    flag: Some(3),
    seconds: 30,
    view: size2(12.0, 9.5),
};
