//! Axes, and the mapping from values to pixels.

use jump_play::Session;
use jump_play::words::Amount;
use jump_scene::{Rounded, Scale};

use crate::geometry::{Point, Rect, Size, point2, rect, vec2};
use crate::picture::{Align, Ink, Picture};

/// The unit that heights are labelled in.
pub struct HeightAxis {
    pub unit: &'static str,
    /// How many of that unit make a span.
    pub per_span: f64,
}

impl HeightAxis {
    pub fn new(session: &Session) -> Self {
        let first = &session.jumpers()[0];
        let unit = first.params.model().unit;
        let shared = session.jumpers().iter().all(|jumper| jumper.params.model().unit == unit);
        match session.scene().scale {
            _ if session.scene().level().is_some() => Self { unit: "tiles", per_span: 1.0 },
            Scale::Bodies => Self { unit: "bodies", per_span: 1.0 },
            Scale::Units => {
                Self { unit: if shared { unit } else { "units" }, per_span: first.units_per_span }
            }
        }
    }

    /// Round heights up to `top` and at least `gap` apart, all in spans, with their labels.
    pub fn ticks(&self, top: f64, gap: f64) -> Vec<(f64, String)> {
        let step = round_step((gap * self.per_span).max(1.0));
        let label = |value: f64| (value / self.per_span, Amount(value, self.unit).to_string());
        multiples(step, step, top * self.per_span).map(label).collect()
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `at_least`.
fn round_step(at_least: f64) -> f64 {
    let mut steps =
        (-3..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
    // A step that is short by a rounding error will do.
    steps.find(|&step| step >= at_least * 0.999).unwrap_or(at_least)
}

fn multiples(step: f64, from: f64, to: f64) -> impl Iterator<Item = f64> {
    ((from / step).ceil() as i32..=(to / step).floor() as i32).map(move |n| f64::from(n) * step)
}

/// A chart's frame. The x axis starts at 0.
pub struct Plot {
    pub area: Rect,
    pub x_max: f64,
    pub y_range: [f64; 2],
}

impl Plot {
    /// Leaves room for the title and axes, and `margin` pixels on the right.
    pub fn new(size: Size, margin: f64, x_max: f64, y_range: [f64; 2]) -> Self {
        let (right, bottom) = ((size.width - margin).max(60.0), (size.height - 32.0).max(30.0));
        Self { area: rect(44.0..right, 26.0..bottom), x_max, y_range }
    }

    pub fn place(&self, x: f64, y: f64) -> Point {
        let (area, [low, high]) = (self.area, self.y_range);
        point2(
            area.min.x + area.width() * x / self.x_max,
            area.max.y - area.height() * (y - low) / (high - low),
        )
    }

    /// The top and bottom of a line through the whole plot at the value `x`.
    pub fn vertical(&self, x: f64) -> [Point; 2] {
        let x = self.place(x, 0.0).x;
        [point2(x, self.area.min.y), point2(x, self.area.max.y)]
    }

    /// The whole x value nearest to a pixel, kept from 1 to `most`.
    pub fn whole_x_at(&self, pixel: f64, most: usize) -> usize {
        let x = (pixel - self.area.min.x) / self.area.width() * self.x_max;
        (x.round() as usize).min(most).max(1)
    }

    pub fn draw_axes(&self, picture: &mut Picture, [title, x_name, y_name]: [&str; 3]) {
        let (area, [low, high]) = (self.area, self.y_range);
        picture.heading(title).fit(area.max.x);

        for y in multiples(round_step((high - low) * 22.0 / area.height()), low, high) {
            let at = self.place(0.0, y).y;
            let ink = if y == 0.0 { Ink::Muted } else { Ink::Grid };
            picture.hairline([point2(area.min.x, at), point2(area.max.x, at)], ink);
            picture.text(Rounded(y, 3), point2(area.min.x - 7.0, at + 4.0)).align(Align::Right);
        }
        for x in multiples(round_step((self.x_max * 36.0 / area.width()).max(1.0)), 0.0, self.x_max)
        {
            let [_, foot] = self.vertical(x);
            picture.hairline([foot, foot + vec2(0.0, 3.0)], Ink::Muted);
            picture.text(x, foot + vec2(0.0, 15.0)).align(Align::Centre);
        }
        picture.text(x_name, point2(area.center().x, area.max.y + 29.0)).align(Align::Centre);
        picture
            .text(y_name, point2(10.0, area.center().y))
            .align(Align::Centre)
            .sideways()
            .fit(area.height() + 20.0);
    }
}
