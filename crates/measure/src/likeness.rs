//! Which games a measured jump is shaped like.

use jump_core::{Buttons, Course, Evidence, Model, Params, Runner};
use serde::Serialize;
use tsify::Tsify;

use crate::minimise::minimise;
use crate::point::Point;
use crate::whole_jump::WholeJump;

/// Each game is judged by the best of these holds, in frames.
const HOLDS: [usize; 4] = [1, 6, 12, Runner::LONGEST_JUMP];

/// How near a game's arc comes to a track, once both are scaled to one height and duration.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Likeness {
    pub title: &'static str,
    /// The root mean square of the difference, as a percentage of the height.
    pub percent_off: f64,
}

/// Every real game, the likest first.
pub fn rank_games(jump: &WholeJump) -> Vec<Likeness> {
    let (take_off, duration) = (jump.take_off(), jump.duration());
    let scale = |&Point { t, y }: &Point| Point {
        t: (t - take_off) / duration,
        y: (y - jump.floor) / jump.height(),
    };
    // The games jump on level ground, so a fall below the take-off has nothing to be compared with.
    let points: Vec<_> = jump.flight.iter().map(scale).filter(|point| point.y > -0.01).collect();
    let compare = |model: &'static Model| {
        let distances = HOLDS.into_iter().map(|hold| Shape::new(model, hold).distance(&points));
        Likeness {
            title: model.title,
            percent_off: 100.0 * distances.fold(f64::INFINITY, f64::min),
        }
    };
    let games = Model::all().iter().filter(|model| model.evidence != Evidence::Tutorial);
    let mut ranked: Vec<_> = games.copied().map(compare).collect();
    ranked.sort_by(|a, b| a.percent_off.total_cmp(&b.percent_off));
    ranked
}

/// A game's arc, from 0 to 1 in both time and height.
struct Shape {
    /// One for each frame, with the floor at both ends.
    heights: Vec<f64>,
    frames: f64,
}

impl Shape {
    fn new(model: &'static Model, hold: usize) -> Self {
        let trace = Runner::new(&Params::new(model), &Course::flat()).jump(hold, Buttons::NONE);
        let apex = trace.apex();
        let air: Vec<_> = trace.frames.iter().filter(|f| f.y > 0.0).map(|f| f.y / apex).collect();
        // The landing comes part of the way through its frame.
        let last_step = match air[..] {
            [.., before, last] if before > last => (last / (before - last)).min(1.0),
            _ => 1.0,
        };
        let frames = air.len() as f64 + last_step;
        Self { heights: [0.0].into_iter().chain(air).chain([0.0]).collect(), frames }
    }

    fn height_at(&self, time: f64) -> f64 {
        let frame = time.clamp(0.0, 1.0) * self.frames;
        let index = (frame as usize).min(self.heights.len() - 2);
        let (from, to) = (self.heights[index], self.heights[index + 1]);
        from + (to - from) * (frame - index as f64)
    }

    /// Our fit only roughly knows when a differently shaped jump began and ended, and how high it
    /// went, so those are searched for.
    fn distance(&self, points: &[Point]) -> f64 {
        let (_, least) = minimise(&[0.0, 1.0, 1.0], &[0.02, 0.03, 0.02], 40, |at| {
            let (start, stretch, height) = (at[0], at[1], at[2]);
            let error =
                |point: &Point| point.y - height * self.height_at(start + point.t * stretch);
            let total: f64 = points.iter().map(|point| error(point).powi(2)).sum();
            (total / points.len() as f64).sqrt()
        });
        least
    }
}
