//! Notes on a jump: where it was let go or mistimed, and in a diagram, its rules and its times.

use jump_play::words::Frames;
use jump_play::{Sample, Timing};
use jump_scene::Layout;

use super::layout::{is_diagram, pins_take_off};
use super::shot::Shot;
use super::{ghosts, scenery};
use crate::picture::{Align, Ink, Picture, Point, Rect, Shape, Text};

/// A rule that acts for fewer frames than this goes unnamed.
const SHORTEST_STRETCH: usize = 3;
/// No label's baseline goes above this, as the legend is there.
const UNDER_LEGEND: f64 = 25.0;

/// The places that labels have taken.
#[derive(Default)]
struct Labels(Vec<Rect>);

impl Labels {
    /// Takes the places of the words that are in `picture`, and of the height axis's behind it.
    fn keep_clear_of_words(&mut self, picture: &Picture, shot: &Shot) {
        let mut axis = Picture::default();
        scenery::height_axis(&mut axis, shot.session, shot.stage);
        let shapes = picture.shapes.iter().chain(&axis.shapes);
        self.0.extend(shapes.filter_map(Shape::text).map(Text::bounds));
    }

    fn keep_clear_of_jumper(&mut self, shot: &Shot) {
        let ([x, y], height) = (shot.place(shot.sample.at), shot.height());
        self.0.push(Rect::around(&[[x - 0.4 * height, y - 1.2 * height], [x + 0.4 * height, y]]));
    }

    /// Moves `label` onto the stage, and up until it is clear of the others.
    fn stack(&mut self, label: &mut Text, shot: &Shot) {
        let area = label.bounds();
        label.at[0] += (2.0 - area.left).max(0.0) + (shot.stage.width - 2.0 - area.right).min(0.0);
        // Its width is an estimate, so a wider font is squeezed rather than cut by the edge.
        let (before, after) = (label.at[0], shot.stage.width - label.at[0]);
        label.fit(match label.align {
            Align::Left => after,
            Align::Centre => 2.0 * before.min(after),
            Align::Right => before,
        });
        while self.0.iter().any(|other| other.overlaps(label.bounds())) {
            label.at[1] -= 2.0;
        }
        label.at[1] = label.at[1].max(UNDER_LEGEND);
        self.0.push(label.bounds());
    }
}

/// A wash under the part of the rise for which the button was held.
pub fn behind(picture: &mut Picture, shot: &Shot) {
    let scene = shot.session.scene();
    if !pins_take_off(scene) || scene.layout == Layout::Overlay || shot.deadline() == 0 {
        return;
    }
    let held = shot.trail.iter().take(rise(shot.trail)).take_while(|sample| sample.jump_held);
    let mut outline = vec![shot.place(shot.take_off)];
    outline.extend((0..held.count()).map(|frame| dot(shot, frame)));
    outline.push([outline[outline.len() - 1][0], shot.cell.ground]);
    picture.line(&outline).fill(Ink::Hold).opacity(0.5);
}

pub fn words(picture: &mut Picture, shots: &[Shot]) {
    let labels = &mut Labels::default();
    if let Some(shot) = shots.first().filter(|shot| is_diagram(shot.session.scene())) {
        labels.keep_clear_of_words(picture, shot);
    }
    for shot in shots {
        let scene = shot.session.scene();
        for (name, [x, y]) in ghosts::names(shot) {
            let label = picture.text(name, [x, y - 8.0]).size(13.0).align(Align::Centre);
            labels.stack(label.ink(shot.ink).halo(), shot);
        }
        let stands_alone = scene.layout == Layout::Side && !is_diagram(scene);
        if !scene.ghosts.is_empty() && (stands_alone || shot.deadline() > 0) {
            release(picture, shot, labels);
        }
        if !scene.course.is_flat() {
            mistimed_press(picture, shot, labels);
        }
        if is_diagram(scene) && shot.sample.jump_frame.is_none() {
            labels.keep_clear_of_jumper(shot);
            rules(picture, shot, labels);
            times(picture, shot);
        }
    }
}

