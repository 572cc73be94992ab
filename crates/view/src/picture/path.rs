//! Lines, curves and dots.

use super::{BLUR, Ink};
use crate::geometry::{Point, Rect, point2};

/// An outline, filled and then stroked with round ends and joins.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    /// The box around the points. It comes first, so that most unequal paths differ at once.
    extent: Rect,
    pub form: Form,
    pub fill: Option<Ink>,
    /// Colour and width.
    pub stroke: Option<(Ink, f64)>,
    pub dashed: bool,
    pub opacity: f64,
    points: Vec<Point>,
}

/// What a path makes of its points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Straight lines from each to the next.
    Line,
    /// A separate line, or filled polygon, for each so many.
    Pieces(usize),
    /// Cubic Béziers: a start, then two control points and an end for each.
    Curves,
    /// A separate cubic Bézier for each three: a start, both control points in one, and an end.
    Bends,
    /// A circle of this radius around each.
    Dots(f64),
}

impl Path {
    pub(super) fn new(form: Form, points: Vec<Point>) -> Self {
        let extent = Rect::from_points(&points);
        Self { extent, form, fill: None, stroke: None, dashed: false, opacity: 1.0, points }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn fill(&mut self, ink: Ink) -> &mut Self {
        self.fill = Some(ink);
        self
    }

    pub fn stroke(&mut self, ink: Ink, width: f64) -> &mut Self {
        self.stroke = Some((ink, width));
        self
    }

    pub fn dashed(&mut self) -> &mut Self {
        self.dashed = true;
        self
    }

    pub fn opacity(&mut self, opacity: f64) -> &mut Self {
        self.opacity = opacity;
        self
    }

    /// A box that its ink is sure to stay in.
    pub(super) fn painted_area(&self) -> Rect {
        if self.points.is_empty() {
            return Rect::zero();
        }
        let radius = if let Form::Dots(radius) = self.form { radius } else { 0.0 };
        let margin = radius + self.half_stroke();
        self.extent.inflate(margin, margin)
    }

    /// Whether it is an unbroken, unfilled line, any stretch of which looks the same on its own.
    fn is_plain_line(&self) -> bool {
        self.form == Form::Line && self.fill.is_none() && !self.dashed
    }

    /// Its points, less any at the ends of a plain line that make no difference to `area`.
    pub fn points_for(&self, area: Rect) -> &[Point] {
        let mut points = self.points();
        let margin = self.half_stroke() + BLUR;
        let area = area.inflate(margin, margin);
        let misses = |segment: &[Point]| !Rect::from_points(segment).intersects(&area);
        while self.is_plain_line() && points.len() > 2 {
            match points {
                [a, rest @ ..] if misses(&[*a, rest[0]]) => points = rest,
                [rest @ .., z] if misses(&[rest[rest.len() - 1], *z]) => points = rest,
                _ => break,
            }
        }
        points
    }

    /// If this is the plain line `old` made longer, or the box made wider, the area of what is new.
    pub(super) fn growth_since(&self, old: &Self) -> Option<Rect> {
        let style = |path: &Self| (path.form, path.fill, path.stroke, path.dashed, path.opacity);
        let is_box = |path: &Self| path.form == Form::Line && path.points == outline(path.extent);
        let (now, before) = (self.extent, old.extent);
        let added = if style(self) != style(old) || self.dashed {
            return None;
        } else if self.is_plain_line() && self.points.starts_with(&old.points) {
            Rect::from_points(self.points.get(old.points.len().checked_sub(1)?..)?)
        } else if is_box(self) && is_box(old) && before.min == now.min && before.max.y == now.max.y
        {
            Rect::from_points([point2(before.max.x, now.min.y), now.max])
        } else {
            return None;
        };
        Some(added.inflate(self.half_stroke(), self.half_stroke()))
    }

    fn half_stroke(&self) -> f64 {
        self.stroke.map_or(0.0, |(_, width)| width / 2.0)
    }
}

/// The corners of a box, ending where they start.
pub(super) fn outline(Rect { min, max }: Rect) -> [Point; 5] {
    [min, point2(max.x, min.y), max, point2(min.x, max.y), min]
}
