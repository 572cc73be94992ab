//! The marks that activities ask for.

use jump_play::{Mark, WorldRect};

use super::lane_view::LaneView;
use crate::geometry::{Rect, point2, rect};
use crate::picture::{Align, Ink, Picture};

pub fn marks<'a>(lane: &'a LaneView) -> impl Iterator<Item = Mark> + 'a {
    lane.session.activities().flat_map(|game| game.marks(lane.index, lane.jumper, lane.moment))
}

/// Marks that hold still, and belong to the backdrop.
pub fn behind(picture: &mut Picture, lane: &LaneView) {
    for mark in marks(lane) {
        if let Mark::Band { height, tolerance, label } = mark {
            band(picture, lane, height, tolerance, label);
        }
    }
}

/// Marks that move with the jumper.
pub fn in_front(picture: &mut Picture, lane: &LaneView) {
    for mark in marks(lane) {
        match mark {
            Mark::Outline { area, is_hit } => outline(picture, lane, on_stage(lane, area), is_hit),
            Mark::Strike(area) => strike(picture, lane, on_stage(lane, area)),
            Mark::Band { .. } => {}
        }
    }
}

fn on_stage(lane: &LaneView, area: WorldRect) -> Rect {
    Rect::from_points([lane.place(area.min), lane.place(area.max)])
}

fn band(picture: &mut Picture, lane: &LaneView, height: f64, tolerance: f64, label: &str) {
    let (y, half) = (lane.place(point2(0.0, height)).y, tolerance * lane.stage.scale);
    let (left, right) = (lane.cell.area.min.x + 4.0, lane.cell.area.max.x - 4.0);
    picture.rect(rect(left..right, y - half..y + half)).fill(Ink::Hold);
    picture.line(&[point2(left, y), point2(right, y)]).stroke(Ink::HoldEdge, 1.25).dashed();
    picture
        .text(label, point2(right, y - half - 4.0))
        .align(Align::Right)
        .ink(Ink::HoldEdge)
        .halo();
}

fn outline(picture: &mut Picture, lane: &LaneView, area: Rect, is_hit: bool) {
    picture.rect(area).stroke(Ink::Text, 2.0).dashed();
    if is_hit {
        // It goes behind the fighter's back, where no part of the other can be.
        let x = area.center().x - lane.sample.facing * (area.width() + 14.0);
        let cry = picture.text("ouch!", point2(x, area.max.y - 0.15 * area.height()));
        cry.size(16.0).bold().halo().ink(lane.ink).align(Align::Centre);
    }
}

fn strike(picture: &mut Picture, lane: &LaneView, area: Rect) {
    let (y, thickness) = (area.center().y, 0.1 * lane.height());
    let tip =
        if lane.sample.facing > 0.0 { area.max.x - thickness } else { area.min.x + thickness };
    let root = lane.feet().x + 0.2 * lane.height() * lane.sample.facing;
    picture.rect(area).fill(Ink::Hold).opacity(0.6);
    picture.rect(area).stroke(Ink::HoldEdge, 2.0);
    picture.line(&[point2(root, y), point2(tip, y)]).stroke(lane.ink, thickness);
    picture.circle(point2(tip, y), 0.8 * thickness).fill(lane.ink);
}
