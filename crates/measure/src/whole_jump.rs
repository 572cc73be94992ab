//! Fits a whole jump: one gravity up, another down, and perhaps a terminal speed.

use jump_core::Error;

use crate::fit::Fit;
use crate::flight::{Flight, Flights};
use crate::least_squares::{least_squares, sum_of_squares};
use crate::minimise::minimise;
use crate::point::{Point, thinned};

/// A point within this share of a rise or fall from its foot may be on the ground.
const GROUND: f64 = 0.04;
/// How much a terminal speed must improve the fit, as an F statistic, to be believed.
const SIGNIFICANT: f64 = 12.0;

/// A jump from take-off to landing. Its gravities and terminal speed are downward.
#[derive(Clone, Debug, PartialEq)]
pub struct WholeJump {
    pub apex: Point,
    /// The height that it left from.
    pub floor: f64,
    /// The height that it came down to.
    pub landing: f64,
    pub rise_gravity: f64,
    pub fall_gravity: f64,
    pub terminal_speed: Option<f64>,
    /// The points that were in the air.
    pub flight: Vec<Point>,
}

impl WholeJump {
    /// Fits the highest jump in `points`, ignoring any standing or walking on either side.
    pub fn fit(points: &[Point]) -> Result<Self, Error> {
        let flights = Flights::find(points);
        let flight = flights.best_in(&(0..points.len())).filter(|_| !flights.is_upside_down);
        flight.and_then(|flight| Self::of(points, flight)).ok_or_else(Self::not_found)
    }

    pub(crate) fn not_found() -> Error {
        let problem = "no whole jump was found. Choose a range with three points or more \
                       each side of one apex, and flip y if it grows downward.";
        Error::new("track", problem)
    }

    /// Fits one of the flights of `track`, if that has a rise and a fall.
    pub(crate) fn of(track: &[Point], flight: &Flight) -> Option<Self> {
        let (floor, landing) = (flight.floor, flight.landing);
        let points = &thinned(clear_of_ground(&track[flight.part.clone()], floor, landing));
        let (top, &peak) = points.iter().enumerate().max_by(|a, b| a.1.y.total_cmp(&b.1.y))?;
        if !flight.is_arc || top.min(points.len() - 1 - top) < 2 {
            return None;
        }
        let flight = Arc { points, peak };
        let timing = flight.best_timing();
        let ([height, up, down], _) = flight.solve(timing)?;
        let length = flight.length();
        (up.min(down) > 0.0 && floor.max(landing) < height).then(|| Self {
            apex: Point { t: peak.t + timing.apex * length, y: height },
            floor,
            landing,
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

    pub fn take_off(&self) -> f64 {
        self.apex.t - self.rise_time()
    }

    pub fn landing_time(&self) -> f64 {
        self.apex.t + self.time_to_fall(self.apex.y - self.landing)
    }

    /// How long it would be in the air on level ground.
    pub fn duration(&self) -> f64 {
        self.rise_time() + self.time_to_fall(self.height())
    }

    fn time_to_fall(&self, depth: f64) -> f64 {
        let free_fall = (2.0 * depth / self.fall_gravity).sqrt();
        let speeding = self.time_to_terminal().map_or(free_fall, |time| time.min(free_fall));
        depth / (self.fall_gravity * speeding) + speeding / 2.0
    }

    pub fn height_at(&self, time: f64) -> f64 {
        let [up, down] = drops(time - self.apex.t, self.time_to_terminal());
        self.apex.y - up * self.rise_gravity - down * self.fall_gravity
    }

    /// The most that it misses any of `points` by, from its own take-off to its landing.
    pub fn worst_miss(&self, points: &[Point]) -> f64 {
        let times = self.take_off()..=self.landing_time();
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

/// `points`, less a first or last that may be on the ground, where it would pass for a terminal speed.
fn clear_of_ground(points: &[Point], floor: f64, landing: f64) -> &[Point] {
    let [first, .., last] = points else { return points };
    let top = (0..points.len()).max_by(|&a, &b| points[a].y.total_cmp(&points[b].y)).unwrap_or(0);
    let is_down = |point: &Point, ground: f64| point.y - ground < GROUND * (points[top].y - ground);
    let start = usize::from(top > 2 && is_down(first, floor));
    &points[start..points.len() - usize::from(top + 3 < points.len() && is_down(last, landing))]
}

/// How far below the apex a gravity of 1 on each side puts it, `time` after the apex.
fn drops(time: f64, time_to_terminal: Option<f64>) -> [f64; 2] {
    let (rising, falling) = (time.min(0.0), time.max(0.0));
    let speeding = time_to_terminal.map_or(falling, |time| time.min(falling));
    [rising.powi(2) / 2.0, speeding * (falling - speeding / 2.0)]
}

/// The points in the air, and the highest of them.
struct Arc<'a> {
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

impl Arc<'_> {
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
