//! Overlaid lanes share one window on the level. Side by side, each has its own.

use jump_scene::{Layout, Scene};

use crate::geometry::{Rect, Size, Vector, point2, vec2};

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

pub fn windows(scene: &Scene, size: Size) -> impl Iterator<Item = Rect> {
    let (count, across) = grid(scene, size.width);
    let pitch: Vector = vec2(
        (size.width + GAP) / across as f64,
        (size.height + GAP) / count.div_ceil(across) as f64,
    );
    (0..count).map(move |index| {
        let corner = point2((index % across) as f64 * pitch.x, (index / across) as f64 * pitch.y);
        Rect::new(corner, corner + pitch - vec2(GAP, GAP))
    })
}
