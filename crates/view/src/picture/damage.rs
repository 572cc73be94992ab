//! Where two lists of shapes differ, so that a painter can leave the rest alone.

use super::{BLUR, Shape};
use crate::geometry::Rect;

/// Boxes outside which `old` and `new` paint the same pixels. No two are level with each other.
///
/// Shapes are compared by their place in the list, so those that come and go are best added last.
pub fn damage(old: &[Shape], new: &[Shape]) -> Vec<Rect> {
    let mut bands = Vec::new();
    for index in 0..old.len().max(new.len()) {
        let (old, new) = (old.get(index), new.get(index));
        if old == new {
            continue;
        }
        if let Some(tail) = old.zip(new).and_then(|(old, new)| new.growth_since(old)) {
            add_band(&mut bands, tail);
        } else {
            for shape in [old, new].into_iter().flatten() {
                add_band(&mut bands, shape.painted_area());
            }
        }
    }
    bands
}

/// Lanes stand side by side, so joining boxes that are level keeps them few.
fn add_band(bands: &mut Vec<Rect>, painted: Rect) {
    if painted.is_empty() {
        return;
    }
    let mut area = painted.inflate(BLUR, BLUR);
    while let Some(level) = bands.iter().position(|b| b.min.y < area.max.y && area.min.y < b.max.y)
    {
        area = area.union(&bands.swap_remove(level));
    }
    bands.push(area);
}
