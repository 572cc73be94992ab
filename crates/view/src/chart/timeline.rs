//! The first frames after the press, a cell each: where the release fell, and where it had to.

use jump_core::Stance;
use jump_play::{Moment, Session};

use crate::geometry::{Size, point2, rect, vec2};
use crate::look::inks;
use crate::picture::{Align, Ink, Picture};

const HEADER: f64 = 58.0;
const ROW: f64 = 46.0;
const CELL_HEIGHT: f64 = 24.0;

/// Enough frames to show every deadline, and each one's width.
fn cells(session: &Session, width: f64) -> (usize, f64) {
    let latest = session.survey().lanes.iter().map(|lane| lane.deadline()).max().unwrap_or(0);
    let count = (latest + 3).clamp(10, 24);
    (count, (width - 2.0) / count as f64)
}

/// The hold whose release falls in the cell under a pointer.
pub fn release_at(session: &Session, size: Size, x: f64) -> usize {
    ((x / cells(session, size.width).1) as usize).max(1)
}

pub fn timeline(picture: &mut Picture, session: &Session, moment: Moment, size: Size) {
    let Size { width, height, .. } = size;
    let (count, cell_width) = cells(session, width);
    let span = |from: usize, to: usize, top: f64| {
        let (left, right) = (2.0 + from as f64 * cell_width, to.min(count) as f64 * cell_width);
        rect(left..right, top..top + CELL_HEIGHT)
    };
    picture.heading("The first frames, magnified");

    let hold = session.hold().unwrap_or(0);
    let bottom = HEADER + ROW * session.jumpers().len() as f64;
    picture
        .rect(rect(span(0, hold, 22.0).x_range(), 22.0..bottom))
        .fill(Ink::Hold)
        .opacity(hold.min(1) as f64);
    for frame in 0..count {
        let area = span(frame, frame + 1, 22.0);
        let number = picture.text(frame + 1, point2(area.center().x, 53.0));
        number.size(10.5).align(Align::Centre);
        if session.frame_shown(moment) == Some(frame) {
            number.bold().size(13.0).ink(Ink::Text);
        }
    }

    let inks = inks(session.jumpers());
    for (index, (jumper, lane)) in session.jumpers().iter().zip(&session.survey().lanes).enumerate()
    {
        let (top, ink) = (HEADER + ROW * index as f64, inks[index]);
        let shown = &jumper.take[..jumper.take.len().min(count)];
        for frame in 0..count {
            let area = span(frame, frame + 1, top + 3.0);
            let centre = area.center();
            picture.rect(area).fill(Ink::Paper).stroke(Ink::Grid, 1.0);
            match shown.get(frame).map(|sample| sample.frame.rule.stance) {
                Some(Stance::Air) => {
                    let chevron = [vec2(-4.0, 3.0), vec2(0.0, -3.0), vec2(4.0, 3.0)];
                    picture.line(&chevron.map(|offset| centre + offset)).stroke(ink, 2.0);
                }
                Some(Stance::Squat) => {
                    let slab =
                        rect(area.min.x + 3.0..area.max.x - 3.0, centre.y + 2.0..centre.y + 9.0);
                    picture.rect(slab).fill(ink);
                }
                _ => {}
            }
        }
        if lane.deadline() > 0 {
            picture.rect(span(1, lane.deadline() + 1, top + 3.0)).stroke(ink, 2.5);
        }
        let result =
            shown.iter().rev().find(|s| s.frame.vy > 0.0).map(|sample| sample.frame.rule.name);
        let label =
            result.map_or(jumper.title.clone(), |rule| format!("{} → {rule}", jumper.title));
        picture.text(label, point2(2.0, top + 41.0)).bold().ink(ink).fit(width);
    }

    if hold < session.take().len() && hold > 0 {
        let x = span(hold.min(count - 1), hold + 1, 0.0).center().x;
        let pointer = if hold < count {
            [point2(x - 4.0, 31.0), point2(x + 4.0, 31.0), point2(x, 39.0)]
        } else {
            [point2(x, 29.0), point2(x, 37.0), point2(x + 8.0, 33.0)]
        };
        picture.line(&pointer).fill(Ink::HoldEdge);
        let (x, align) =
            if x < width / 2.0 { (x + 9.0, Align::Left) } else { (x - 9.0, Align::Right) };
        picture
            .text(format!("released on frame {}", hold + 1), point2(x, 37.0))
            .bold()
            .ink(Ink::HoldEdge)
            .align(align);
    }
    let key = "Bars: on the ground. Outline: a release here lowers the jump.";
    picture.text(key, point2(0.0, height - 5.0)).size(11.0).fit(width);
}
