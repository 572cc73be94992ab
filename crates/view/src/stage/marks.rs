//! Notes on the stage: the full jump's height, the speed arrow and the legend.

use jump_play::{Mark, Session};
use jump_scene::{Controls, Layout, Panel, Trail};

use super::activity;
use super::layout::Stage;
use super::shot::Shot;
use crate::picture::{Align, Ink, Picture};

/// The speed arrow is as long as this many frames' travel.
const ARROW_FRAMES: f64 = 3.0;

/// The height that the feet reach when the button is held throughout.
pub fn full(picture: &mut Picture, shot: &Shot) {
    let scene = shot.session.scene();
    let has_a_goal = activity::marks(shot).any(|mark| matches!(mark, Mark::Band { .. }));
    let is_busy = has_a_goal || !scene.ghosts.is_empty();
    if scene.layout == Layout::Overlay || !scene.course.is_flat() || is_busy {
        return;
    }
    let ([x, _], y) = (shot.place(shot.sample.at), full_line(shot));
    let half = full_half_width(shot);
    picture.line(&[[x - half, y], [x + half, y]]).stroke(shot.ink, 1.25).dashed();
    let label = if full_label_fits_beside(shot) {
        picture.text("full", [x + half + 5.0, y + 3.5])
    } else if full_label_is_covered(shot) {
        return;
    } else {
        picture.text("full", [x, y - 4.0]).size(10.0).align(Align::Centre)
    };
    label.ink(shot.ink).halo();
}

/// The y of that mark.
pub fn full_line(shot: &Shot) -> f64 {
    let full = shot.jumper.full.unwrap_or(shot.session.survey().lanes[shot.index].full);
    (shot.cell.ground - full * shot.stage.scale).round() + 0.5
}

fn full_half_width(shot: &Shot) -> f64 {
    (0.5 * shot.height()).max(10.0)
}

fn full_label_fits_beside(shot: &Shot) -> bool {
    let [x, _] = shot.place(shot.sample.at);
    shot.stage.roomy && x + full_half_width(shot) + 26.0 < shot.stage.width
}

/// Whether its label would go above it, where the legend or the jumper is in the way.
pub fn full_label_is_covered(shot: &Shot) -> bool {
    let ([_, feet], y) = (shot.place(shot.sample.at), full_line(shot));
    let jumper = feet - 1.3 * shot.height()..feet + 14.0;
    !full_label_fits_beside(shot) && (y < shot.cell.world.top + 28.0 || jumper.contains(&(y - 2.0)))
}

/// What the dots mean.
pub fn legend(picture: &mut Picture, session: &Session, stage: &Stage) {
    if let Some(words) = session.framing().legend {
        picture.text(words, [stage.width, 10.0]).size(11.0).align(Align::Right).fit(stage.width);
        return;
    }
    if session.scene().controls == Controls::None {
        return;
    }
    let mut x = stage.width;
    for (words, fill) in [("released", Ink::Paper), ("held", Ink::Muted)] {
        x -= picture.text(words, [x, 10.0]).size(11.0).align(Align::Right).width() + 7.0;
        picture.circle([x, 6.5], 2.6).fill(fill).stroke(Ink::Muted, 1.1);
        x -= 10.0;
    }
    let drifts = session.scene().trail == Trail::Drift && session.survey().furthest() == 0.0;
    let words = match (stage.tape > 0.0, stage.width > 480.0) {
        (true, true) => "time runs to the right, a dot for each frame:",
        (true, false) => "time runs to the right:",
        (false, true) if drifts => "each dot is a frame; older ones drift left:",
        (false, _) => "each dot is a frame:",
    };
    picture.text(words, [x, 10.0]).size(11.0).align(Align::Right);
}

/// The upward speed as an arrow beside the jumper, to go with the panel of numbers.
pub fn speed_arrow(picture: &mut Picture, shot: &Shot) {
    let length = shot.jumper.spans(shot.sample.frame.vy) * ARROW_FRAMES * shot.stage.scale;
    if !shot.session.scene().shows(Panel::Numbers) || length.abs() < 0.5 {
        return;
    }
    let [x, y] = shot.place(shot.sample.at);
    let (x, y) = (x + 0.7 * shot.height(), y - 0.5 * shot.height());
    let (tip, barb) = (y - length, length.clamp(-6.0, 6.0));
    let arrow = [[x, y], [x, tip], [x - 5.0, tip + barb], [x, tip], [x + 5.0, tip + barb]];
    picture.line(&arrow).stroke(Ink::Text, 2.5);
    picture.text("speed", [x + 9.0, y + 4.0 - length / 2.0]).ink(Ink::Text).halo();
}

/// Over a gap, the arc of a full running jump from its very edge.
pub fn reach(picture: &mut Picture, shot: &Shot) {
    let [.., near, far] = shot.session.scene().course.floors() else { return };
    if shot.session.scene().controls != Controls::Full {
        return;
    }
    let arc = &shot.session.survey().lanes[shot.index].arc;
    let Some(&[distance, _]) = arc.last().filter(|_| far.from > near.to) else { return };
    let edge = [near.to, near.height].map(|bodies| bodies * shot.jumper.size);
    let place = |[x, y]: &[f64; 2]| shot.place([edge[0] + x, edge[1] + y]);
    let points: Vec<_> = [[0.0; 2]].iter().chain(arc).map(place).collect();
    picture.line(&points).stroke(shot.ink, 1.25).dashed().opacity(0.7);
    let [x, y] = place(&[distance, 0.0]);
    picture.text("reach", [x, y + 18.0]).ink(shot.ink).align(Align::Centre).halo();
}
