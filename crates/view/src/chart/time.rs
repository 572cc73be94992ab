//! The take, frame by frame, with the hold shaded.

use jump_core::Buttons;
use jump_play::words::Frames;
use jump_play::{Jumper, Moment, Session};
use jump_scene::Panel;

use super::plot::{HeightAxis, Plot};
use crate::geometry::{Point, Rect, Size, point2, rect, vec2};
use crate::look::inks;
use crate::picture::{Align, Ink, Picture};

/// What a chart shows of each frame, in the unit of its axis.
struct Quantity {
    panel: Panel,
    title: &'static str,
    y_name: String,
    /// The axis's units in a span, a span a frame, or a span a frame squared.
    factor: f64,
}

impl Quantity {
    fn new(panel: Panel, session: &Session) -> Self {
        let HeightAxis { unit, per_span } = HeightAxis::new(session);
        // Body heights a frame would be tiny numbers, so those go by the second.
        let (time, rate) = if unit == "bodies" || session.scene().level().is_some() {
            ("s", 60.0)
        } else {
            ("frame", 1.0)
        };
        let (title, y_name, factor) = match panel {
            Panel::Speed => ("Upward speed", format!("{unit}/{time}"), rate),
            Panel::Gravity => ("Gravity", format!("{unit}/{time}²"), rate * rate),
            _ => ("Height, frame by frame", format!("height, {unit}"), 1.0),
        };
        Self { panel, title, y_name, factor: factor * per_span }
    }

    /// The value before the press, and then after each frame of the take.
    fn values(&self, jumper: &Jumper) -> Vec<f64> {
        let start = jumper
            .take
            .first()
            .map(|s| if self.panel == Panel::Height { s.height_before } else { 0.0 });
        let values = jumper.take.iter().map(|sample| match self.panel {
            Panel::Speed => jumper.spans(sample.frame.vy),
            Panel::Gravity => jumper.spans(sample.frame.gravity),
            _ => sample.at.y,
        });
        start.into_iter().chain(values).map(|value| value * self.factor).collect()
    }

    /// The range of a full jump, so that the axis holds still while a jump is drawn.
    fn usual_range(&self, session: &Session) -> [f64; 2] {
        let survey = session.survey();
        let range = match self.panel {
            Panel::Speed => {
                [-survey.most(|lane| -lane.speeds[0]), survey.most(|lane| lane.speeds[1])]
            }
            Panel::Gravity => [0.0, survey.most(|lane| lane.gravity)],
            _ => [0.0, survey.highest()],
        };
        range.map(|value| value * self.factor)
    }
}

fn plot(session: &Session, size: Size, y_range: [f64; 2]) -> Plot {
    // A take lasts until the last jumper is down, which one that flies away never is.
    let landers = session.jumpers().iter().filter(|jumper| !jumper.flies_away());
    let played = if landers.clone().count() == session.jumpers().len() {
        session.take().len()
    } else {
        landers.map(|jumper| jumper.take.last_jump(Moment::NOW).end).max().unwrap_or(0)
    };
    let frames = (session.survey().longest() + 7).max(played).next_multiple_of(10);
    Plot::new(size, 12.0, frames as f64, y_range)
}

/// The frame of the take under a pointer.
pub fn frame_at(session: &Session, size: Size, x: f64) -> usize {
    plot(session, size, [0.0, 1.0]).whole_x_at(x, session.take().len()) - 1
}

pub fn over_time(
    picture: &mut Picture,
    panel: Panel,
    session: &Session,
    moment: Moment,
    size: Size,
) {
    let quantity = Quantity::new(panel, session);
    let inks = inks(session.jumpers());
    let originals = session.originals().iter().map(|(lane, original)| (original, inks[*lane]));
    let everyone: Vec<_> = session.jumpers().iter().zip(inks.clone()).chain(originals).collect();
    let series: Vec<_> = everyone.iter().map(|(jumper, _)| quantity.values(jumper)).collect();
    let widen = |[low, high]: [f64; 2], &y: &f64| [y.min(low), y.max(high)];
    let landers = everyone.iter().zip(&series).filter(|((jumper, _), _)| !jumper.flies_away());
    let [low, high] =
        landers.flat_map(|(_, values)| values).fold(quantity.usual_range(session), widen);
    let plot = plot(session, size, [low * 1.08, if high > 0.0 { high * 1.14 } else { 1.0 }]);
    shade_holds(picture, session, &plot);
    // A take can also begin with a fall off a ledge.
    let pressed = session.take().first().is_none_or(|held| held.has(Buttons::JUMP));
    let x_name = if pressed { "frames since the press" } else { "frames since leaving the ground" };
    plot.draw_axes(picture, [quantity.title, x_name, &quantity.y_name]);

    let mut lines = Vec::new();
    for (&(jumper, ink), values) in everyone.iter().zip(series) {
        let place = |(index, y): (usize, f64)| plot.place(index as f64, y);
        let points: Vec<Point> = values.into_iter().enumerate().map(place).collect();
        let end = jumper.take.iter().rposition(|s| s.jump_frame.is_some()).map_or(0, |i| i + 2);
        picture.clip = jumper.flies_away().then_some(plot.area);
        let line = picture.line(&points[..end]);
        if lines.len() < session.jumpers().len() {
            line.stroke(ink, 2.0);
            lines.push(points);
        } else {
            line.stroke(ink, 1.25).dashed().opacity(0.7);
        }
    }

    picture.clip = None;

    if !session.is_taking() && lines.len() > 1 {
        name_lines(picture, session, &plot, &lines);
    }
    if let Some(frame) = session.frame_shown(moment) {
        picture.hairline(plot.vertical(frame as f64 + 1.0), Ink::Text);
        for (&ink, points) in inks.iter().zip(&lines) {
            picture.circle(points[frame + 1], 3.5).fill(ink).stroke(Ink::Paper, 1.0);
        }
    }
}

