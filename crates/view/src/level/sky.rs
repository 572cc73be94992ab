//! Sky, clouds and hills, which go by more slowly than the level.

use super::camera::Camera;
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
    let (passed, pixels) = (camera.corner[0] * pace / pitch, pitch * camera.tile);
    let (first, left) = (passed.floor() as i32 - 1, camera.window.left);
    (first..first + (camera.window.width() / pixels) as i32 + 4).map(move |index| {
        let golden = f64::from(index) * 0.618 + pace;
        (left + (f64::from(index) - passed) * pixels, golden - golden.floor())
    })
}

fn clouds(picture: &mut Picture, camera: &Camera) {
    let (mut puffs, tile) = (Vec::new(), camera.tile);
    for (x, chance) in repeated(camera, 11.0, 0.1) {
        let y = camera.window.top + camera.window.height() * (0.14 + 0.22 * chance);
        puffs.extend([[x - 1.2 * tile, y], [x + 1.3 * tile, y]]);
        puffs.extend([[x - 0.3 * tile, y - 0.5 * tile], [x + 0.4 * tile, y - 0.5 * tile]]);
    }
    picture.path(Form::Pieces(2), puffs).stroke(Ink::Cloud, 0.95 * tile);
}

/// A range whose summits reach up to `height`, as a share of the window's.
fn hills<'a>(picture: &'a mut Picture, camera: &Camera, pace: f64, height: f64) -> &'a mut Path {
    let (window, pitch) = (camera.window, 4.0 + 6.0 * height);
    let (bend, below) = (0.45 * pitch * camera.tile, window.bottom + 1.0);
    let mut outline = vec![[window.left - 1.0, below]];
    let mut last = outline[0];
    for (x, chance) in repeated(camera, pitch, pace) {
        let y = window.bottom - window.height() * height * (0.45 + 0.55 * chance);
        outline.extend([[last[0] + bend, last[1]], [x - bend, y], [x, y]]);
        last = [x, y];
    }
    outline.extend([[last[0], below]; 3]);
    picture.path(Form::Curves, outline).fill(Ink::Hill)
}
