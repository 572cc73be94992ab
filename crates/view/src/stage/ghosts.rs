//! The faint arcs of the scene's `ghosts`, each from where the latest jump took off.

use jump_play::Ghost;
use jump_play::words::Frames;
use jump_scene::Layout;

use super::shot::Shot;
use crate::picture::{Picture, Point};

pub fn draw(picture: &mut Picture, shot: &Shot) {
    for ghost in distinct(shot) {
        picture.line(&points(shot, ghost)).stroke(shot.ink, 2.5).opacity(0.32);
    }
}

/// Each arc's name, and the place of its top.
pub fn names<'a>(shot: &'a Shot) -> impl Iterator<Item = (String, Point)> + 'a {
    distinct(shot).map(|ghost| {
        let twins = all(shot).iter().filter(|other| other.path == ghost.path);
        let mut names: Vec<_> = twins.map(|twin| name(shot, twin)).collect();
        names.dedup();
        let top = points(shot, ghost).into_iter().reduce(|a, b| if b[1] < a[1] { b } else { a });
        (names.join(" or "), top.unwrap_or_default())
    })
}

fn all<'a>(shot: &Shot<'a>) -> &'a [Ghost] {
    &shot.session.survey().lanes[shot.index].ghosts
}

/// Holds that make one arc are drawn once, and named together.
fn distinct<'a>(shot: &Shot<'a>) -> impl Iterator<Item = &'a Ghost> {
    let ghosts = all(shot);
    let is_new =
        move |&index: &usize| ghosts[..index].iter().all(|old| old.path != ghosts[index].path);
    (0..ghosts.len()).filter(is_new).map(move |index| &ghosts[index])
}

fn points(shot: &Shot, ghost: &Ghost) -> Vec<Point> {
    let [x, y] = shot.take_off;
    let mut points = vec![shot.place(shot.take_off)];
    for (frame, &[across, up]) in ghost.path.iter().enumerate() {
        // A slow model's repeated frames, and whole pixels near the top, would make it a staircase.
        if up == 0.0 || frame == 0 || ghost.path[frame - 1][1] != up {
            points.push(shot.place_in_time(frame, [x + across, y + up]));
        }
    }
    points
}

fn name(shot: &Shot, ghost: &Ghost) -> String {
    let scene = shot.session.scene();
    match ghost.hold {
        _ if scene.layout == Layout::Overlay && scene.ghosts.len() == 1 => {
            shot.jumper.title.clone()
        }
        1 => "tap".into(),
        frames if frames > shot.deadline() => "hold".into(),
        frames => Frames(frames).to_string(),
    }
}
