//! A Unity file does not say what its curves mean. Given the answer, this makes them gravity.

use std::str::FromStr;

use jump_core::spelling::lookup;
use jump_core::{Curve, Error, Key};

/// How many pieces a speed or height curve is cut into, to find its gravity.
const PIECES: u32 = 30;

/// What a curve's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Gravity, pulling down.
    Gravity,
    /// A multiplier on gravity, which is then the scale.
    Multiplier,
    /// Upward speed.
    Speed,
    Height,
}

impl FromStr for Meaning {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let index = lookup("meaning", name, &["gravity", "multiplier", "speed", "height"])?;
        Ok([Self::Gravity, Self::Multiplier, Self::Speed, Self::Height][index])
    }
}

/// A curve as a design takes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Gravity {
    /// Tiles a second squared, down being positive, by seconds.
    pub curve: Curve,
    /// The speed that a speed or height curve starts with.
    pub launch: Option<f64>,
}

/// `seconds` is how long one unit of the curve's time lasts, and `scale` multiplies its values.
pub fn to_gravity(
    curve: &Curve,
    meaning: Meaning,
    seconds: f64,
    scale: f64,
) -> Result<Gravity, Error> {
    if !(0.01..=10.0).contains(&seconds) {
        return Err(Error::new("duration", "use a number from 0.01 to 10 seconds."));
    }
    if !scale.is_finite() || scale == 0.0 {
        return Err(Error::new("scale", "use a number other than 0."));
    }
    match meaning {
        Meaning::Gravity | Meaning::Multiplier => rescale(curve, seconds, scale),
        Meaning::Speed | Meaning::Height => differentiate(curve, meaning, seconds, scale),
    }
}

fn rescale(curve: &Curve, seconds: f64, scale: f64) -> Result<Gravity, Error> {
    let keys = curve.keys().iter().map(|key| Key {
        time: key.time * seconds,
        value: key.value * scale,
        slopes: key.slopes.map(|slope| slope * scale / seconds),
        ..*key
    });
    Ok(Gravity { curve: Curve::new(keys.collect())?, launch: None })
}

/// Puts a key in the middle of each piece, with the speed that is lost over it.
fn differentiate(
    curve: &Curve,
    meaning: Meaning,
    seconds: f64,
    scale: f64,
) -> Result<Gravity, Error> {
    let [first, .., last] = curve.keys() else {
        return Err(Error::new("curve", "a speed or height needs two keys or more."));
    };
    let piece = (last.time - first.time) * seconds / f64::from(PIECES);
    let value = |time: f64| curve.at(first.time + time / seconds) * scale;
    let speed = |index: u32| {
        let time = f64::from(index) * piece;
        if meaning == Meaning::Speed {
            return value(time);
        }
        // A slope is taken from inside the curve at both ends, where clamping would flatten it.
        let nudge = piece * if index == PIECES { -1e-3 } else { 1e-3 };
        (value(time + nudge) - value(time)) / nudge
    };
    let round = |number: f64| (number * 1e4).round() / 1e4;
    let keys = (0..PIECES).map(|index| {
        let gravity = (speed(index) - speed(index + 1)) / piece;
        Key::level(round((f64::from(index) + 0.5) * piece), round(gravity))
    });
    Ok(Gravity { curve: Curve::new(keys.collect())?, launch: Some(round(speed(0))) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_parabola_told_four_ways_is_one_gravity() {
        let line = |from: f64, to: f64, slopes: [f64; 2]| {
            let key = |time, value, slope| Key { slopes: [slope; 2], ..Key::level(time, value) };
            Curve::new(vec![key(0.0, from, slopes[0]), key(1.0, to, slopes[1])]).unwrap()
        };
        // 4 tiles high and 0.8 s long: a launch of 20 against a gravity of 50.
        let tellings = [
            (line(-1.0, -1.0, [0.0; 2]), "gravity", -50.0, None),
            (line(2.0, 2.0, [0.0; 2]), "multiplier", 25.0, None),
            (line(1.0, -1.0, [-2.0; 2]), "speed", 20.0, Some(20.0)),
            (line(0.0, 0.0, [4.0, -4.0]), "height", 4.0, Some(20.0)),
        ];
        for (told, meaning, scale, launch) in tellings {
            let gravity = to_gravity(&told, meaning.parse().unwrap(), 0.8, scale).unwrap();
            for time in [0.0, 0.3, 0.8] {
                assert!((gravity.curve.at(time) - 50.0).abs() < 0.1, "{meaning} at {time}");
            }
            assert_eq!(gravity.launch.map(f64::round), launch);
        }
    }
}
