//! A short hop is the same height for any release within the squat. A jump that grows with every
//! frame of the hold leaves far less time to let go.

use euclid::{point2, size2};
use jump_core::Tile;
use jump_scene::Pace;

use super::task::{FLOOR, Prop, Roof, Task};
use crate::ThingKind;

const fn hurdle(x: f64) -> Prop {
    Prop { kind: ThingKind::Hurdle, from: point2(x, 0.0), speed: 0.0 }
}

pub static TASK: Task = Task {
    heading: "Tap for hurdles, hold for the wall",
    goal: "Tap to hop each hurdle under the spikes. Then hold, to get up the wall.",
    pace: Pace::Walk,
    ground: &[(25, FLOOR), (5, FLOOR + 2)],
    roof: Some(Roof { tile: Tile::Hazard, headroom: 4, until: 20 }),
    props: &[hurdle(5.0), hurdle(11.0), hurdle(17.0)],
    flag: Some(3),
    seconds: 20,
    view: size2(12.0, 9.5),
};
