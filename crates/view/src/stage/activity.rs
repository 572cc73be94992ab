//! The marks that activities ask for.

use jump_play::{Area, Mark};

use super::shot::Shot;
use crate::picture::{Align, Ink, Picture, Rect};

pub fn marks<'a>(shot: &'a Shot) -> impl Iterator<Item = Mark> + 'a {
    shot.session.activities().flat_map(|game| game.marks(shot.index, shot.jumper, shot.moment))
}

/// Marks that hold still, and belong to the backdrop.
pub fn behind(picture: &mut Picture, shot: &Shot) {
    for mark in marks(shot) {
        if let Mark::Band { height, tolerance, label } = mark {
            band(picture, shot, height, tolerance, label);
        }
    }
}

/// Marks that move with the jumper.
pub fn in_front(picture: &mut Picture, shot: &Shot) {
    for mark in marks(shot) {
        match mark {
            Mark::Outline { area, is_hit } => outline(picture, shot, on_stage(shot, area), is_hit),
            Mark::Strike(area) => strike(picture, shot, on_stage(shot, area)),
            Mark::Band { .. } => {}
        }
    }
}

fn on_stage(shot: &Shot, area: Area) -> Rect {
    Rect::around(&[shot.place([area.left, area.low]), shot.place([area.right, area.high])])
}

fn band(picture: &mut Picture, shot: &Shot, height: f64, tolerance: f64, label: &str) {
    let ([_, y], half) = (shot.place([0.0, height]), tolerance * shot.stage.scale);
    let (left, right) = (shot.cell.world.left + 4.0, shot.cell.world.right - 4.0);
    picture.rect(Rect { left, top: y - half, right, bottom: y + half }).fill(Ink::Hold);
    picture.line(&[[left, y], [right, y]]).stroke(Ink::HoldEdge, 1.25).dashed();
    picture.text(label, [right, y - half - 4.0]).align(Align::Right).ink(Ink::HoldEdge).halo();
}

fn outline(picture: &mut Picture, shot: &Shot, area: Rect, is_hit: bool) {
    picture.rect(area).stroke(Ink::Text, 2.0).dashed();
    if is_hit {
        // It goes behind the fighter's back, where no part of the other can be.
        let x = area.centre() - shot.sample.facing * (area.width() + 14.0);
        let cry = picture.text("ouch!", [x, area.bottom - 0.15 * area.height()]);
        cry.size(16.0).bold().halo().ink(shot.ink).align(Align::Centre);
    }
}

fn strike(picture: &mut Picture, shot: &Shot, area: Rect) {
    let [x, _] = shot.place(shot.sample.at);
    let (y, thickness) = ((area.top + area.bottom) / 2.0, 0.1 * shot.height());
    let tip = if shot.sample.facing > 0.0 { area.right - thickness } else { area.left + thickness };
    let root = x + 0.2 * shot.height() * shot.sample.facing;
    picture.rect(area).fill(Ink::Hold).opacity(0.6);
    picture.rect(area).stroke(Ink::HoldEdge, 2.0);
    picture.line(&[[root, y], [tip, y]]).stroke(shot.ink, thickness);
    picture.circle([tip, y], 0.8 * thickness).fill(shot.ink);
}
