//! Finds the jumper's size: the square that is best filled by one thing, which is unlike its
//! surroundings and later moves away.

use jump_core::Error;

use super::backdrop::{Backdrop, novelty};
use super::colours::{Belonging, Palette};
use super::picture::{Picture, Square, grid, moved, pixel};
use super::tracker::Target;

/// The jumper has left once its place has looked different for this many seconds.
const LEAVING: f64 = 0.25;
/// One that has not left in this many seconds is sized by its colours alone.
const LONGEST_WAIT: f64 = 10.0;
/// A square with less than this share of it filled holds no jumper.
const LEAST_FILL: f32 = 0.15;
/// The square is this much wider than what fills it, so that it holds the outline.
const MARGIN: f64 = 1.2;

pub struct Scout {
    first: Backdrop,
    target: Target,
    /// The latest picture in which the jumper's place looked different, and the scenery's shift.
    vacated: Option<(Picture, [i32; 2])>,
    waited: f64,
    away_for: f64,
}

impl Scout {
    pub fn new(picture: Picture, target: Target) -> Result<Self, Error> {
        target.check(&picture, "x and y")?;
        let first = Backdrop::around(picture, Square { centre: target.centre, size: 0.0 });
        Ok(Self { first, target, vacated: None, waited: 0.0, away_for: 0.0 })
    }

    /// Looks at the next picture, `seconds` after the last. Returns whether it wants another.
    pub fn see(&mut self, picture: Picture, seconds: f64) -> bool {
        self.first.line_up_with(&picture);
        let later = (picture, self.first.shift());
        let middle = grid(3, 1).map(|offset| moved(pixel(self.target.centre), offset));
        let changed = middle.filter(|&pixel| self.has_changed(&later, pixel)).count();
        self.waited += seconds;
        if changed >= 20 {
            (self.vacated, self.away_for) = (Some(later), self.away_for + seconds);
        } else {
            self.away_for = 0.0;
        }
        self.away_for < LEAVING && self.waited < LONGEST_WAIT
    }

    fn has_changed(&self, (later, shift): &(Picture, [i32; 2]), pixel: [i32; 2]) -> bool {
        let there = |offset| later.get(moved(moved(pixel, *shift), offset));
        let change = self.first.picture().get(pixel).and_then(|colour| novelty(colour, there));
        change.is_none_or(|change| change > 0.5)
    }

    /// The first picture, the square to follow in it, and the jumper's colours.
    pub(super) fn finish(mut self) -> Result<(Picture, Square, Palette), Error> {
        if !self.is_movement_telling() {
            self.vacated = None;
        }
        let size = match self.vacated {
            // A jumper in the scenery's own colours is told by its movement alone.
            Some(_) => self.best_size(0.35).or_else(|| self.best_size(0.0)),
            None => self.best_size(0.5),
        };
        let size = size.or(self.target.size).ok_or_else(|| {
            Error::new(
                "x and y",
                "there is nothing to follow there. Mark the middle of the jumper.",
            )
        })?;
        let palette = self.palette((size / 2.0) as i32);
        Ok((self.first.into_picture(), Square { centre: self.target.centre, size }, palette))
    }

    /// Pixels count if their colours have at least `least_belonging`.
    fn best_size(&self, least_belonging: f32) -> Option<f64> {
        let size = self.first.picture().size;
        let largest = f64::from(size[0].min(size[1]) / 4).max(5.0);
        let halves = std::iter::successors(Some(5.0), |half| Some(half * 1.18));
        let (mut best, mut best_score, mut best_fill) = (None, 0.0, 0.0);
        for half in halves.take_while(|&half| half <= largest) {
            let (fill, size) = (self.fill(half as i32, least_belonging), 2.0 * half * MARGIN);
            // A larger square is favoured, so that a whole figure is taken and not just its shirt.
            let score = fill * half as f32 * self.favour(size);
            if score > best_score && fill > LEAST_FILL {
                (best, best_score, best_fill) = (Some(size.round()), score, fill);
            } else if self.vacated.is_none() && best_fill > 0.3 && score < 0.75 * best_score {
                // A larger thing may well be scenery that the jumper stands in front of.
                break;
            }
        }
        best
    }

    /// The colours that set a square apart from its surroundings, as far as they are those that left it.
    fn palette(&self, half: i32) -> Palette {
        let (picture, centre) = (self.first.picture(), pixel(self.target.centre));
        let mut palette = Palette::within(picture, centre, half);
        if let Some(later) = &self.vacated {
            let square = grid(half, (half / 16).max(1)).map(|offset| moved(centre, offset));
            let left = square.filter(|&pixel| self.has_changed(later, pixel));
            palette.keep_near(&Palette::of(left.filter_map(|pixel| picture.get(pixel))));
        }
        palette
    }

    /// Whether most of the picture stayed as it was while the jumper left.
    fn is_movement_telling(&self) -> bool {
        let Some(later) = &self.vacated else { return false };
        let size = self.first.picture().size;
        let places = grid(10, 1).map(|at| [0, 1].map(|axis| (at[axis] + 11) * size[axis] / 22));
        places.filter(|&pixel| self.has_changed(later, pixel)).count() < 21 * 21 / 4
    }

    /// The reader's guess settles a close contest.
    fn favour(&self, size: f64) -> f32 {
        let nearness = |guess: f64| (-4.0 * (size / guess).ln().powi(2)).exp() as f32;
        1.0 + 0.4 * self.target.size.map_or(0.0, nearness)
    }

    /// The share of a square that is taken by the one thing at its middle.
    fn fill(&self, half: i32, least_belonging: f32) -> f32 {
        let (picture, centre) = (self.first.picture(), pixel(self.target.centre));
        let own = self.palette(half);
        let belonging = Belonging::new(picture, &own, &Palette::around(picture, centre, half));
        let is_its = |pixel| {
            belonging.look(pixel).is_some_and(|look| look[3] > least_belonging)
                && self.vacated.as_ref().is_none_or(|later| self.has_changed(later, pixel))
        };
        let step = (half / 20).max(1);
        let count = half / step;
        let mut untaken: Vec<_> =
            grid(half, step).map(|offset| is_its(moved(centre, offset))).collect();
        let mut edge: Vec<_> = grid((count / 4).max(1), 1).collect();
        let mut taken = 0;
        while let Some([x, y]) = edge.pop() {
            let index = ((y + count) * (2 * count + 1) + x + count) as usize;
            if x.abs().max(y.abs()) <= count && std::mem::take(&mut untaken[index]) {
                taken += 1;
                edge.extend(grid(1, 1).map(|offset| moved([x, y], offset)));
            }
        }
        taken as f32 / untaken.len() as f32
    }
}
