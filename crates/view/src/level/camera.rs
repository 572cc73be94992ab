//! Which part of a level a window shows.
//!
//! The camera is at a weighted mean of where it has wanted to be over the last few frames. That
//! can't jerk, whatever the hero does, and it needs no memory of its own.

use std::ops::RangeInclusive;

use jump_core::Level;
use jump_play::{Jumper, Moment, Run, Sample};

use crate::picture::{Point, Rect};

/// A window shows this many rows if it can, and never fewer columns.
const ROWS: RangeInclusive<usize> = 9..=14;
const FEWEST_COLUMNS: f64 = 14.0;
/// How far ahead of the hero it looks, as a share of the window's width.
const LOOK_AHEAD: f64 = 0.1;

pub struct Camera {
    pub window: Rect,
    /// Pixels to a tile.
    pub tile: f64,
    /// The column and row at the window's top left.
    pub corner: Point,
    /// The column and row that a jumper's feet start at.
    start: Point,
}

impl Camera {
    pub fn new(level: &Level, hero: &Jumper, moment: Moment, window: Rect) -> Self {
        let rows = level.height().clamp(*ROWS.start(), *ROWS.end()) as f64;
        let tile = (window.height() / rows).min(window.width() / FEWEST_COLUMNS).max(4.0);
        let [across, down] = [window.width() / tile, window.height() / tile];
        let start = [level.start()[0] as f64 + 0.5, level.start()[1] as f64 + 1.0];
        let spare = [level.width() as f64 - across, level.height() as f64 - down];

        let wanted = |sample: &Sample| {
            // The mean is half the memory behind, so it aims at where the hero will be by then.
            let [dx, dy] = [sample.frame.vx, sample.frame.vy].map(|speed| hero.spans(speed));
            let lag = Run::MEMORY as f64 / 2.0;
            let x = sample.at[0] + lag * dx + LOOK_AHEAD * across * sample.facing;
            let y = sample.at[1] + lag * dy.min(0.0) / 2.0;
            // A small level stands in the middle of the window, and on its bottom edge.
            let left = (start[0] + x - 0.5 * across).min(spare[0]).max(spare[0].min(0.0) / 2.0);
            [left, (start[1] - y - 0.6 * down).max(spare[1].min(-2.0)).min(spare[1])]
        };
        let (history, now) = (hero.history(moment), hero.sample(moment));
        let (mut sum, mut total) = ([0.0; 2], 0.0);
        for age in 0..Run::MEMORY {
            let sample = history.iter().nth_back(age).or(history.first()).unwrap_or(&now);
            let share = (age as f64 + moment.blend) / Run::MEMORY as f64;
            let (weight, [left, top]) = (share * (1.0 - share), wanted(sample));
            (sum, total) = ([sum[0] + weight * left, sum[1] + weight * top], total + weight);
        }
        Self { window, tile, corner: sum.map(|sum| sum / total), start }
    }

    /// A camera that keeps pace with a hero who only goes right, and stands on the level's bottom
    /// edge. It shows at least so many columns and rows.
    pub fn abreast(level: &Level, [columns, rows]: Point, hero: &Sample, window: Rect) -> Self {
        let tile = (window.height() / rows).min(window.width() / columns).max(4.0);
        let start = [level.start()[0] as f64 + 0.5, level.start()[1] as f64 + 1.0];
        let behind = 0.15 * columns + 0.4 * (window.width() / tile - columns);
        let top = level.height() as f64 - window.height() / tile;
        Self { window, tile, corner: [start[0] + hero.at[0] - behind, top], start }
    }

    /// Where a column and row are on the stage.
    pub fn place(&self, [column, row]: Point) -> Point {
        let [x, y] = [column - self.corner[0], row - self.corner[1]];
        [self.window.left + x * self.tile, self.window.top + y * self.tile]
    }

    /// Where a jumper's place, measured from the start with y up, is on the stage.
    pub fn place_feet(&self, [x, y]: Point) -> Point {
        self.place([self.start[0] + x, self.start[1] - y])
    }

    /// The columns and the rows in view.
    pub fn tiles_in_view(&self) -> [RangeInclusive<i64>; 2] {
        let range =
            |from: f64, pixels: f64| from.floor() as i64..=(from + pixels / self.tile) as i64;
        [range(self.corner[0], self.window.width()), range(self.corner[1], self.window.height())]
    }
}
