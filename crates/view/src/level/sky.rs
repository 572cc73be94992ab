//! The scenery behind a level. Its layers go by more slowly than the tiles, and move only with them.

use jump_scene::Scenery;

use super::camera::Camera;
use super::places::{Land, Motif, STARS, place};
use crate::geometry::{Point, Rect, Size, Vector, point2, vec2};
use crate::picture::{Ink, Picture};
use crate::poster::Poster;
use crate::sketch::{Brush, HAZE, Paint, Spot};

/// The width of a layer, in steps of its grid.
const PITCH: f64 = 240.0;
/// In a tall window, the scenery is no more than this many tiles high.
const TALLEST: f64 = 14.0;

pub fn draw(picture: &mut Picture, scenery: Scenery, camera: &Camera) {
    let height = camera.window.height().min(TALLEST * camera.tile);
    layers(picture, scenery, camera.window, height, camera.corner.x * camera.tile);
}

/// The scenery by itself, to go behind a level's map.
pub fn backdrop(scenery: Scenery, size: Size) -> Poster {
    let mut picture = Picture::default();
    layers(&mut picture, scenery, Rect::from_size(size), size.height, 0.0);
    Poster { size, parts: vec![(picture, Vector::zero())] }
}

/// `height` is the scenery's, and `scrolled` is how far the tiles have gone by, both in pixels.
fn layers(picture: &mut Picture, scenery: Scenery, window: Rect, height: f64, scrolled: f64) {
    let (place, step) = (place(scenery), height / 100.0);
    picture.rect(window).fill(Ink::Sky);
    let brush = Brush { picture, ink: Ink::Hill, opacity: 1.0, step: step / 4.0 };
    let mut layer = Layer { brush, window, step, origins: Vec::new() };

    let under_the_top = window.min.y + height;
    if place.is_outdoors {
        layer.repeat(0.0, under_the_top);
        layer.motif(STARS);
    }
    layer.origins = vec![window.min + vec2(0.68 * window.width(), 0.25 * height)];
    layer.motif(place.orb);
    layer.repeat(0.15 * scrolled, window.max.y);
    layer.land(place.far, HAZE.1);
    layer.repeat(0.25 * scrolled, under_the_top);
    layer.motif(place.air);
    layer.repeat(0.45 * scrolled, window.max.y);
    layer.land(place.near, 1.0);
}

struct Layer<'a> {
    brush: Brush<'a>,
    window: Rect,
    /// Pixels to a step of the grid.
    step: f64,
    /// Where the grid's origin is, for each time that it is drawn.
    origins: Vec<Point>,
}

impl Layer<'_> {
    /// Covers the window, with a margin in which a rolling skyline can come to its ends.
    fn repeat(&mut self, scrolled: f64, y: f64) {
        let pitch = PITCH * self.step;
        let first = self.window.min.x - scrolled.rem_euclid(pitch) - pitch / 2.0;
        let count = (self.window.width() / pitch) as u32 + 4;
        self.origins = (0..count).map(|nth| point2(first + f64::from(nth) * pitch, y)).collect();
    }

    fn placed(&self, origin: Point, spots: &[Spot]) -> Vec<Point> {
        spots.iter().map(|&[x, y]| origin + vec2(x.into(), -f64::from(y)) * self.step).collect()
    }

    fn land(&mut self, Land { skyline, features }: &Land, opacity: f64) {
        /// A curve depends on this many of its corners beyond each edge of the window.
        const BEYOND: usize = 3;
        let each = self.origins.iter().map(|&origin| self.placed(origin, skyline.spots));
        let all: Vec<_> = each.flatten().collect();
        let first = all.iter().position(|corner| corner.x >= self.window.min.x).unwrap_or(0);
        let last = all.iter().rposition(|corner| corner.x <= self.window.max.x).unwrap_or(0);
        let mut outline =
            all[first.saturating_sub(BEYOND)..all.len().min(last + 1 + BEYOND)].to_vec();
        let [right, left] = [outline[outline.len() - 1], outline[0]]
            .map(|end| point2(end.x, self.window.max.y + 1.0));
        outline.extend([right, right, left, left]);
        self.brush.opacity = opacity;
        self.brush.paint(skyline.mark, skyline.paint, outline);
        for piece in *features {
            self.brush.opacity = if piece.paint == Paint::Own { opacity } else { 1.0 };
            self.motif(std::slice::from_ref(piece));
        }
        self.brush.opacity = 1.0;
    }

    /// Leaves out what is not in view, and paints all that it can of a piece as one shape.
    fn motif(&mut self, motif: Motif) {
        for piece in motif {
            let margin = self.brush.step * f64::from(piece.mark.width());
            let view = self.window.inflate(margin, margin);
            let mut together = Vec::new();
            for index in 0..self.origins.len() {
                let points = self.placed(self.origins[index], piece.spots);
                let each = piece.mark.spots_each();
                for part in points.chunks(each.unwrap_or(points.len())) {
                    if !Rect::from_points(part).intersects(&view) {
                        continue;
                    }
                    match each {
                        Some(_) => together.extend(part),
                        None => self.brush.paint(piece.mark, piece.paint, part.into()),
                    }
                }
            }
            if !together.is_empty() {
                self.brush.paint(piece.mark, piece.paint, together);
            }
        }
    }
}
