//! Overlaid lanes share one window on the level. Side by side, each has its own.

use jump_scene::{Layout, Scene};

use crate::picture::Rect;

const NARROWEST: f64 = 330.0;
const GAP: f64 = 6.0;

/// How many windows there are, and how many of them go in a row.
fn grid(scene: &Scene, width: f64) -> (usize, usize) {
    let count = if scene.layout == Layout::Overlay { 1 } else { scene.lanes.len() };
    let rows = count.div_ceil(((width / NARROWEST) as usize).max(1));
    (count, count.div_ceil(rows))
}

pub fn natural_height(scene: &Scene, width: f64) -> f64 {
    match grid(scene, width) {
        _ if scene.activity.is_challenge() => (0.38 * width).clamp(240.0, 330.0).round(),
        (1, _) => (0.42 * width).clamp(280.0, 420.0).round(),
        (count, across) => 220.0 * count.div_ceil(across) as f64,
    }
}

pub fn windows(scene: &Scene, [width, height]: [f64; 2]) -> impl Iterator<Item = Rect> {
    let (count, across) = grid(scene, width);
    let pitch = [(width + GAP) / across as f64, (height + GAP) / count.div_ceil(across) as f64];
    (0..count).map(move |index| {
        let [left, top] = [(index % across) as f64 * pitch[0], (index / across) as f64 * pitch[1]];
        Rect { left, top, right: left + pitch[0] - GAP, bottom: top + pitch[1] - GAP }
    })
}
