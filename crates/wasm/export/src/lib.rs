//! hold-to-jump-export.wasm: what the code export loads on use.

use jump_bridge::{read_params, to_js};
use jump_design::Code;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A lane of the reader's own design, as a controller for `godot`, `unity` or `javascript`.
#[wasm_bindgen(js_name = exportCode)]
pub fn export_code(lane: &JsValue, language: &str, tile_size: f64) -> Result<Ts<Code>, JsError> {
    Ok(to_js(&jump_design::export(&read_params(lane)?, language.parse()?, tile_size)?))
}
