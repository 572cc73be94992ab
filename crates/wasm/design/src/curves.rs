//! The exports for the curve editor.

use jump_bridge::{read, read_params, to_js};
use jump_core::{Curve, Error};
use jump_design::{CurvePlot, Gravity, Tangent, unity};
use jump_scene::{WrittenKey, read_keys, write_keys};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = plotCurves)]
pub fn plot_curves(lane: &JsValue) -> Result<Ts<CurvePlot>, JsError> {
    Ok(to_js(&CurvePlot::new(&read_params(lane)?)?))
}

/// A curve's value and slope at `time`.
#[wasm_bindgen(js_name = tangentAt)]
pub fn tangent_at(keys: &JsValue, time: f64) -> Result<Ts<Tangent>, JsError> {
    Ok(to_js(&Tangent::at(&read_curve(keys)?, time)))
}

#[derive(Serialize, Tsify)]
pub struct UnityFile {
    curves: Vec<UnityCurve>,
}

/// A curve in a Unity file. One that `wraps` repeats beyond its ends, where ours would not.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum UnityCurve {
    Usable { name: String, keys: Vec<WrittenKey>, wraps: bool },
    Faulty { name: String, problem: String },
}

impl From<unity::Found> for UnityCurve {
    fn from(unity::Found { name, curve, wraps }: unity::Found) -> Self {
        match curve {
            Ok(curve) => Self::Usable { name, keys: write_keys(&curve), wraps },
            Err(error) => Self::Faulty { name, problem: error.to_string() },
        }
    }
}

/// Finds the curves in a Unity asset, prefab or scene.
#[wasm_bindgen(js_name = readUnityFile)]
pub fn read_unity_file(text: &str) -> Result<Ts<UnityFile>, JsError> {
    let curves = unity::curves(text)?.into_iter().map(UnityCurve::from).collect();
    Ok(to_js(&UnityFile { curves }))
}

/// Gravity by seconds, and the launch speed that a speed or height curve implies.
#[derive(Serialize, Tsify)]
pub struct WrittenGravity {
    keys: Vec<WrittenKey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    launch: Option<f64>,
}

/// Turns keys that mean `gravity`, `multiplier`, `speed` or `height` into gravity.
#[wasm_bindgen(js_name = toGravity)]
pub fn to_gravity(
    keys: &JsValue,
    meaning: &str,
    seconds: f64,
    scale: f64,
) -> Result<Ts<WrittenGravity>, JsError> {
    let Gravity { curve, launch } =
        jump_design::to_gravity(&read_curve(keys)?, meaning.parse()?, seconds, scale)?;
    Ok(to_js(&WrittenGravity { keys: write_keys(&curve), launch }))
}

fn read_curve(keys: &JsValue) -> Result<Curve, Error> {
    read_keys(&read(keys)?.items("keys")?)
}
