//! Least-squares fits of a line, a parabola, or a parabola with drag.

use jump_core::Error;

use crate::least_squares::{least_squares, sum_of_squares};
use crate::minimise::minimise;
use crate::point::{Point, height_span, thinned};

/// A fit is far out if it misses a point by this share of the track's height.
pub const FAR_OUT: f64 = 0.06;

/// A motion fitted to points that are in order of time. Speeds and accelerations are upward.
#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// With drag, this is gravity alone.
    pub acceleration: f64,
    /// The speed at the first point.
    pub launch_speed: f64,
    pub terminal_speed: Option<f64>,
    /// Each point's height, less the fit's.
    pub residuals: Vec<f64>,
}

impl Fit {
    pub fn line(points: &[Point]) -> Result<Self, Error> {
        let span = Span::new(points, 3, "three")?;
        let ([_, slope], residuals) =
            least_squares(points, |t| [1.0, span.share(t)]).ok_or_else(unsettled)?;
        let launch_speed = slope / span.length;
        Ok(Self { acceleration: 0.0, launch_speed, terminal_speed: None, residuals })
    }

    pub fn parabola(points: &[Point]) -> Result<Self, Error> {
        let span = Span::new(points, 3, "three")?;
        let basis = |t| [1.0, span.share(t), span.share(t).powi(2)];
        let ([_, slope, bend], residuals) = least_squares(points, basis).ok_or_else(unsettled)?;
        Ok(Self {
            acceleration: 2.0 * bend / span.length / span.length,
            launch_speed: slope / span.length,
            terminal_speed: None,
            residuals,
        })
    }

    /// Drag in proportion to speed: v' = a - k v, so y = y₀ + (a/k) t + (v₀ - a/k)(1 - e^(-k t))/k.
    pub fn with_drag(points: &[Point]) -> Result<Self, Error> {
        let span = Span::new(points, 5, "five")?;
        let solve = |points: &[Point], k: f64| {
            least_squares(points, |t| {
                let u = span.share(t);
                [1.0, u, -(-k * u).exp_m1() / k]
            })
        };
        let sample = thinned(points);
        let drag = |log: f64| log.clamp(-5.0, 5.0).exp();
        let (best, _) = minimise(&[0.0], &[1.0], 50, |log| {
            let solution = solve(&sample, drag(log[0]));
            solution.map_or(f64::INFINITY, |(_, residuals)| sum_of_squares(&residuals))
        });
        let k = drag(best[0]);
        let ([_, terminal, excess], residuals) = solve(points, k).ok_or_else(unsettled)?;

        // Drag that explains next to nothing would only report a wild terminal speed.
        let plain = Self::parabola(points)?;
        let freedom = points.len() as f64 - 4.0;
        if sum_of_squares(&plain.residuals) <= sum_of_squares(&residuals) * (1.0 + 5.0 / freedom) {
            return Ok(plain);
        }
        Ok(Self {
            acceleration: terminal * k / span.length / span.length,
            launch_speed: (terminal + excess) / span.length,
            terminal_speed: Some(terminal / span.length),
            residuals,
        })
    }

    /// The root mean square of the residuals.
    pub fn rms(&self) -> f64 {
        (sum_of_squares(&self.residuals) / self.residuals.len() as f64).sqrt()
    }

    /// The most that it misses a point by.
    pub fn worst_miss(&self) -> f64 {
        self.residuals.iter().fold(0.0, |worst, off| off.abs().max(worst))
    }

    /// Whether neighbouring residuals agree more than noise would, even if they are small.
    pub fn has_shape(&self, points: &[Point]) -> bool {
        let count = self.residuals.len() as f64;
        let together: f64 = self.residuals.windows(2).map(|pair| pair[0] * pair[1]).sum();
        let correlation = together / (self.rms().powi(2) * count);
        let size = points.iter().map(|point| point.y.abs()).fold(0.0, f64::max);
        let is_exact = self.rms() <= (1e-9 * size).max(5e-5 * height_span(points));
        !is_exact && correlation > (1.7 / count.sqrt()).max(0.2)
    }
}

/// The time that points cover. Fitting over 0 to 1 keeps a late start from costing precision.
struct Span {
    start: f64,
    length: f64,
}

impl Span {
    fn new(points: &[Point], fewest: usize, in_words: &str) -> Result<Self, Error> {
        let times = points.chunk_by(|a, b| a.t == b.t).count();
        if times < fewest {
            let problem = format!(
                "this fit needs {in_words} points at different times, and has {times}. \
                 Widen the range, or mark more frames."
            );
            return Err(Error::new("track", problem));
        }
        let start = points[0].t;
        let length = points[points.len() - 1].t - start;
        // An acceleration divides by its square, which must not overflow.
        if length < 1e-100 { Err(unsettled()) } else { Ok(Self { start, length }) }
    }

    fn share(&self, time: f64) -> f64 {
        (time - self.start) / self.length
    }
}

fn unsettled() -> Error {
    Error::new("track", "the points are too bunched in time to settle a fit. Choose another range.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drag_misleads_a_parabola_but_shows_in_its_residuals() {
        // Gravity 10 and drag 0.8, from a launch of 12.
        let height = |t: f64| -12.5 * t + 24.5 * (1.0 - (-0.8 * t).exp()) / 0.8;
        let times = (0..20).map(|n| f64::from(n) / 30.0);
        let points: Vec<_> = times.map(|t| Point { t: t + 500.0, y: height(t) }).collect();
        let (plain, full) = (Fit::parabola(&points).unwrap(), Fit::with_drag(&points).unwrap());
        assert!(plain.acceleration < -15.0 && plain.rms() < 0.02 && plain.has_shape(&points));
        let found = [full.acceleration, full.launch_speed, full.terminal_speed.unwrap()];
        assert!(
            found.iter().zip([-10.0, 12.0, -12.5]).all(|(a, b)| (a - b).abs() < 0.01),
            "{found:?}"
        );
    }

    #[test]
    fn noise_alone_is_seldom_called_a_shape() {
        let mut rng = fastrand::Rng::with_seed(4);
        let warnings = (0..500).filter(|_| {
            let points: Vec<_> =
                (0..30).map(f64::from).map(|t| Point { t, y: t - t * t + rng.f64() }).collect();
            Fit::parabola(&points).unwrap().has_shape(&points)
        });
        assert!(warnings.count() < 15);
    }

    #[test]
    fn a_line_gives_its_speed() {
        let straight: Vec<_> = (0..30).map(f64::from).map(|t| Point { t, y: 0.3 * t }).collect();
        let fit = Fit::line(&straight).unwrap();
        assert!((fit.launch_speed - 0.3).abs() < 1e-12 && !fit.has_shape(&straight));
    }
}
