use jump_bridge::{Thrown, read};
use jump_scene::{Scene, WIDTH_CLASSES};
use wasm_bindgen::prelude::*;

/// A widget's height from each of the [`WIDTH_CLASSES`] on, in CSS pixels.
#[wasm_bindgen(js_name = roomByWidth)]
pub fn room_by_width(scene: &JsValue) -> Result<Vec<f64>, Thrown> {
    let scene = Scene::read(&read(scene)?)?;
    Ok(WIDTH_CLASSES.map(|width| jump_view::room(&scene, width)).into())
}

#[wasm_bindgen(js_name = widthClasses)]
pub fn width_classes() -> Vec<f64> {
    WIDTH_CLASSES.into()
}
