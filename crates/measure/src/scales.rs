//! Time, distance and gravity are tied together: assume any two, and the third follows.

use jump_core::{Buttons, Course, Params, Runner};
use serde::Deserialize;
use tsify::Tsify;

/// In metres a second squared.
const EARTH: f64 = 9.8;

/// The scale to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Unknown {
    Gravity,
    Height,
    Speed,
}

/// The three scales of a film, each above 0. The value of the unknown one is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Assumptions {
    pub unknown: Unknown,
    /// The hero's, in metres.
    pub height: f64,
    /// The film's, as a multiple of real time.
    pub speed: f64,
    /// In Earths.
    pub gravity: f64,
}

impl Assumptions {
    /// The unknown scale for this jumper, unless it has no gravity.
    pub fn solve(self, params: &Params) -> Option<f64> {
        let bodies_per_second_squared = rise_gravity(params)? * 3600.0 / params.body_height();
        // A film at twice real speed looks four times as heavy.
        let earths =
            |height: f64, speed: f64| bodies_per_second_squared * (height / speed.powi(2) / EARTH);
        Some(match self.unknown {
            Unknown::Gravity => earths(self.height, self.speed),
            Unknown::Height => self.gravity / earths(1.0, self.speed),
            Unknown::Speed => (earths(self.height, 1.0) / self.gravity).sqrt(),
        })
    }
}

/// The gravity that a held jump first rises against, per frame squared.
fn rise_gravity(params: &Params) -> Option<f64> {
    let trace = Runner::new(params, &Course::flat()).jump(Runner::LONGEST_JUMP, Buttons::NONE);
    let rising = trace.frames.iter().find(|frame| frame.vy > 0.0 && frame.gravity > 0.0)?;
    Some(rising.gravity)
}

#[cfg(test)]
mod tests {
    use jump_core::Model;

    use super::*;

    fn solve(id: &str, assumptions: Assumptions) -> Option<f64> {
        assumptions.solve(&Params::new(Model::find(id).unwrap()))
    }

    const USUAL: Assumptions =
        Assumptions { unknown: Unknown::Gravity, height: 1.9, speed: 1.0, gravity: f64::NAN };

    #[test]
    fn mario_is_heavy_and_the_naive_jump_is_weightless() {
        // 0.125 px a frame squared, at 32 px to 1.9 m.
        let expected = 0.125 * 3600.0 * (1.9 / 32.0) / 9.8;
        assert!((solve("mario", USUAL).unwrap() - expected).abs() < 1e-12);
        assert_eq!(solve("naive", USUAL), None);
    }

    #[test]
    fn any_two_scales_give_back_the_third() {
        let fast = Assumptions { speed: 2.0, ..USUAL };
        let known = Assumptions { gravity: solve("sonic", fast).unwrap(), ..fast };
        let height = solve("sonic", Assumptions { unknown: Unknown::Height, height: 7.0, ..known });
        let speed = solve("sonic", Assumptions { unknown: Unknown::Speed, speed: 7.0, ..known });
        assert!((height.unwrap() - 1.9).abs() < 1e-12 && (speed.unwrap() - 2.0).abs() < 1e-12);
    }
}
