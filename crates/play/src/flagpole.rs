//! What a jumper does once it has touched a goal. This is show, and no part of any game's rules.

use jump_core::{Level, Tile};

use crate::{WorldPoint, WorldVector};

/// Spans a frame.
const SLIDE: f64 = 0.16;
/// It stands this far to the left of the pole.
const BESIDE: f64 = 0.45;

/// The foot of the goal that a jumper with its feet `at` has touched.
pub fn foot(level: &Level, at: WorldPoint) -> WorldPoint {
    let [start_column, start_row] = level.start().map(|index| index as i64);
    let is_goal = |x: i64, y: i64| level.tile(start_column + x, start_row - y) == Tile::Goal;
    let [x, y] = [at.x.round() as i64, at.y.floor() as i64];
    let mut nearby = [0, 1, -1].into_iter().flat_map(|dx| (-1..3).map(move |dy| (x + dx, y + dy)));
    let Some((x, mut y)) = nearby.find(|&(x, y)| is_goal(x, y)) else { return at };
    while is_goal(x, y - 1) {
        y -= 1;
    }
    WorldPoint::new(x as f64 - BESIDE, (y as f64).min(at.y))
}

/// Where it is a frame later, on its way to `foot`.
pub fn slide(at: WorldPoint, foot: WorldPoint) -> WorldPoint {
    let step = WorldVector::splat(SLIDE);
    foot.clamp(at - step, at + step)
}
