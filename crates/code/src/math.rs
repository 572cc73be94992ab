//! `Math`. Whatever is approximate comes from libm, so that it is the same on every computer.

use std::f64::consts;

use crate::number::{power, round, to_int32};

pub const CONSTANTS: [(&str, f64); 8] = [
    ("E", consts::E),
    ("LN10", consts::LN_10),
    ("LN2", consts::LN_2),
    ("LOG10E", consts::LOG10_E),
    ("LOG2E", consts::LOG2_E),
    ("PI", consts::PI),
    ("SQRT1_2", consts::FRAC_1_SQRT_2),
    ("SQRT2", consts::SQRT_2),
];

/// A function, by how many numbers it takes.
#[derive(Clone, Copy)]
pub enum Takes {
    One(fn(f64) -> f64),
    Two(fn(f64, f64) -> f64),
    Any(fn(&[f64]) -> f64),
}
use Takes::{Any, One, Two};

pub const FUNCTIONS: [(&str, Takes); 34] = [
    ("abs", One(f64::abs)),
    ("acos", One(libm::acos)),
    ("acosh", One(|x| if x < 1.0 { f64::NAN } else { libm::acosh(x) })),
    ("asin", One(libm::asin)),
    ("asinh", One(libm::asinh)),
    ("atan", One(libm::atan)),
    ("atan2", Two(libm::atan2)),
    ("atanh", One(libm::atanh)),
    ("cbrt", One(libm::cbrt)),
    ("ceil", One(f64::ceil)),
    ("clz32", One(|x| to_int32(x).leading_zeros().into())),
    ("cos", One(libm::cos)),
    ("cosh", One(libm::cosh)),
    ("exp", One(libm::exp)),
    ("expm1", One(libm::expm1)),
    ("floor", One(f64::floor)),
    ("fround", One(|x| (x as f32).into())),
    ("hypot", Any(|all| all.iter().copied().fold(0.0, libm::hypot))),
    ("imul", Two(|a, b| to_int32(a).wrapping_mul(to_int32(b)).into())),
    ("log", One(libm::log)),
    ("log10", One(libm::log10)),
    ("log1p", One(libm::log1p)),
    ("log2", One(libm::log2)),
    ("max", Any(|all| all.iter().copied().fold(f64::NEG_INFINITY, greater))),
    ("min", Any(|all| -all.iter().map(|x| -x).fold(f64::NEG_INFINITY, greater))),
    ("pow", Two(power)),
    ("round", One(round)),
    ("sign", One(|x| if x == 0.0 { x } else { x.signum() })),
    ("sin", One(libm::sin)),
    ("sinh", One(libm::sinh)),
    ("sqrt", One(f64::sqrt)),
    ("tan", One(libm::tan)),
    ("tanh", One(libm::tanh)),
    ("trunc", One(f64::trunc)),
];

impl Takes {
    pub fn call(self, numbers: &[f64]) -> f64 {
        let nth = |index: usize| numbers.get(index).copied().unwrap_or(f64::NAN);
        match self {
            One(function) => function(nth(0)),
            Two(function) => function(nth(0), nth(1)),
            Any(function) => function(numbers),
        }
    }
}

/// Unlike `f64::max`, it passes NaN on, and puts 0 above -0.
fn greater(a: f64, b: f64) -> f64 {
    if a.is_nan() || b.is_nan() { f64::NAN } else { std::cmp::max_by(a, b, f64::total_cmp) }
}
