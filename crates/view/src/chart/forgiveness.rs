//! The frames around a ledge or a landing, with each lane's window and the press.

use jump_play::{Session, Timing};

use crate::geometry::{Size, point2, rect};
use crate::look::inks;
use crate::picture::{Align, Ink, Picture};

const HEADER: f64 = 24.0;
const ROW: f64 = 58.0;

pub fn forgiveness(picture: &mut Picture, session: &Session, size: Size) {
    picture.heading("Was the press in time?");
    let inks = inks(session.jumpers());
    for (index, jumper) in session.jumpers().iter().enumerate() {
        let (top, ink) = (HEADER + ROW * index as f64, inks[index]);
        let timing = Timing::of(session, jumper);
        let is_early = timing.is_some_and(|timing| timing.offset < 0);
        let window =
            if is_early { jumper.forgiveness.early } else { jumper.forgiveness.late } as isize;
        // Cell 0 is the last frame on which a strict game jumps, or for an early press the first.
        let reach = timing.map_or(0, |timing| timing.offset.abs()).max(window).max(10) + 1;
        let press = timing.and_then(Timing::place);
        let lead = press.map_or(-3, |cell| (cell - 1).min(-3));
        let (first, last) = if is_early { (-reach, 3) } else { (lead, reach) };
        let pitch = (size.width - 2.0) / (last - first + 1) as f64;
        for cell in first..=last {
            let left = 1.0 + (cell - first) as f64 * pitch;
            let area = rect(left..left + pitch, top + 16.0..top + 38.0);
            let off = if is_early { -cell } else { cell };
            if (1..=window).contains(&off) {
                picture.rect(area).fill(ink).opacity(0.25).stroke(ink, 1.0);
            }
            picture.rect(area).stroke(if off <= window { ink } else { Ink::Grid }, 1.0);
            if off <= 0 {
                picture.rect(rect(area.x_range(), area.max.y - 5.0..area.max.y)).fill(Ink::Text);
            } else if pitch > 16.0 || off % 5 == 0 {
                picture
                    .text(off, point2(area.center().x, top + 50.0))
                    .size(10.5)
                    .align(Align::Centre);
            }
            if press == Some(cell) {
                picture.circle(point2(area.center().x, top + 26.0), 5.5).fill(Ink::HoldEdge);
            }
        }
        let words =
            timing.map_or("press near a ledge or a landing".into(), |timing| timing.to_string());
        picture
            .text(format!("{}: {words}", jumper.title), point2(1.0, top + 11.0))
            .size(12.5)
            .bold()
            .ink(ink)
            .fit(size.width);
    }
    let key = "Dot: the press. Bars: on the ground. Tint: the window.";
    picture.text(key, point2(0.0, size.height - 4.0)).size(11.0).fit(size.width);
}
