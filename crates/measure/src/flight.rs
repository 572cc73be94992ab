//! Finds the flights in a track that may also have standing, walking and noise in it.
//!
//! No shape is assumed but this: going away from its apex, in either direction of time, a flight
//! never slows down. Where the track does, it has met the ground.

use std::ops::Range;

use crate::fit::Fit;
use crate::least_squares::sum_of_squares;
use crate::point::{Point, height_span, median, noise};

/// A rise or fall is real if it is this many times the noise.
const REAL: f64 = 8.0;
/// Points within this share of a jump's height from its apex are its top.
const TOP: f64 = 0.04;
/// A top that takes more than this share of the time is a platform. A parabola's takes a fifth.
const PLATFORM: f64 = 0.55;
/// A hop of less than this share of the highest flight is only the bob of a walk.
const BOB: f64 = 0.2;
const FEWEST_POINTS: usize = 4;

/// A stretch of a track that is in the air.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// Indices of the track's points.
    pub part: Range<usize>,
    /// The heights that it left from and came to.
    pub floor: f64,
    pub landing: f64,
    /// Whether it both rises and falls, unlike a drop from a ledge.
    pub is_arc: bool,
    /// How far an arc rises, or how far anything else goes.
    height: f64,
}

/// Every flight of a track, in order of time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flights {
    pub all: Vec<Flight>,
    /// Whether y grows downward. The flights' heights are then those of the flipped track.
    pub is_upside_down: bool,
}

impl Flights {
    pub fn find(points: &[Point]) -> Self {
        let flipped: Vec<_> = points.iter().map(|&Point { t, y }| Point { t, y: -y }).collect();
        let noise = noise(points);
        let [upright, other] = [points, &flipped].map(|points| Finder { points, noise });
        let (all, others) = (upright.flights(), other.flights());
        // A crouch is like a flight upside down, so a clean arc settles it however small it is.
        let is_upside_down = !all.iter().any(|flight| upright.is_clean_arc(flight))
            && other.weight(&others) > 1.5 * upright.weight(&all);
        Self { all: if is_upside_down { others } else { all }, is_upside_down }
    }

    /// The one to measure among those that `part` touches: the highest, or the first that is about
    /// as high. Arcs come before drops, and those mostly within `part` before the rest.
    pub fn best_in(&self, part: &Range<usize>) -> Option<&Flight> {
        let shared = |flight: &Flight| {
            (flight.part.start.max(part.start)..flight.part.end.min(part.end)).len()
        };
        let most = self.all.iter().map(shared).max().filter(|&most| most > 0)?;
        let is_within = |it: &&Flight| shared(it) == most || 2 * shared(it) > it.part.len();
        let has_arc = self.all.iter().filter(is_within).any(|flight| flight.is_arc);
        let rivals = || self.all.iter().filter(is_within).filter(|it| it.is_arc == has_arc);
        let highest = rivals().map(|flight| flight.height).fold(0.0, f64::max);
        rivals().find(|flight| flight.height >= 0.9 * highest)
    }
}

struct Finder<'a> {
    points: &'a [Point],
    noise: f64,
}

/// One side of a peak.
#[derive(Clone, Copy)]
struct Side {
    /// The last point of the top.
    shoulder: usize,
    /// The last point that is surely in the air.
    end: usize,
    ground: f64,
}

