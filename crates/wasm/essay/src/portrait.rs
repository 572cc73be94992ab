use jump_bridge::{Thrown, read};
use jump_scene::Scene;
use jump_view::{Ink, Palette, to_svg};
use wasm_bindgen::prelude::*;

/// The creature of a scene's first lane, as an SVG to put in a page, whose inks it takes.
#[wasm_bindgen]
pub fn portrait(scene: &JsValue) -> Result<String, Thrown> {
    let poster = jump_view::portrait(Scene::read(&read(scene)?)?);
    let light = Ink::NAMES.iter().map(|name| format!("var(--{name})")).collect();
    Ok(to_svg(&poster, &Palette { light, dark: None }, "", None))
}
