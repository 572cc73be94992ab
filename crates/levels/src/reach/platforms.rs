//! The places in a level where something could stand.

use jump_core::{Level, Tile};
use serde::Serialize;
use tsify::Tsify;

/// An unbroken stretch of floor. Its `row` is the one above the floor, where the feet are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Platform {
    pub row: usize,
    pub first: usize,
    pub last: usize,
}

pub struct Platforms {
    /// From left to right.
    pub all: Vec<Platform>,
    width: usize,
    /// The index of the platform at each tile, row by row.
    owners: Vec<Option<usize>>,
}

impl Platforms {
    pub fn of(level: &Level) -> Self {
        let (width, mut all) = (level.width(), Vec::new());
        for row in 0..level.height() {
            let is_footing = |&column: &usize| {
                let [here, below] = [row, row + 1].map(|row| level.tile(column as i64, row as i64));
                matches!(below, Tile::Solid | Tile::Platform)
                    && !matches!(here, Tile::Solid | Tile::Hazard)
            };
            let columns: Vec<_> = (0..width).filter(is_footing).collect();
            let stretches = columns.chunk_by(|left, right| left + 1 == *right);
            all.extend(stretches.map(|it| Platform { row, first: it[0], last: it[it.len() - 1] }));
        }
        all.sort_by_key(|platform| (platform.first, platform.row));
        let mut owners = vec![None; width * level.height()];
        for (index, &Platform { row, first, last }) in all.iter().enumerate() {
            owners[row * width + first..=row * width + last].fill(Some(index));
        }
        Self { all, width, owners }
    }

    /// The platform and the column under feet that are at `[x, y]`, which may overhang its end.
    pub fn under(&self, [x, y]: [f64; 2], half_width: f64) -> Option<(usize, usize)> {
        let row = (y.round() as usize).checked_sub(1)?;
        [x, x - half_width, x + half_width].into_iter().find_map(|x| {
            let column = (x as usize).min(self.width - 1);
            Some((self.owners.get(row * self.width + column).copied()??, column))
        })
    }
}

impl Platform {
    /// How many tiles of air lie between `x` and its nearer end.
    pub fn distance_from(self, x: f64) -> f64 {
        (self.first as f64 - x).max(x - self.last as f64 - 1.0).max(0.0)
    }
}