impl Finder<'_> {
    fn flights(&self) -> Vec<Flight> {
        let mut flights: Vec<_> =
            self.peaks().into_iter().flat_map(|peak| self.flights_at(peak)).collect();
        let highest = flights.iter().map(|flight| flight.height).fold(0.0, f64::max);
        flights.retain(|flight| flight.height >= BOB * highest);
        let best = flights.iter().max_by(|a, b| a.height.total_cmp(&b.height));
        self.as_one_parabola(best).map_or(flights, |whole| vec![whole])
    }

    /// The whole track, if a parabola fits all of it as well as it fits its `best` flight alone.
    fn as_one_parabola(&self, best: Option<&Flight>) -> Option<Flight> {
        let whole = 0..self.points.len();
        let fit = Fit::parabola(self.points).ok()?;
        let part = best.map_or(whole.clone(), |flight| flight.part.clone());
        let alone = best.and_then(|_| self.fit(&part)).map_or(0.0, |fit| scatter(&fit.residuals));
        let allowed = 1.5 * alone.max(self.noise) + 1e-4 * height_span(self.points);
        let fits = fit.rms() <= allowed && scatter(&fit.residuals[part]) <= 1.2 * allowed;
        let (floor, landing) = best.map_or_else(
            || (self.points[0].y, self.points[whole.end - 1].y),
            |flight| (flight.floor, flight.landing),
        );
        self.flight(whole, floor, landing).filter(|_| fits)
    }

    /// Each peak, with the lowest points between it and its neighbours: `[before, peak, after]`.
    fn peaks(&self) -> Vec<[usize; 3]> {
        let y = |index: usize| self.points[index].y;
        let step = (REAL * self.noise).max(0.01 * height_span(self.points));
        let (mut peaks, mut before, mut peak, mut after) = (Vec::new(), 0, 0, 0);
        for index in 1..self.points.len() {
            let has_fallen = y(peak) - y(after) > step;
            if has_fallen && y(index) - y(after) > step {
                peaks.push([before, peak, after]);
                (before, peak, after) = (after, index, index);
            } else if y(index) > y(peak) {
                before = if y(after) < y(before) { after } else { before };
                (peak, after) = (index, index);
            } else if y(index) <= y(after) {
                after = index;
            }
        }
        peaks.extend((!self.points.is_empty()).then_some([before, peak, after]));
        peaks
    }

    fn flights_at(&self, [before, peak, after]: [usize; 3]) -> Vec<Flight> {
        let depths = [before, after].map(|low| self.points[peak].y - self.points[low].y);
        let (less, more) = (depths[0].min(depths[1]), depths[0].max(depths[1]));
        let top = (TOP * less.max(0.25 * more)).max(6.0 * self.noise);
        // Standing goes on beyond the lowest point, which noise may put anywhere in it.
        let last = self.points.len() - 1;
        let rise = self.side((before.saturating_sub(4)..=peak).rev().collect(), top);
        let fall = self.side((peak..=last.min(after + 4)).collect(), top);
        let time = |from: usize, to: usize| self.points[to].t - self.points[from].t;
        if let (Some(rise), Some(fall)) = (rise, fall)
            && time(rise.shoulder, fall.shoulder) <= PLATFORM * time(rise.end, fall.end)
        {
            let part = self.grown(rise.end..fall.end + 1);
            return Vec::from_iter(self.flight(part, rise.ground, fall.ground));
        }
        let up = rise.and_then(|rise| {
            let apex = self.apex_of(rise.end..rise.shoulder)?;
            let end = self.points.partition_point(|point| point.t <= apex);
            let part = self.grown(rise.end..end.clamp(rise.shoulder, after + 1));
            self.flight(part.clone(), rise.ground, self.points[part.end - 1].y)
        });
        let down = fall.and_then(|fall| {
            let apex = self.apex_of(fall.shoulder + 1..fall.end + 1)?;
            let start = self.points.partition_point(|point| point.t < apex);
            let part = self.grown(start.clamp(before, fall.shoulder + 1)..fall.end + 1);
            self.flight(part.clone(), self.points[part.start].y, fall.ground)
        });
        up.into_iter().chain(down).collect()
    }

    /// Follows `way` from a peak to the ground, unless it never gets more than `top` below it.
    fn side(&self, way: Vec<usize>, top: f64) -> Option<Side> {
        let at = |step: usize| self.points[way[step]];
        let time = |from: usize, to: usize| (at(to).t - at(from).t).abs();
        let speed = |from: usize, to: usize| (at(from).y - at(to).y) / time(from, to);
        let is_below = |step: usize| at(0).y - at(step.min(way.len() - 1)).y > top;
        let shoulder = (1..way.len()).find(|&step| is_below(step) && is_below(step + 1))? - 1;

        // The mean speed since the top grows until the ground is met, and is little moved by noise.
        let (mut knee, mut fastest) = (shoulder + 1, 0.0);
        for step in (shoulder + 1..way.len()).filter(|&step| time(shoulder, step) > 0.0) {
            let doubt = 3.0 * self.noise / time(shoulder, step);
            let mean = speed(shoulder, step);
            if mean - doubt >= 0.99 * fastest {
                (knee, fastest) = (step, (mean - doubt).max(fastest));
            } else if (step..way.len().min(step + 2))
                .all(|step| speed(shoulder, step) + doubt < 0.75 * fastest)
            {
                break;
            }
        }

        // Legs that push off or give way slow the last of it, without stopping it at once.
        let stride = (knee - shoulder).div_ceil(8);
        let is_slowing = |step: usize| {
            let (early, middle) = (step - 2 * stride, step - stride);
            let doubt = 5.0 * self.noise / time(middle, step);
            speed(middle, step) + doubt < 0.97 * speed(early, middle)
        };
        let mut end = knee;
        while end >= shoulder + 2 * stride && is_slowing(end) {
            end -= 1;
        }
        let beyond = |count: usize| (knee..way.len().min(knee + count)).map(|step| at(step).y);
        let is_gradual =
            knee - end > 1 && beyond(5 * stride).any(|y| (y - at(knee).y).abs() > 2.0 * top);
        let ground = if is_gradual { at(end).y } else { median(beyond(5).collect()) };
        if is_gradual {
            end = end.saturating_sub(stride + stride / 2).max(shoulder);
        } else if knee + 1 < way.len() && at(end).y - ground < top {
            end -= 1;
        }
        Some(Side { shoulder: way[shoulder], end: way[end], ground })
    }

    /// `part`, and any points next to it that are on its parabola, if it is one.
    fn grown(&self, mut part: Range<usize>) -> Range<usize> {
        let Some(fit) = self.fit(&part) else { return part };
        let (first, least) =
            (self.points[part.start], 1e-3 * height_span(&self.points[part.clone()]));
        let is_on = |index: usize| {
            let time = self.points[index].t - first.t;
            let rise = fit.launch_speed * time + fit.acceleration * time * time / 2.0;
            let miss = self.points[index].y - (first.y - fit.residuals[0] + rise);
            miss.abs() <= (2.0 * self.noise).max(least)
        };
        if fit.rms() <= (2.0 * self.noise).max(least) {
            // No further than its own length, so that a track of many flights takes no longer.
            let most = part.len();
            part.start -= (0..part.start).rev().take(most).take_while(|&i| is_on(i)).count();
            part.end += (part.end..self.points.len()).take(most).take_while(|&i| is_on(i)).count();
        }
        part
    }

    /// When the parabola through `part` is at its highest.
    fn apex_of(&self, part: Range<usize>) -> Option<f64> {
        let fit = self.fit(&part).filter(|fit| fit.acceleration < 0.0)?;
        Some(self.points[part.start].t - fit.launch_speed / fit.acceleration)
    }

    /// `part` as a flight, if it is high enough and bends as one does.
    fn flight(&self, part: Range<usize>, floor: f64, landing: f64) -> Option<Flight> {
        let (fit, points) = (self.fit(&part)?, &self.points[part.clone()]);
        let apex = points.iter().map(|point| point.y).fold(f64::MIN, f64::max);
        let (rise, fall) = (apex - floor, apex - landing);
        let is_arc = rise.min(fall) > (3.0 * self.noise).max(0.01 * rise.max(fall));
        let is_flight = (points.len() >= FEWEST_POINTS || points.len() == self.points.len())
            && rise.max(fall) > REAL * self.noise
            && bulge(&fit, points) > (0.03 * height_span(points)).max(4.0 * fit.rms());
        let height = if is_arc { rise } else { rise.max(fall) };
        is_flight.then_some(Flight { part, floor, landing, is_arc, height })
    }

    fn is_clean_arc(&self, flight: &Flight) -> bool {
        let span = height_span(&self.points[flight.part.clone()]);
        flight.is_arc
            && flight.part.len() >= 2 * FEWEST_POINTS
            && span > BOB * height_span(self.points)
            && self.fit(&flight.part).is_some_and(|fit| fit.rms() < 0.03 * span)
    }

    /// How large the best of `flights` is, and how like a parabola.
    fn weight(&self, flights: &[Flight]) -> f64 {
        let weight = |flight: &Flight| {
            let (fit, points) = (self.fit(&flight.part)?, &self.points[flight.part.clone()]);
            Some(bulge(&fit, points) / (0.02 + fit.rms() / height_span(points)))
        };
        flights.iter().filter_map(weight).fold(0.0, f64::max)
    }

    fn fit(&self, part: &Range<usize>) -> Option<Fit> {
        Fit::parabola(self.points.get(part.clone())?).ok()
    }
}

/// How far the parabola of `points` rises above the line between its ends.
fn bulge(fit: &Fit, points: &[Point]) -> f64 {
    -fit.acceleration * (points[points.len() - 1].t - points[0].t).powi(2) / 8.0
}

/// The noise that a parabola's residuals show, allowing for its three unknowns.
fn scatter(residuals: &[f64]) -> f64 {
    let freedom = residuals.len().saturating_sub(3).max(1);
    (sum_of_squares(residuals) / freedom as f64).sqrt()
}
