//! A dot for every frame of the latest jump, filled while the button was held.
//!
//! A jump that travels leaves its true arc. A jump on the spot would pile its dots in a column, so
//! they drift left with age instead, like a chart on a paper tape. Among ghosts it is the jumper
//! that moves, so that every arc starts from one place.

use jump_play::Moment;
use jump_scene::{Layout, Trail};

use super::layout::pins_take_off;
use super::shot::Shot;
use crate::picture::{Align, Form, Ink, Picture, Point};

/// Frames that the tape takes to fold away when a jump on the spot starts to travel.
const FOLD_FRAMES: f64 = 6.0;

pub fn draw(picture: &mut Picture, shot: &Shot) {
    let (scene, trail) = (shot.session.scene(), shot.trail);
    let frames = shot.jumper.take.last_jump(shot.moment);
    let Some(first) = trail.first() else { return };
    let under_way = shot.sample.jump_frame.is_some();
    // On flat ground a finished arc stays where it was seen, even if the jumper runs on.
    let pan = if under_way || !scene.course.is_flat() || pins_take_off(scene) {
        shot.pan
    } else {
        shot.stage.slack.pan(&shot.jumper.route(Moment::at(frames.end - 1)))
    };
    let blend = if under_way { shot.moment.blend } else { 1.0 };
    let newest = trail.len() as f64 - 2.0 + blend;

    let on_the_spot = trail.iter().take_while(|sample| sample.at[0] == first.at[0]).count();
    let travelled = if on_the_spot < 3 { FOLD_FRAMES } else { (trail.len() - on_the_spot) as f64 };
    // Overlaid arcs drift on until the last has landed, or their take-offs would part.
    let others = shot.session.jumpers().iter().filter(|_| scene.layout == Layout::Overlay);
    let end =
        others.map(|other| other.take.last_jump(shot.moment).end).fold(frames.end, usize::max);
    let drift = drift_speed(shot, end - frames.start) * (1.0 - travelled / FOLD_FRAMES).max(0.0);
    let drifted = (newest + (end - frames.end) as f64 + 1.0) * drift;
    let pitch = drift + shot.stage.tape;

    let radius = (shot.stage.scale * 0.042).clamp(1.5, 2.8);
    let (lane, feet) = (shot.cell.world, shot.place(shot.sample.at));
    // Held and released dots, first those that stray into a neighbour's lane and then the rest.
    let mut groups: [Vec<Point>; 4] = Default::default();
    // A faint thread joins the dots, starting from the floor that was left.
    let [x, y] = shot.place_from(pan, [first.at[0], first.height_before]);
    let mut thread = vec![[x - drifted, y]];
    original(picture, shot, thread[0], pitch);
    for (index, sample) in trail.iter().enumerate() {
        if index as f64 > newest {
            break;
        }
        let [x, y] = shot.place_from(pan, sample.at);
        let x = x - drifted + (index + 1) as f64 * pitch;
        thread.push([x, y]);
        // Dots that peep out between the legs of a standing jumper only muddle it.
        if !under_way && (x - feet[0]).abs().max(feet[1] - y) < 0.26 * shot.height() {
            continue;
        }
        let at_home = drift > 0.0 || (lane.left - 0.2 * lane.width()..lane.right).contains(&x);
        let group = 2 * usize::from(at_home) + usize::from(sample.jump_held);
        groups[group].push([x, y]);
    }
    picture.line(&thread).stroke(shot.ink, 1.0).opacity(0.3);
    for (group, dots) in groups.iter().enumerate().filter(|(_, dots)| !dots.is_empty()) {
        let fill = if group % 2 == 1 { shot.ink } else { Ink::Paper };
        let opacity = if group < 2 { 0.5 } else { 1.0 };
        picture
            .path(Form::Dots(radius), dots.as_slice())
            .stroke(shot.ink, 1.1)
            .fill(fill)
            .opacity(opacity);
    }
}

/// The untuned game's answer to the same buttons, drawn from the same `start`.
fn original(picture: &mut Picture, shot: &Shot, start: Point, pitch: f64) {
    for (_, original) in shot.session.originals().iter().filter(|(lane, _)| *lane == shot.index) {
        let (trail, scale) =
            (&original.take[original.take.last_jump(shot.moment)], shot.stage.scale);
        let mut points = vec![start];
        for sample in trail {
            let x =
                start[0] + (sample.at[0] - trail[0].at[0]) * scale + points.len() as f64 * pitch;
            points.push([x, start[1] - (sample.at[1] - trail[0].height_before) * scale]);
        }
        picture.line(&points).stroke(Ink::Muted, 1.5).dashed();
        let top = points.into_iter().reduce(|a, b| if b[1] < a[1] { b } else { a });
        if let Some([x, y]) = top.filter(|_| shot.stage.roomy && original.now.frame.grounded) {
            picture.text("original", [x, y - 6.0]).size(10.5).align(Align::Centre).halo();
        }
    }
}

/// Pixels a frame: as fast as lets the longest full jump fit beside the jumper.
fn drift_speed(shot: &Shot, frames: usize) -> f64 {
    if shot.session.scene().trail == Trail::Path || pins_take_off(shot.session.scene()) {
        return 0.0;
    }
    let lane = shot.cell.world;
    let room =
        shot.cell.home - lane.left + (0.4 * lane.width() - 0.5 * shot.height()).clamp(0.0, 30.0);
    let room = room.min(shot.cell.home - if shot.stage.roomy { 24.0 } else { 4.0 });
    (room / shot.session.survey().longest().max(frames) as f64).min(5.0)
}
