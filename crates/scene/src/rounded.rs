use std::fmt;

/// Shows a number to at most so many decimal places, with no trailing zeros.
#[derive(Clone, Copy, Debug)]
pub struct Rounded(pub f64, pub i32);

impl Rounded {
    pub fn value(self) -> f64 {
        let scale = 10_f64.powi(self.1);
        // Adding zero turns -0 into 0.
        (self.0 * scale).round() / scale + 0.0
    }
}

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rounds_and_drops_trailing_zeros() {
        let cases = [(86.4, 3, "86.4"), (0.05, 2, "0.05"), (-0.004, 2, "0"), (-9.996, 2, "-10")];
        for (value, places, expected) in cases {
            assert_eq!(Rounded(value, places).to_string(), expected);
        }
    }
}
