//! The places in a level where a hero can stand, and its goals.

use jump_core::{Level, Tile};

/// An unbroken stretch of floor, in tiles from the level's top left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ledge {
    pub left: f64,
    pub right: f64,
    pub y: f64,
    /// The foot of a flag pole, which is to be touched and not stood on.
    pub is_flag: bool,
}

impl Ledge {
    /// Whether feet at this place are on it, however much they overhang.
    pub fn holds(&self, [x, y]: [f64; 2]) -> bool {
        !self.is_flag
            && (y - self.y).abs() < 0.4
            && (self.left - 0.7..self.right + 0.7).contains(&x)
    }

    /// The point nearest `x` that is comfortably far from both ends.
    pub fn spot_near(&self, x: f64) -> f64 {
        let margin = ((self.right - self.left) / 2.0).min(2.0);
        x.clamp(self.left + margin, self.right - margin)
    }
}

pub fn ledges(level: &Level) -> Vec<Ledge> {
    stretches(level, |column, row| {
        matches!(level.tile(column, row + 1), Tile::Solid | Tile::Platform)
            && !matches!(level.tile(column, row), Tile::Solid | Tile::Hazard)
    })
}

/// The foot of each flag pole.
pub fn flags(level: &Level) -> Vec<Ledge> {
    let feet = stretches(level, |column, row| {
        level.tile(column, row) == Tile::Goal && level.tile(column, row + 1) != Tile::Goal
    });
    feet.into_iter().map(|foot| Ledge { is_flag: true, ..foot }).collect()
}

fn stretches(level: &Level, wanted: impl Fn(i64, i64) -> bool) -> Vec<Ledge> {
    let in_row = |row: i64| {
        let columns: Vec<_> = (0..level.width() as i64).filter(|&at| wanted(at, row)).collect();
        let ledge = |run: &[i64]| {
            let left = run[0] as f64;
            Ledge { left, right: left + run.len() as f64, y: (row + 1) as f64, is_flag: false }
        };
        columns.chunk_by(|a, b| a + 1 == *b).map(ledge).collect::<Vec<_>>()
    };
    (-1..level.height() as i64).flat_map(in_row).collect()
}
