//! Where two lists of shapes differ, so that a painter can leave the rest alone.

use super::rect::BLUR;
use super::{Rect, Shape};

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
            spoil(&mut bands, tail);
        } else {
            for shape in [old, new].into_iter().flatten() {
                spoil(&mut bands, shape.reach());
            }
        }
    }
    bands
}

/// Lanes stand side by side, so joining boxes that are level keeps them few.
fn spoil(bands: &mut Vec<Rect>, reach: Rect) {
    let mut area = reach.grown(BLUR);
    if area.left > area.right {
        return;
    }
    while let Some(level) = bands.iter().position(|b| b.top < area.bottom && area.top < b.bottom) {
        area = area.joined(bands.swap_remove(level));
    }
    bands.push(area);
}
