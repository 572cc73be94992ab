//! The stage's layers, from back to front.

use jump_play::{Moment, Session};
use jump_scene::Layout;

use super::layout::Stage;
use super::shot::Shot;
use super::{activity, caption, ghosts, marks, notes, scenery, trail};
use crate::creature::{self, Placement};
use crate::look::Look;
use crate::picture::{Layers, Picture};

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

impl LaneKey {
    fn new(shot: &Shot) -> Self {
        // Ghosts take the place of the mark for a full jump, which follows the jumper.
        let has_ghosts = !shot.session.scene().ghosts.is_empty();
        Self {
            scale: shot.stage.scale,
            x: if has_ghosts { 0.0 } else { shot.sample.at[0] },
            pan: shot.pan,
            tape: shot.stage.tape,
            take_off: has_ghosts.then_some(shot.take_off),
            full_line: marks::full_line(shot),
            full_label_is_covered: !has_ghosts && marks::full_label_is_covered(shot),
        }
    }
}

/// There is no backdrop if it would be just as it was when `key` was last set.
pub fn draw(session: &Session, moment: Moment, size: [f64; 2], key: &mut BackdropKey) -> Layers {
    let stage = &Stage::new(session, size);
    let shots = &Shot::of_each_lane(session, stage, moment);
    let before = std::mem::replace(key, BackdropKey(shots.iter().map(LaneKey::new).collect()));
    let backdrop = (before != *key).then(|| backdrop(session, stage, shots));
    Layers { backdrop, front: front(shots) }
}

/// The ground, scales and marks.
fn backdrop(session: &Session, stage: &Stage, shots: &[Shot]) -> Picture {
    let mut picture = Picture::default();
    scenery::height_axis(&mut picture, session, stage);
    marks::legend(&mut picture, session, stage);
    let parts = [scenery::floors, activity::behind, marks::full, marks::reach, ghosts::draw];
    for_each_lane(&mut picture, shots, &parts);
    picture
}

fn front(shots: &[Shot]) -> Picture {
    let mut picture = Picture::default();
    for shot in shots {
        caption::draw(&mut picture, shot);
    }
    for_each_lane(&mut picture, shots, &[notes::behind, scenery::shadow, trail::draw]);
    notes::words(&mut picture, shots);
    for_each_lane(&mut picture, shots, &[jumper, activity::in_front, marks::speed_arrow]);
    picture
}

fn for_each_lane(picture: &mut Picture, shots: &[Shot], parts: &[fn(&mut Picture, &Shot)]) {
    for part in parts {
        for shot in shots {
            picture.clip = Some(shot.bounds());
            part(picture, shot);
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
