//! These gaps want a jump from the very edge. Coyote time forgives one from just past it.

use euclid::size2;
use jump_scene::Pace;

use super::task::{FLOOR, PIT, Task};

pub static TASK: Task = Task {
    heading: "Cross by the tiny ledges",
    goal: "The running is done for you. Jump from the very edge each time, and hold.",
    pace: Pace::Walk,
    ground: &[
        (12, FLOOR),
        (7, PIT),
        (2, FLOOR),
        (7, PIT),
        (8, FLOOR),
        (8, PIT),
        (2, FLOOR),
        (7, PIT),
        (8, FLOOR + 1),
    ],
    roof: None,
    props: &[],
    flag: Some(5),
    seconds: 30,
    view: size2(17.0, 11.0),
};
