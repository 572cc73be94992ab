//! Sky, clouds and hills, which go by more slowly than the level.

use super::camera::Camera;
use crate::geometry::{point2, vec2};
use crate::picture::{Form, Ink, Path, Picture};

pub fn draw(picture: &mut Picture, camera: &Camera) {
    picture.rect(camera.window).fill(Ink::Sky);
    clouds(picture, camera);
    hills(picture, camera, 0.2, 0.72).opacity(0.5);
    hills(picture, camera, 0.45, 0.48);
}

/// Things that are `pitch` tiles apart and move at `pace`: the x of each that is near the window,
/// and a number from 0 to 1 that is always the same for it.
fn repeated(camera: &Camera, pitch: f64, pace: f64) -> impl Iterator<Item = (f64, f64)> {
    let (passed, pixels) = (camera.corner.x * pace / pitch, pitch * camera.tile);
    let (first, left) = (passed.floor() as i32 - 1, camera.window.min.x);
    (first..first + (camera.window.width() / pixels) as i32 + 4).map(move |index| {
        let golden = f64::from(index) * 0.618 + pace;
        (left + (f64::from(index) - passed) * pixels, golden - golden.floor())
    })
}

fn clouds(picture: &mut Picture, camera: &Camera) {
    let (mut puffs, tile) = (Vec::new(), camera.tile);
    for (x, chance) in repeated(camera, 11.0, 0.1) {
        let y = camera.window.min.y + camera.window.height() * (0.14 + 0.22 * chance);
        puffs.extend([point2(x - 1.2 * tile, y), point2(x + 1.3 * tile, y)]);
        puffs.extend([
            point2(x - 0.3 * tile, y - 0.5 * tile),
            point2(x + 0.4 * tile, y - 0.5 * tile),
        ]);
    }
    picture.path(Form::Pieces(2), puffs).stroke(Ink::Cloud, 0.95 * tile);
}

/// A range whose summits reach up to `height`, as a share of the window's.
fn hills<'a>(picture: &'a mut Picture, camera: &Camera, pace: f64, height: f64) -> &'a mut Path {
    let (window, pitch) = (camera.window, 4.0 + 6.0 * height);
    let (bend, below) = (0.45 * pitch * camera.tile, window.max.y + 1.0);
    let mut outline = vec![point2(window.min.x - 1.0, below)];
    let mut last = outline[0];
    for (x, chance) in repeated(camera, pitch, pace) {
        let y = window.max.y - window.height() * height * (0.45 + 0.55 * chance);
        outline.extend([last + vec2(bend, 0.0), point2(x - bend, y), point2(x, y)]);
        last = point2(x, y);
    }
    outline.extend([point2(last.x, below); 3]);
    picture.path(Form::Curves, outline).fill(Ink::Hill)
}
