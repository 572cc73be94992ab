//! What a caller of `fitTrack` may choose.

use jump_core::Error;
use jump_scene::Value;
use serde::Serialize;
use tsify::Tsify;

use crate::range::TrackRange;

/// The times to fit between, in the file's own unit, and the headings of the columns to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct TrackOptions {
    #[tsify(optional)]
    pub from: Option<f64>,
    #[tsify(optional)]
    pub to: Option<f64>,
    /// With no headings, columns are called "column 1" and so on.
    #[tsify(optional)]
    pub time: Option<String>,
    #[tsify(optional)]
    pub height: Option<String>,
}

impl From<TrackRange> for TrackOptions {
    fn from(TrackRange { from, to }: TrackRange) -> Self {
        Self { from, to, ..Self::default() }
    }
}

impl TrackOptions {
    pub fn read(value: &Value) -> Result<Self, Error> {
        let refusal = || {
            let problem = "expected { from, to }, with numbers in the file's unit of time, and \
                           perhaps { time, height }, with the headings of columns.";
            Error::new("range", problem)
        };
        let mut options = Self::default();
        let entries = match value {
            Value::Null => return Ok(options),
            Value::Object(entries) => entries,
            _ => return Err(refusal()),
        };
        for (name, value) in entries {
            match (name.as_str(), value) {
                ("from", &Value::Number(time)) => options.from = Some(time),
                ("to", &Value::Number(time)) => options.to = Some(time),
                ("time", Value::Text(heading)) => options.time = Some(heading.clone()),
                ("height", Value::Text(heading)) => options.height = Some(heading.clone()),
                ("from" | "to" | "time" | "height", Value::Null) => {}
                _ => return Err(refusal()),
            }
        }
        Ok(options)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_own_fields_are_read() {
        let read =
            |name: &str, value| TrackOptions::read(&Value::Object(vec![(name.into(), value)]));
        assert_eq!(read("to", Value::Number(2.0)).unwrap().to, Some(2.0));
        assert!(read("start", Value::Number(2.0)).is_err() && read("to", "2".into()).is_err());
        assert!(TrackOptions::read(&Value::Number(2.0)).is_err());
    }
}
