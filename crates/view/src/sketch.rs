//! Drawings as tables: each is a list of pieces, whose points are whole numbers on a small grid.
//! Creatures and scenery are both written this way.

use strum::VariantArray;

use crate::geometry::{Point, point2};
use crate::picture::{Form, Hue, Ink, Picture};

/// The ink and the opacity of each wash.
const SHADE: (Ink, f64) = (Ink::Pupil, 0.36);
const SHINE: (Ink, f64) = (Ink::Eye, 0.34);
pub const GLOW: (Ink, f64) = (Ink::Coin, 0.5);
/// Far hills, over the sky.
pub const HAZE: (Ink, f64) = (Ink::Hill, 0.5);

/// An x and a y on a drawing's own grid, with y up.
pub type Spot = [i8; 2];

/// One shape of a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub mark: Mark,
    pub paint: Paint,
    pub spots: &'static [Spot],
}

/// What a piece makes of its spots. The numbers are on the same grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A filled shape that rounds off each spot, so four make an oval. A spot given twice is a corner.
    Blob,
    /// A filled shape with straight sides, and a rim this wide to soften its corners.
    Polygon(u8),
    /// A filled box for each two spots, which are its bottom left and its top right.
    Boxes,
    /// A filled triangle for each three.
    Triangles,
    /// A line this wide, which rounds off each spot between its ends.
    Curve(u8),
    /// A line this wide for each two spots.
    Lines(u8),
    /// A circle of this radius round each spot.
    Dots(u8),
}

impl Mark {
    /// How many spots make each of its parts, if it has separate parts.
    pub fn spots_each(self) -> Option<usize> {
        match self {
            Self::Dots(_) => Some(1),
            Self::Lines(_) | Self::Boxes => Some(2),
            Self::Triangles => Some(3),
            Self::Blob | Self::Polygon(_) | Self::Curve(_) => None,
        }
    }

    /// It reaches no further than this past its spots.
    pub fn width(self) -> u8 {
        match self {
            Self::Polygon(size) | Self::Curve(size) | Self::Lines(size) | Self::Dots(size) => size,
            Self::Blob | Self::Boxes | Self::Triangles => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The brush's own colour.
    Own,
    /// A darker tone of it.
    Dark,
    /// A wash that darkens what is under it.
    Shade,
    /// A wash that lightens what is under it.
    Shine,
    /// A wash of lamplight.
    Glow,
    Ink(Ink),
}

pub const fn piece(mark: Mark, paint: Paint, spots: &'static [Spot]) -> Piece {
    Piece { mark, paint, spots }
}

/// The mixed colours that cover much of a picture, for a format that has few colours to spend.
/// Each is an ink, another that is laid over it, and how opaque that is.
pub fn washes() -> impl Iterator<Item = (Ink, Ink, f64)> {
    let lanes = Hue::VARIANTS.iter().flat_map(|&hue| [SHADE, SHINE].map(|it| (Ink::Lane(hue), it)));
    let grounds = [Ink::Sky, Ink::Cloud, Ink::Hill, Ink::Earth].into_iter();
    let scenery = grounds.flat_map(|under| [HAZE, GLOW, SHINE].map(|wash| (under, wash)));
    lanes.chain(scenery).map(|(under, (over, opacity))| (under, over, opacity))
}

/// Paints pieces whose spots have been placed on screen.
pub struct Brush<'a> {
    pub picture: &'a mut Picture,
    pub ink: Ink,
    pub opacity: f64,
    /// Pixels to a step of the grid.
    pub step: f64,
}

impl Brush<'_> {
    pub fn paint(&mut self, mark: Mark, paint: Paint, points: Vec<Point>) {
        let (ink, strength) = match paint {
            Paint::Own => (self.ink, 1.0),
            Paint::Dark => {
                self.paint(mark, Paint::Own, points.clone());
                return self.paint(mark, Paint::Shade, points);
            }
            Paint::Shade => SHADE,
            Paint::Shine => SHINE,
            Paint::Glow => GLOW,
            Paint::Ink(ink) => (ink, 1.0),
        };
        let pixels = |steps: u8| f64::from(steps) * self.step;
        let picture = &mut *self.picture;
        let path = match mark {
            Mark::Blob => picture.path(Form::Curves, rounded_loop(&points)).fill(ink),
            Mark::Polygon(0) => picture.path(Form::Line, points).fill(ink),
            Mark::Polygon(rim) => {
                picture.line(&[&points, &points[..1]].concat()).fill(ink).stroke(ink, pixels(rim))
            }
            Mark::Boxes => {
                let corners = |ends: &[Point]| {
                    let (a, b) = (ends[0], ends[1]);
                    [a, point2(a.x, b.y), b, point2(b.x, a.y)]
                };
                let corners: Vec<_> = points.chunks(2).flat_map(corners).collect();
                picture.path(Form::Pieces(4), corners).fill(ink)
            }
            Mark::Triangles => picture.path(Form::Pieces(3), points).fill(ink),
            Mark::Curve(width) => {
                picture.path(Form::Curves, rounded_line(&points)).stroke(ink, pixels(width))
            }
            Mark::Lines(width) => picture.path(Form::Pieces(2), points).stroke(ink, pixels(width)),
            Mark::Dots(radius) => picture.path(Form::Dots(pixels(radius)), points).fill(ink),
        };
        path.opacity(strength * self.opacity);
    }
}

/// The rest of a Bézier curve that goes `from` one place `to` another, round a `corner`.
fn round(from: Point, corner: Point, to: Point) -> [Point; 3] {
    /// This much of the way to the corner makes a quarter of an oval.
    const PULL: f64 = 0.56;
    [from.lerp(corner, PULL), to.lerp(corner, PULL), to]
}

fn rounded_loop(corners: &[Point]) -> Vec<Point> {
    let count = corners.len();
    let midway = |side: usize| corners[side % count].lerp(corners[(side + 1) % count], 0.5);
    let mut curves = Vec::with_capacity(1 + 3 * count);
    curves.push(midway(0));
    for side in 1..=count {
        curves.extend(round(midway(side - 1), corners[side % count], midway(side)));
    }
    curves
}

fn rounded_line(points: &[Point]) -> Vec<Point> {
    let (mut curves, last) = (Vec::with_capacity(3 * points.len()), points.len() - 1);
    curves.push(points[0]);
    for at in 1..last {
        let to = points[at].lerp(points[at + 1], if at + 1 == last { 1.0 } else { 0.5 });
        curves.extend(round(curves[curves.len() - 1], points[at], to));
    }
    curves
}