fn shade_holds(picture: &mut Picture, session: &Session, plot: &Plot) {
    let mut start = 0.0;
    for run in session.take().chunk_by(|a, b| a.has(Buttons::JUMP) == b.has(Buttons::JUMP)) {
        let end = start + run.len() as f64;
        if run[0].has(Buttons::JUMP) {
            let held = plot.place(start, 0.0).x..plot.place(end, 0.0).x;
            let held = held.start.min(plot.area.max.x)..held.end.min(plot.area.max.x);
            picture.rect(rect(held, plot.area.y_range())).fill(Ink::Hold);
            picture.hairline(plot.vertical(end), Ink::HoldEdge);
        }
        start = end;
    }
    if let Some(hold) = session.hold() {
        let label = format!("held {}", Frames(hold));
        picture
            .text(label, point2(plot.area.max.x, 14.0))
            .align(Align::Right)
            .bold()
            .ink(Ink::HoldEdge)
            .fit(plot.area.max.x - 155.0);
    }
}

/// Names each line where its label is clearest of the others, so colour is not the only cue.
fn name_lines(picture: &mut Picture, session: &Session, plot: &Plot, lines: &[Vec<Point>]) {
    let inks = inks(session.jumpers());
    let mut placed: Vec<Rect> = Vec::new();
    for (own, (jumper, points)) in session.jumpers().iter().zip(lines).enumerate() {
        let Some(end) = jumper.take.iter().rposition(|sample| !sample.frame.grounded) else {
            continue;
        };
        let label = picture.text(&jumper.title, Point::zero()).size(11.0).bold().halo().fit(110.0);
        let letters = label.bounds();
        let width = letters.width();
        let mut best = (usize::MAX, Point::zero());
        for &point in points[1..=end].iter().step_by(1 + end / 30) {
            // The label's corner touches the line: above or below, to the right or the left.
            for offset in [
                vec2(3.0, -4.0),
                vec2(-3.0 - width, 12.0),
                vec2(-3.0 - width, -4.0),
                vec2(3.0, 12.0),
            ] {
                let at = point + offset;
                let (area, room) = (letters.translate(at.to_vector()), plot.area);
                let inside = area.min.x > room.min.x
                    && area.max.x < room.max.x + 10.0
                    && area.min.y > room.min.y - 8.0
                    && area.max.y < room.max.y;
                if inside && !placed.iter().any(|other| other.intersects(&area)) {
                    let clutter = clutter(area, lines, own);
                    best = if clutter < best.0 { (clutter, at) } else { best };
                }
            }
        }
        if best.0 < usize::MAX {
            label.ink(inks[own]).at = best.1;
            placed.push(label.bounds());
        } else {
            picture.shapes.pop();
        }
    }
}

/// How much a label in `area` would cover lines, or lie close enough to another to seem its name.
fn clutter(area: Rect, lines: &[Vec<Point>], own: usize) -> usize {
    let (near, mut total) = (area.inflate(7.0, 7.0), 0);
    for (index, line) in lines.iter().enumerate() {
        // A line runs from left to right, so only one stretch of it can be near.
        let [from, to] = [near.min.x, near.max.x].map(|x| line.partition_point(|it| it.x < x));
        let step = 1 + line.len() / 120;
        for &point in line[..to].iter().skip(from.next_multiple_of(step)).step_by(step) {
            let is_near = index != own && near.contains(point);
            total += 3 * usize::from(area.contains(point)) + usize::from(is_near);
        }
    }
    total
}
