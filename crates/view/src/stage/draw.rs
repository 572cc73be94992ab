//! The stage's layers, from back to front.

use jump_play::{Moment, Session};
use jump_scene::Layout;

use super::layout::Stage;
use super::shot::Shot;
use super::{activity, caption, ghosts, marks, notes, scenery, trail};
use crate::creature::{self, Placement};
use crate::look::Look;
use crate::picture::Picture;

/// However high the jump, its jumper is drawn this many pixels tall.
const SMALLEST_JUMPER: f64 = 12.0;

/// All that the backdrop takes from the state of play. The rest comes from the scene and the size.
#[derive(Default, PartialEq)]
pub struct BackdropKey(Vec<LaneKey>);

#[derive(PartialEq)]
struct LaneKey {
    scale: f64,
    x: f64,
    pan: f64,
    tape: f64,
    take_off: Option<[f64; 2]>,
    full_line: f64,
    full_label_is_covered: bool,
}

/// The ground, scales and marks, unless they would be just as they were when `key` was last set.
pub fn draw_backdrop(
    session: &Session,
    moment: Moment,
    size: [f64; 2],
    key: &mut BackdropKey,
) -> Option<Picture> {
    let stage = &Stage::new(session, size);
    let shots = Shot::of_each_lane(session, stage, moment);
    // Ghosts take the place of the mark for a full jump, which follows the jumper.
    let has_ghosts = !session.scene().ghosts.is_empty();
    let lane_key = |shot: &Shot| LaneKey {
        scale: stage.scale,
        x: if has_ghosts { 0.0 } else { shot.sample.at[0] },
        pan: shot.pan,
        tape: stage.tape,
        take_off: has_ghosts.then_some(shot.take_off),
        full_line: marks::full_line(shot),
        full_label_is_covered: !has_ghosts && marks::full_label_is_covered(shot),
    };
    let now = BackdropKey(shots.iter().map(lane_key).collect());
    if now == *key {
        return None;
    }
    *key = now;
    let mut backdrop = Picture::default();
    let picture = &mut backdrop;
    scenery::height_axis(picture, session, stage);
    marks::legend(picture, session, stage);
    draw_layers(picture, &shots, &[scenery::floors, activity::behind, marks::full, marks::reach]);
    draw_layers(picture, &shots, &[ghosts::draw]);
    Some(backdrop)
}

pub fn draw_jumpers(picture: &mut Picture, session: &Session, moment: Moment, size: [f64; 2]) {
    let stage = &Stage::new(session, size);
    let shots = Shot::of_each_lane(session, stage, moment);
    for shot in &shots {
        caption::draw(picture, shot);
    }
    draw_layers(picture, &shots, &[notes::behind, scenery::shadow, trail::draw]);
    notes::words(picture, &shots);
    draw_layers(picture, &shots, &[jumper, activity::in_front, marks::speed_arrow]);
}

fn draw_layers(picture: &mut Picture, shots: &[Shot], layers: &[fn(&mut Picture, &Shot)]) {
    for layer in layers {
        for shot in shots {
            picture.clip = Some(shot.bounds());
            layer(picture, shot);
        }
    }
    picture.clip = None;
}

fn jumper(picture: &mut Picture, shot: &Shot) {
    scenery::dust(picture, shot);
    // Overlaid jumpers that stay on the spot stand in a row, or the last would hide the rest.
    let (scene, [x, y]) = (shot.session.scene(), shot.place(shot.sample.at));
    let is_stacked = scene.layout == Layout::Overlay
        && shot.session.survey().furthest() == 0.0
        && shot.session.framing().arena.is_none()
        && (shot.stage.tape == 0.0 || shot.trail.is_empty());
    let place = if is_stacked { shot.index as f64 } else { 0.0 };
    let at = Placement {
        feet: [x + 0.4 * place * shot.stage.scale / (scene.lanes.len() as f64 / 3.0).max(1.0), y],
        height: shot.height().max(SMALLEST_JUMPER),
        ink: shot.ink,
        opacity: 1.0,
    };
    creature::draw(picture, Look::of(shot.jumper), &shot.sample, &shot.jumper.params, &at);
}