fn dot(shot: &Shot, frame: usize) -> Point {
    shot.place_in_time(frame, shot.trail[frame].at)
}

/// How many frames come before the fall.
fn rise(trail: &[Sample]) -> usize {
    trail.iter().rposition(|sample| sample.frame.vy > 0.0).map_or(0, |last| last + 1)
}

/// Words beside a `frame`'s dot, outside the arc.
fn beside<'a>(picture: &'a mut Picture, shot: &Shot, frame: usize, words: &str) -> &'a mut Text {
    let ([x, y], is_rising) = (dot(shot, frame), frame < rise(shot.trail));
    let (align, x) = if is_rising { (Align::Right, x - 9.0) } else { (Align::Left, x + 9.0) };
    picture.text(words, [x, y - 8.0]).size(12.5).align(align).halo()
}

fn release(picture: &mut Picture, shot: &Shot, labels: &mut Labels) {
    let Some(held) = shot.trail.iter().position(|sample| !sample.jump_held) else { return };
    let last_held = held.saturating_sub(1);
    picture.circle(dot(shot, last_held), 6.0).stroke(Ink::HoldEdge, 2.0);
    if shot.index == 0 || shot.session.scene().layout == Layout::Side {
        labels.stack(beside(picture, shot, last_held, "let go").bold().ink(Ink::HoldEdge), shot);
    }
}

/// Marks a press that came just after an edge, or just before a landing.
fn mistimed_press(picture: &mut Picture, shot: &Shot, labels: &mut Labels) {
    let Some(timing) = Timing::of_near_miss(shot.session, shot.jumper) else { return };
    let [x, y] = shot.place(shot.jumper.take[timing.press].at);
    picture.circle([x, y], 7.0).stroke(Ink::HoldEdge, 2.0);
    picture.line(&[[x, y - 7.0], [x, y - 42.0]]).stroke(Ink::HoldEdge, 1.25);
    let label = picture.text("pressed here", [x, y - 47.0]).size(12.5).align(Align::Centre);
    labels.stack(label.bold().halo().ink(Ink::HoldEdge), shot);
}

/// Names each stretch of the arc by what its rule does, as "light gravity" for "held: light gravity".
fn rules(picture: &mut Picture, shot: &Shot, labels: &mut Labels) {
    let effect =
        |sample: &Sample| sample.frame.rule.name.rsplit(':').next().unwrap_or_default().trim();
    let (mut start, mut named) = (0, Vec::new());
    for stretch in shot.trail.chunk_by(|a, b| effect(a) == effect(b)) {
        let words = effect(&stretch[0]);
        if stretch.len() >= SHORTEST_STRETCH && !named.contains(&words) {
            named.push(words);
            let label = beside(picture, shot, start + stretch.len() / 2, words);
            labels.stack(label.ink(Ink::Text), shot);
        }
        start += stretch.len();
    }
}

/// Under the floor, how long the rise and the fall took.
fn times(picture: &mut Picture, shot: &Shot) {
    let Some(apex) = rise(shot.trail).checked_sub(1) else { return };
    let in_the_air = |part: &[Sample]| Frames(part.iter().filter(|s| !s.frame.grounded).count());
    let (up, down) = shot.trail.split_at(apex + 1);
    let ([x, y], baseline) = (dot(shot, apex), shot.cell.ground + 21.0);
    picture.line(&[[x, y], [x, baseline + 3.0]]).stroke(Ink::Muted, 1.0).dashed();
    let rising = picture.text(format!("{} up", in_the_air(up)), [0.0, baseline]).size(12.5);
    // A short hop's words would run off the stage, so they move along.
    let x = x.max(rising.width() + 8.0);
    rising.ink(Ink::Text).align(Align::Right).halo().at[0] = x - 6.0;
    let falling = picture.text(format!("{} down", in_the_air(down)), [x + 6.0, baseline]);
    falling.size(12.5).ink(Ink::Text);
}
