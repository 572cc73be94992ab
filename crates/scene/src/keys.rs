//! A curve is a list of keys, with Unity's field names.

use jump_core::{Curve, Error, Key};
use serde::Serialize;
use tsify::Tsify;

use crate::Value;

/// A point on a curve, as in Unity. A missing slope is 0, and a missing weight is unweighted.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrittenKey {
    time: f64,
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number | \"Infinity\"")]
    in_slope: Option<Slope>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "number | \"Infinity\"")]
    out_slope: Option<Slope>,
    #[serde(skip_serializing_if = "Option::is_none")]
    in_weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out_weight: Option<f64>,
}

/// JSON has no infinity, so the slope of a step is this text.
const STEP: &str = "Infinity";

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Slope {
    Number(f64),
    Step(&'static str),
}

pub fn write_keys(curve: &Curve) -> Vec<WrittenKey> {
    let slope = |slope: f64| {
        let written = if slope.is_infinite() { Slope::Step(STEP) } else { Slope::Number(slope) };
        (slope != 0.0).then_some(written)
    };
    let write = |key: &Key| {
        let ([in_slope, out_slope], [in_weight, out_weight]) = (key.slopes.map(slope), key.weights);
        WrittenKey { time: key.time, value: key.value, in_slope, out_slope, in_weight, out_weight }
    };
    curve.keys().iter().map(write).collect()
}

pub fn read_keys(items: &[Value]) -> Result<Curve, Error> {
    let read = |(item, number)| read_key(item).map_err(|e| e.in_key(number));
    Curve::new(items.iter().zip(1..).map(read).collect::<Result<_, _>>()?)
}

fn read_key(value: &Value) -> Result<Key, Error> {
    let fields =
        value.fields("key", &["time", "value", "inSlope", "outSlope", "inWeight", "outWeight"])?;
    let needed = |name| read_number(fields.get_or_null(name), name);
    let optional = |name| fields.get(name).map(|value| read_number(value, name)).transpose();
    Ok(Key {
        time: needed("time")?,
        value: needed("value")?,
        slopes: [optional("inSlope")?.unwrap_or(0.0), optional("outSlope")?.unwrap_or(0.0)],
        weights: [optional("inWeight")?, optional("outWeight")?],
    })
}

fn read_number(value: &Value, field: &str) -> Result<f64, Error> {
    match value {
        Value::Number(number) => Ok(*number),
        Value::Text(text) if text.trim_start_matches('-') == STEP => Ok(f64::INFINITY),
        _ => Err(value.refuse(field, "a number")),
    }
}
