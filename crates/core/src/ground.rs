use crate::{Course, Floor};

/// A course in one model's units. It answers questions and imposes no landing rule.
#[derive(Clone)]
pub(crate) struct Ground {
    floors: Vec<Floor>,
}

impl Ground {
    /// Lays out `course` for a jumper whose own origin is at `origin`, in its units.
    pub fn new(course: &Course, body_height: f64, [x, y]: [f64; 2]) -> Self {
        // Whole units keep the pixel games on their grid. Tiles and metres are too large to round to.
        let grid = if body_height < 8.0 { 1024.0 } else { 1.0 };
        let units = |bodies: f64| (bodies * body_height * grid).round() / grid;
        let place = |f: &Floor| Floor {
            from: units(f.from) - x,
            to: units(f.to) - x,
            height: units(f.height) - y,
        };
        Self { floors: course.floors().iter().map(place).collect() }
    }

    /// The highest floor at or below `y` that comes within `reach` of `x`.
    pub fn under(&self, x: f64, reach: f64, y: f64) -> Option<f64> {
        self.floors
            .iter()
            .filter(|f| f.from <= x + reach && x - reach < f.to && f.height <= y)
            .map(|f| f.height)
            .reduce(f64::max)
    }

    /// Whether feet at `y` are exactly on a floor.
    pub fn supports(&self, x: f64, reach: f64, y: f64) -> bool {
        self.under(x, reach, y) == Some(y)
    }

    /// The floor that feet reached or passed in moving down from `before` to `y`.
    pub fn reached(&self, x: f64, reach: f64, before: f64, y: f64) -> Option<f64> {
        self.under(x, reach, before).filter(|&floor| y < before && y <= floor)
    }

    /// [`Self::under`] for games that count in 1/256 px with Y down and collide in whole pixels.
    /// `reach` is in pixels.
    pub fn under_subpixels(&self, x: i64, reach: i64, y: i64) -> Option<i64> {
        self.under((x >> 8) as f64, reach as f64, -(y >> 8) as f64).map(|h| -(h as i64) << 8)
    }

    /// [`Self::supports`], in the units of [`Self::under_subpixels`].
    pub fn supports_subpixels(&self, x: i64, reach: i64, y: i64) -> bool {
        self.under_subpixels(x, reach, y) == Some(y & !0xFF)
    }

    pub fn lowest(&self) -> f64 {
        self.floors.iter().map(|f| f.height).fold(f64::INFINITY, f64::min)
    }
}

/// Puts the whole pixels of `y` on `floor` and keeps its fraction, as the 8-bit games do.
pub(crate) fn snap(y: i64, floor: i64) -> i64 {
    floor + (y & 0xFF)
}
