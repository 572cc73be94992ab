//! The faint arcs of the scene's `ghosts`, each from where the latest jump took off.

use jump_play::Ghost;
use jump_play::words::Frames;
use jump_scene::Layout;

use super::notes::Labels;
use super::shot::Shot;
use crate::picture::{Align, Picture, Point};

pub fn draw(picture: &mut Picture, shots: &[Shot]) {
    let mut labels = Labels::default();
    for shot in shots {
        picture.clip = Some(shot.bounds());
        let ghosts = &shot.session.survey().lanes[shot.index].ghosts;
        for (index, ghost) in ghosts.iter().enumerate() {
            // Holds that make one arc are drawn once, and named together.
            let is_twin = |other: &&Ghost| other.path == ghost.path;
            if ghosts[..index].iter().any(|other| is_twin(&other)) {
                continue;
            }
            let points = points(shot, ghost);
            picture.line(&points).stroke(shot.ink, 2.5).opacity(0.32);
            let names: Vec<_> =
                ghosts.iter().filter(is_twin).map(|twin| name(shot, twin)).collect();
            let [x, y] = top(&points);
            let label = picture.text(names.join(" or "), [x, y - 7.0]);
            labels.stack(label.size(13.0).ink(shot.ink).align(Align::Centre).halo(), shot);
        }
    }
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
    let (scene, lane) = (shot.session.scene(), &shot.session.survey().lanes[shot.index]);
    match ghost.hold {
        _ if scene.layout == Layout::Overlay && scene.ghosts.len() == 1 => {
            shot.jumper.title.clone()
        }
        1 => "tap".into(),
        frames if frames > lane.deadline() => "hold".into(),
        frames => Frames(frames).to_string(),
    }
}

fn top(points: &[Point]) -> Point {
    points.iter().copied().reduce(|a, b| if b[1] < a[1] { b } else { a }).unwrap_or_default()
}
