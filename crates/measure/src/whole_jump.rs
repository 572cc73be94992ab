//! Fits a whole jump: one gravity up, another down, and perhaps a terminal speed.

use jump_core::Error;

use crate::fit::Fit;
use crate::least_squares::{least_squares, sum_of_squares};
use crate::minimise::minimise;
use crate::point::{Point, thinned};

/// Points within this share of the lowest, on either side, are taken to be on the ground.
const GROUND: f64 = 0.04;
/// How much a terminal speed must improve the fit, as an F statistic, to be believed.
const SIGNIFICANT: f64 = 12.0;

/// A jump from take-off to landing. Its gravities and terminal speed are downward.
#[derive(Clone, Debug, PartialEq)]
pub struct WholeJump {
    pub apex: Point,
    /// The height that it left from.
    pub floor: f64,
    pub rise_gravity: f64,
    pub fall_gravity: f64,
    pub terminal_speed: Option<f64>,
    /// The points that were in the air.
    pub flight: Vec<Point>,
}

impl WholeJump {
    /// Fits the jump around the highest of `points`, ignoring any standing on either side.
    pub fn fit(points: &[Point]) -> Result<Self, Error> {
        Self::find(&thinned(points)).ok_or_else(|| {
            let problem = "no whole jump was found. Choose a range with three points or more \
                           each side of one apex, and flip y if it grows downward.";
            Error::new("track", problem)
        })
    }

    fn find(points: &[Point]) -> Option<Self> {
        let (top, &peak) = points.iter().enumerate().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?;
        let rising = count_airborne(peak, points[..top].iter().rev());
        let falling = count_airborne(peak, points[top + 1..].iter());
        if rising.min(falling) < 2 {
            return None;
        }
        let flight = Flight { points: &points[top - rising..=top + falling], peak };
        let timing = flight.best_timing();
        let ([height, up, down], _) = flight.solve(timing)?;
        let floor = floor(&points[..top - rising])?;
        let length = flight.length();
        (up.min(down) > 0.0 && floor < height).then(|| Self {
            apex: Point { t: peak.t + timing.apex * length, y: height },
            floor,
            rise_gravity: up / length / length,
            fall_gravity: down / length / length,
            terminal_speed: timing.to_terminal.map(|time| down * time / length),
            flight: flight.points.into(),
        })
    }

    pub fn height(&self) -> f64 {
        self.apex.y - self.floor
    }

    pub fn rise_time(&self) -> f64 {
        (2.0 * self.height() / self.rise_gravity).sqrt()
    }

    /// The time from leaving the floor until it is reached again.
    pub fn duration(&self) -> f64 {
        let free_fall = (2.0 * self.height() / self.fall_gravity).sqrt();
        let speeding = self.time_to_terminal().map_or(free_fall, |time| time.min(free_fall));
        self.rise_time() + self.height() / (self.fall_gravity * speeding) + speeding / 2.0
    }

    pub fn height_at(&self, time: f64) -> f64 {
        let [up, down] = drops(time - self.apex.t, self.time_to_terminal());
        self.apex.y - up * self.rise_gravity - down * self.fall_gravity
    }

    /// The most that it misses any of `points` by, from its own take-off to its landing.
    pub fn worst_miss(&self, points: &[Point]) -> f64 {
        let take_off = self.apex.t - self.rise_time();
        let times = take_off..=take_off + self.duration();
        let during = points.iter().filter(|point| times.contains(&point.t)).chain(&self.flight);
        during.map(|point| (point.y - self.height_at(point.t)).abs()).fold(0.0, f64::max)
    }

    /// The rise's figures, and the residuals of [`Self::flight`].
    pub fn to_fit(&self) -> Fit {
        Fit {
            acceleration: -self.rise_gravity,
            launch_speed: self.rise_gravity * self.rise_time(),
            terminal_speed: self.terminal_speed.map(|speed| -speed),
            residuals: self.flight.iter().map(|point| point.y - self.height_at(point.t)).collect(),
        }
    }

    fn time_to_terminal(&self) -> Option<f64> {
        self.terminal_speed.map(|speed| speed / self.fall_gravity)
    }
}

/// How far below the apex a gravity of 1 on each side puts it, `time` after the apex.
fn drops(time: f64, time_to_terminal: Option<f64>) -> [f64; 2] {
    let (rising, falling) = (time.min(0.0), time.max(0.0));
    let speeding = time_to_terminal.map_or(falling, |time| time.min(falling));
    [rising.powi(2) / 2.0, speeding * (falling - speeding / 2.0)]
}

/// How many points of `side`, which leads away from `peak`, come before the ground.
fn count_airborne<'a>(peak: Point, side: impl Iterator<Item = &'a Point> + Clone) -> usize {
    let lowest = side.clone().map(|point| point.y).fold(peak.y, f64::min);
    side.take_while(|point| point.y > lowest + GROUND * (peak.y - lowest)).count()
}

/// The median height of the last few points before take-off.
fn floor(before: &[Point]) -> Option<f64> {
    let mut heights: Vec<_> = before.iter().rev().take(9).map(|point| point.y).collect();
    heights.sort_by(f64::total_cmp);
    heights.get(heights.len().saturating_sub(1) / 2).copied()
}

/// The points in the air, and the highest of them.
struct Flight<'a> {
    points: &'a [Point],
    peak: Point,
}

/// The unknowns that have to be searched for, as shares of the flight's length.
#[derive(Clone, Copy)]
struct Timing {
    /// From the highest point to the true apex.
    apex: f64,
    /// From the apex to the terminal speed.
    to_terminal: Option<f64>,
}

impl Flight<'_> {
    fn length(&self) -> f64 {
        self.points[self.points.len() - 1].t - self.points[0].t
    }

    /// The apex's height and the two gravities, which are linear once the timing is given.
    fn solve(&self, timing: Timing) -> Option<([f64; 3], Vec<f64>)> {
        let length = self.length();
        least_squares(self.points, |t| {
            let [up, down] = drops((t - self.peak.t) / length - timing.apex, timing.to_terminal);
            [1.0, -up, -down]
        })
    }

    fn cost(&self, timing: Timing) -> f64 {
        self.solve(timing).map_or(f64::INFINITY, |(_, residuals)| sum_of_squares(&residuals))
    }

    fn best_timing(&self) -> Timing {
        let free = |at: &[f64]| Timing { apex: at[0], to_terminal: None };
        let capped = |at: &[f64]| Timing { apex: at[0], to_terminal: Some(at[1].abs()) };
        let (best_free, free_cost) = minimise(&[0.0], &[0.03], 40, |at| self.cost(free(at)));
        let [early, late] = [0.1, 0.25].map(|start| {
            minimise(&[best_free[0], start], &[0.02, 0.05], 70, |at| self.cost(capped(at)))
        });
        let (best_capped, capped_cost) = if late.1 < early.1 { late } else { early };

        let freedom = self.points.len() as f64 - 5.0;
        let is_exact = free_cost < 1e-12 * (self.peak.y - self.points[0].y).powi(2);
        let is_significant =
            freedom > 1.0 && (free_cost - capped_cost) * freedom > SIGNIFICANT * capped_cost;
        if is_significant && !is_exact { capped(&best_capped) } else { free(&best_free) }
    }
}
