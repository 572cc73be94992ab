//! hold-to-jump-export.wasm: what the code export loads on use.

use jump_bridge::{Thrown, read, read_params, to_js};
use jump_design::{Code, Destination};
use jump_scene::read_level;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A lane of the reader's own design, as files for `godot`, `godot3`, `unity`, `phaser`,
/// `javascript` or `rust`. `level` is as a scene has it, or undefined. `link` opens the design
/// again, and `level_link` opens it in that level.
#[wasm_bindgen(js_name = exportCode)]
pub fn export_code(
    lane: &JsValue,
    engine: &str,
    tile_size: f64,
    level: &JsValue,
    link: &str,
    level_link: &str,
) -> Result<Ts<Code>, Thrown> {
    let level = if level.is_undefined() { None } else { Some(read_level(&read(level)?)?) };
    let to =
        Destination { engine: engine.parse()?, tile_size, level: level.as_ref(), link, level_link };
    Ok(to_js(&jump_design::export(&read_params(lane)?, to)?))
}
