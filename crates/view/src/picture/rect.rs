//! Points and boxes.

/// How far smoothing may carry ink past a shape's edge.
pub(super) const BLUR: f64 = 1.0;

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn centre(self) -> f64 {
        (self.left + self.right) / 2.0
    }

    /// Its outline, which ends where it starts.
    pub(super) fn corners(self) -> [Point; 5] {
        let Self { left, top, right, bottom } = self;
        [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]]
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn holds(self, [x, y]: Point) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn contains(self, other: Self) -> bool {
        self.joined(other) == self
    }

    /// The least box that holds all of `points`. With none, it is inside out and overlaps nothing.
    pub fn around(points: &[Point]) -> Self {
        let (far, near) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut bounds = Self { left: far, top: far, right: near, bottom: near };
        for &[x, y] in points {
            bounds = bounds.joined(Self { left: x, top: y, right: x, bottom: y });
        }
        bounds
    }

    /// The least box that holds both.
    pub fn joined(self, other: Self) -> Self {
        // This runs for every point of every frame, and in wasm `f64::min` is a call.
        Self {
            left: if other.left < self.left { other.left } else { self.left },
            top: if other.top < self.top { other.top } else { self.top },
            right: if other.right > self.right { other.right } else { self.right },
            bottom: if other.bottom > self.bottom { other.bottom } else { self.bottom },
        }
    }

    pub fn grown(self, margin: f64) -> Self {
        let Self { left, top, right, bottom } = self;
        Self {
            left: left - margin,
            top: top - margin,
            right: right + margin,
            bottom: bottom + margin,
        }
    }
}
