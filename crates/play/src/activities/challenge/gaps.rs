//! A jump that keeps a great speed has room to spare over gaps that are at the limit of another's.

use euclid::size2;
use jump_scene::Pace;

use super::task::{FLOOR, PIT, Task};

pub static TASK: Task = Task {
    heading: "Clear the gaps",
    goal: "The running is done for you. Jump each gap, and reach the flag.",
    pace: Pace::Run,
    ground: &[
        (22, FLOOR),
        (7, PIT),
        (22, FLOOR),
        (8, PIT),
        (22, FLOOR),
        (9, PIT),
        (22, FLOOR),
        (9, PIT),
        (22, FLOOR),
        (9, PIT),
        (22, FLOOR),
    ],
    roof: None,
    props: &[],
    flag: Some(7),
    seconds: 45,
    view: size2(25.0, 13.5),
};
