//! The exports for the curve editor.

use jump_bridge::{Thrown, read, read_params, to_js};
use jump_core::{Curve, Error};
use jump_design::curve_file::{self, Axes, Found};
use jump_design::{CurvePlot, Tangent};
use jump_scene::{WrittenKey, read_keys, write_keys};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = plotCurves)]
pub fn plot_curves(lane: &JsValue) -> Result<Ts<CurvePlot>, Thrown> {
    Ok(to_js(&CurvePlot::new(&read_params(lane)?)?))
}

/// A curve's value and slope at `time`.
#[wasm_bindgen(js_name = tangentAt)]
pub fn tangent_at(keys: &JsValue, time: f64) -> Result<Ts<Tangent>, Thrown> {
    Ok(to_js(&Tangent::at(&read_curve(keys)?, time)))
}

#[derive(Serialize, Tsify)]
pub struct CurveFile {
    curves: Vec<FileCurve>,
}

/// A curve in a file. One that `wraps` repeats beyond its ends, where ours would not.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum FileCurve {
    Usable { name: String, keys: Vec<WrittenKey>, wraps: bool },
    Faulty { name: String, problem: String },
}

impl From<Found> for FileCurve {
    fn from(Found { name, curve, wraps }: Found) -> Self {
        match curve {
            Ok(curve) => Self::Usable { name, keys: write_keys(&curve), wraps },
            Err(error) => Self::Faulty { name, problem: error.to_string() },
        }
    }
}

/// Finds the curves in a Unity or Godot file.
#[wasm_bindgen(js_name = readCurveFile)]
pub fn read_curve_file(text: &str) -> Result<Ts<CurveFile>, Thrown> {
    let curves = curve_file::curves(text)?.into_iter().map(FileCurve::from).collect();
    Ok(to_js(&CurveFile { curves }))
}

#[derive(Serialize, Tsify)]
pub struct ScaledCurve {
    keys: Vec<WrittenKey>,
}

/// Puts keys that mean `gravity`, `multiplier`, `speed` or `height` in tiles and seconds.
#[wasm_bindgen(js_name = scaleCurve)]
pub fn scale_curve(
    keys: &JsValue,
    meaning: &str,
    seconds: f64,
    scale: f64,
) -> Result<Ts<ScaledCurve>, Thrown> {
    let curve = Axes { meaning: meaning.parse()?, seconds, scale }.apply(&read_curve(keys)?)?;
    Ok(to_js(&ScaledCurve { keys: write_keys(&curve) }))
}

fn read_curve(keys: &JsValue) -> Result<Curve, Error> {
    read_keys(&read(keys)?.items("keys")?)
}
