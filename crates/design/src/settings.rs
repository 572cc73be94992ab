//! A design's parameters by name, each as the kind of value that it is.

use jump_core::{Curve, Error, Params, Setting};

/// Designs are set in seconds, and run at this many frames to one.
pub const FRAME_RATE: f64 = 60.0;

pub trait Settings {
    fn number(&self, name: &str) -> Result<f64, Error>;
    fn choice(&self, name: &str) -> Result<&'static str, Error>;
    fn curve_named(&self, name: &str) -> Result<Curve, Error>;
    /// The nearest number to `value` that the parameter allows.
    fn nearest_allowed(&self, name: &str, value: f64) -> Result<f64, Error>;
}

impl Settings for Params {
    fn number(&self, name: &str) -> Result<f64, Error> {
        match self.get(name)? {
            Setting::Number(number) => Ok(number),
            _ => Err(Error::new(name, "it is not a number.")),
        }
    }

    fn choice(&self, name: &str) -> Result<&'static str, Error> {
        match self.get(name)? {
            Setting::Choice(choice) => Ok(choice),
            _ => Err(Error::new(name, "it is not a choice.")),
        }
    }

    fn curve_named(&self, name: &str) -> Result<Curve, Error> {
        match self.get(name)? {
            Setting::Curve(curve) => Ok(curve),
            _ => Err(Error::new(name, "it is not a curve.")),
        }
    }

    fn nearest_allowed(&self, name: &str, value: f64) -> Result<f64, Error> {
        let param = self.param(name)?;
        Ok(if value.is_nan() { param.min } else { value.clamp(param.min, param.max) })
    }
}

/// The designer, with these values in place of its defaults.
#[cfg(test)]
pub fn design(values: &[(&str, f64)]) -> Params {
    let mut design = Params::new(jump_core::Model::find("designer").unwrap());
    for &(name, value) in values {
        design.set(name, value).unwrap();
    }
    design
}
