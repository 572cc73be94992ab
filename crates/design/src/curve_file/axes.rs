//! A file does not say what its curves mean. Given the answer, this puts one in tiles and seconds.

use std::str::FromStr;

use jump_core::spelling::lookup;
use jump_core::{Curve, Error, Key};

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

/// What a curve's two axes stand for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes {
    pub meaning: Meaning,
    /// How long one unit of the curve's time lasts.
    pub seconds: f64,
    /// What its values are multiplied by.
    pub scale: f64,
}

impl Axes {
    /// `curve` with its shape kept. A speed or height that starts before time 0 is moved up to it.
    pub fn apply(self, curve: &Curve) -> Result<Curve, Error> {
        let Self { meaning, seconds, scale } = self;
        if !(0.01..=10.0).contains(&seconds) {
            return Err(Error::new("duration", "use a number from 0.01 to 10 seconds."));
        }
        if !scale.is_finite() || scale == 0.0 {
            return Err(Error::new("scale", "use a number other than 0."));
        }
        let start = match (meaning, curve.keys()) {
            (Meaning::Height, [_]) => {
                return Err(Error::new("curve", "a height needs two keys or more."));
            }
            (Meaning::Speed | Meaning::Height, [first, ..]) => first.time.min(0.0),
            _ => 0.0,
        };
        let keys = curve.keys().iter().map(|key| Key {
            time: (key.time - start) * seconds,
            value: key.value * scale,
            slopes: key.slopes.map(|slope| slope * scale / seconds),
            ..*key
        });
        Curve::new(keys.collect())
    }
}
