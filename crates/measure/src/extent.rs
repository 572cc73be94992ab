//! Where a jump begins and ends, given a range that has only part of it.

use std::ops::Range;

use crate::point::{Point, height_span};

/// `part` of `track`, with each end that is in mid-air carried on to the ground.
pub fn whole_jump_around(track: &[Point], part: Range<usize>) -> Range<usize> {
    let by_height = |a: &usize, b: &usize| track[*a].y.total_cmp(&track[*b].y);
    let Some(highest) = part.clone().max_by(by_height) else { return part };
    let walk =
        Walk { track, step: (0.04 * height_span(&track[part.clone()])).max(4.0 * noise(track)) };
    let tops = [walk.climb((0..=highest).rev()), walk.climb(highest..track.len())];
    let top = tops.into_iter().max_by(by_height).unwrap_or(highest);
    let (before, after) = (walk.descend((0..=top).rev()), walk.descend(top..track.len()));
    let start = if part.start > before.ground { before.last } else { part.start };
    let end = if part.end <= after.ground { after.last + 1 } else { part.end };
    start..end
}

/// Roughly the standard deviation of the heights' errors.
fn noise(track: &[Point]) -> f64 {
    let mut bends: Vec<_> =
        track.windows(3).map(|p| (p[0].y - 2.0 * p[1].y + p[2].y).abs()).collect();
    bends.sort_by(f64::total_cmp);
    bends.get(bends.len() / 2).map_or(0.0, |median| median / 1.65)
}

struct Walk<'a> {
    track: &'a [Point],
    /// The least change of height that is taken to be real.
    step: f64,
}

#[derive(Clone, Copy)]
struct Descent {
    /// Where it last got lower.
    ground: usize,
    /// The end of a little standing after that.
    last: usize,
}

impl Walk<'_> {
    /// The highest point on `way` before it turns downhill.
    fn climb(&self, mut way: impl Iterator<Item = usize>) -> usize {
        let mut top = way.next().expect("a way has its start");
        for index in way {
            let gain = self.track[index].y - self.track[top].y;
            if gain < -2.0 * self.step {
                break;
            }
            top = if gain > 0.0 { index } else { top };
        }
        top
    }

    /// Follows `way` down from the top, until it rests or turns uphill.
    fn descend(&self, mut way: impl Iterator<Item = usize>) -> Descent {
        let start = way.next().expect("a way has its start");
        let (top, mut descent) = (self.track[start], Descent { ground: start, last: start });
        for index in way {
            let (point, low) = (self.track[index], self.track[descent.ground]);
            // It is slow near the top too, which is no rest.
            let is_well_down = top.y - low.y > 3.0 * self.step;
            let has_rested = (point.t - low.t).abs() > 0.5 * (low.t - top.t).abs();
            if point.y < low.y - self.step {
                descent.ground = index;
            } else if point.y > low.y + 2.0 * self.step || is_well_down && has_rested {
                break;
            }
            descent.last = index;
        }
        descent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Standing, a jump from 20 to 60, standing, and then a drop off a ledge.
    fn track() -> Vec<Point> {
        let height = |t: f64| match t {
            ..80.0 => (4.0 - (t - 40.0).powi(2) / 100.0).max(0.0),
            _ => -(t - 80.0).powi(2) / 100.0,
        };
        (0..100).map(f64::from).map(|t| Point { t, y: height(t) }).collect()
    }

    #[test]
    fn any_part_of_the_flight_gives_all_of_it_and_no_more() {
        for part in [25..35, 45..58, 38..43, 10..40, 40..70] {
            let Range { start, end } = whole_jump_around(&track(), part.clone());
            assert!(start <= 20 && (61..=80).contains(&end), "{part:?}: {start}..{end}");
        }
    }

    #[test]
    fn ends_on_the_ground_stay_where_they_are() {
        assert_eq!(whole_jump_around(&track(), 18..63), 18..63);
        assert_eq!(whole_jump_around(&track(), 5..5), 5..5);
    }
}
