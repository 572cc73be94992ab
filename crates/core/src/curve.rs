use crate::Error;

/// A value over time, evaluated as Unity evaluates an `AnimationCurve` that clamps at both ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve(Vec<Key>);

/// A point on a [`Curve`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// When, in seconds.
    pub time: f64,
    /// The value then.
    pub value: f64,
    /// Change of value a second, arriving and leaving. An infinite slope makes a step.
    pub slopes: [f64; 2],
    /// How far toward the neighbouring key each tangent reaches, from 0 to 1. `None` is a third.
    pub weights: [Option<f64>; 2],
}

impl Key {
    /// A key with level, unweighted tangents.
    pub const fn level(time: f64, value: f64) -> Self {
        Self { time, value, slopes: [0.0; 2], weights: [None; 2] }
    }
}

/// No number in a key may be larger, so that evaluating can't overflow.
const LARGEST: f64 = 1e9;

impl Curve {
    /// The most keys that a curve may have.
    pub const MAX_KEYS: usize = 64;

    /// A curve may ask for any gravity, but a jump gets no more than this either way, in tiles/s².
    pub const MAX_GRAVITY: f64 = 1000.0;

    /// Checks that there are from 1 to [`Self::MAX_KEYS`] sound keys, in order of time.
    pub fn new(keys: Vec<Key>) -> Result<Self, Error> {
        if !(1..=Self::MAX_KEYS).contains(&keys.len()) {
            let problem = format!("there are {}. Use from 1 to {}.", keys.len(), Self::MAX_KEYS);
            return Err(Error::new("keys", problem));
        }
        for (index, key) in keys.iter().enumerate() {
            let sound = |number: f64| number.abs() <= LARGEST;
            let problem = if !sound(key.time) || !sound(key.value) {
                "its time and value must be numbers within a billion of 0."
            } else if !key.slopes.iter().all(|&slope| sound(slope) || slope.is_infinite()) {
                "its slopes must be numbers within a billion of 0, or infinite."
            } else if !key.weights.iter().flatten().all(|weight| (0.0..=1.0).contains(weight)) {
                "its weights must be from 0 to 1."
            } else if index > 0 && key.time <= keys[index - 1].time {
                "its time must be later than the key before."
            } else {
                continue;
            };
            let error = Error::new("keys", problem).called(format!("key {}", index + 1));
            return Err(error.at(|place| place.key = Some(index + 1)));
        }
        Ok(Self(keys))
    }

    pub(crate) fn trusted(keys: &[Key]) -> Self {
        Self(keys.to_vec())
    }

    /// The keys, in order of time.
    pub fn keys(&self) -> &[Key] {
        &self.0
    }

    /// The value at `time`.
    pub fn at(&self, time: f64) -> f64 {
        let next = self.0.iter().take_while(|key| key.time <= time).count();
        let (a, b) = match (next.checked_sub(1).map(|index| self.0[index]), self.0.get(next)) {
            (Some(a), Some(b)) => (a, b),
            (a, b) => return a.or(b.copied()).map_or(0.0, |key| key.value),
        };
        if a.slopes[1].is_infinite() || b.slopes[0].is_infinite() {
            return a.value;
        }
        // A cubic Hermite is the Bézier whose handles reach a third of the way along.
        let span = b.time - a.time;
        let (out, into) = (a.weights[1].unwrap_or(1.0 / 3.0), b.weights[0].unwrap_or(1.0 / 3.0));
        let share = (time - a.time) / span;
        let mut u = share;
        if a.weights[1].is_some() || b.weights[0].is_some() {
            // Time is then a Bézier too. It never runs backwards, so halving finds the parameter.
            let (mut low, mut high) = (0.0, 1.0);
            for _ in 0..40 {
                u = (low + high) / 2.0;
                if bezier([0.0, out, 1.0 - into, 1.0], u) < share { low = u } else { high = u }
            }
        }
        let handles = [a.value + a.slopes[1] * out * span, b.value - b.slopes[0] * into * span];
        bezier([a.value, handles[0], handles[1], b.value], u)
    }
}

fn bezier([a, b, c, d]: [f64; 4], u: f64) -> f64 {
    let v = 1.0 - u;
    v * v * v * a + 3.0 * v * v * u * b + 3.0 * v * u * u * c + u * u * u * d
}

#[cfg(test)]
mod tests {
    use super::*;

    fn curve(out: f64, into: f64, weight: Option<f64>) -> Curve {
        let a = Key { slopes: [9.0, out], weights: [None, weight], ..Key::level(1.0, 2.0) };
        let b = Key { slopes: [into, 9.0], weights: [weight, None], ..Key::level(3.0, 10.0) };
        Curve::new(vec![a, b]).unwrap()
    }

    #[test]
    fn it_is_the_hermite_cubic_and_clamps() {
        // t² + 1 has these values and slopes at 1 and 3.
        for t in [1.0, 1.3, 2.0, 2.9] {
            assert!((curve(2.0, 6.0, None).at(t) - (t * t + 1.0)).abs() < 1e-12);
            assert!((curve(2.0, 6.0, Some(1.0 / 3.0)).at(t) - (t * t + 1.0)).abs() < 1e-9);
        }
        assert_eq!([0.0, 3.0, 7.0].map(|t| curve(2.0, 6.0, None).at(t)), [2.0, 10.0, 10.0]);
    }

    #[test]
    fn weights_bend_time_and_an_infinite_slope_steps() {
        // At a quarter of the parameter, handles of 0.8 put time at 0.38125 and value at 0.15625.
        let weighted = curve(0.0, 0.0, Some(0.8)).at(1.0 + 2.0 * 0.38125);
        assert!((weighted - (2.0 + 8.0 * 0.15625)).abs() < 1e-9);
        assert_eq!([2.99, 3.0].map(|t| curve(f64::INFINITY, 0.0, None).at(t)), [2.0, 10.0]);
    }

    #[test]
    fn unsound_keys_are_refused() {
        let cases = [
            (vec![], "from 1 to 64"),
            ((0..65).map(|n| Key::level(n.into(), 1.0)).collect(), "there are 65"),
            (vec![Key::level(1.0, 1.0); 2], "key 2: its time must be later"),
            (vec![Key::level(0.0, f64::NAN)], "key 1: its time and value"),
        ];
        for (keys, expected) in cases {
            assert!(Curve::new(keys).unwrap_err().message().contains(expected));
        }
    }
}
