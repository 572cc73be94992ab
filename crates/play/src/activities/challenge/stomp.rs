//! The hold chooses where a jump comes down, from just ahead to far off. A jump that is long even
//! when tapped flies past.

use euclid::{point2, size2};
use jump_scene::Pace;

use super::task::{FLOOR, PIT, Prop, Task};
use crate::ThingKind;

const fn beetle(x: f64) -> Prop {
    Prop { kind: ThingKind::Beetle, from: point2(x, 0.0), speed: -0.02 }
}

pub static TASK: Task = Task {
    heading: "Land on the beetles, then the block",
    goal: "The walking is done for you. Land on every beetle, then on the narrow block.",
    pace: Pace::Walk,
    ground: &[(36, FLOOR), (2, PIT), (1, FLOOR + 1)],
    roof: None,
    props: &[beetle(10.0), beetle(20.0), beetle(27.0), beetle(35.0)],
    flag: None,
    seconds: 30,
    view: size2(13.0, 10.8),
};
