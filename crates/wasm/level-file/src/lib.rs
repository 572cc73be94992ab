//! What `readLevel` loads on use.

use jump_bridge::{Thrown, to_js};
use jump_levels::{Choices, Imported, read_level_file};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// `start` is a column and a row, or empty.
#[wasm_bindgen(js_name = readLevelFile)]
pub fn read(
    text: &str,
    layer: Option<String>,
    level: Option<usize>,
    start: &[i32],
) -> Result<Ts<Imported>, Thrown> {
    let start = start.first_chunk().map(|place: &[i32; 2]| place.map(i64::from));
    Ok(to_js(&read_level_file(text, &Choices { layer, level, start })?))
}
