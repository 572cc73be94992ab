//! The part of the 2D canvas that the painter uses.
//!
//! web-sys has these too, but it takes colours only as Rust strings, which would be decoded at every
//! call, and guards against exceptions that only a negative radius could raise.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Context;

    #[wasm_bindgen(method, setter = fillStyle)]
    pub fn set_fill(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    pub fn set_stroke(this: &Context, colour: &JsValue);
    #[wasm_bindgen(method, setter = lineWidth)]
    pub fn set_width(this: &Context, width: f64);
    #[wasm_bindgen(method, setter = globalAlpha)]
    pub fn set_opacity(this: &Context, opacity: f64);
    #[wasm_bindgen(method, setter = lineCap)]
    pub fn set_cap(this: &Context, cap: &str);
    #[wasm_bindgen(method, setter = lineJoin)]
    pub fn set_join(this: &Context, join: &str);
    #[wasm_bindgen(method, js_name = setLineDash)]
    pub fn set_dash(this: &Context, lengths: &[f64]);
    #[wasm_bindgen(method, setter = font)]
    pub fn set_font(this: &Context, font: &str);
    #[wasm_bindgen(method, setter = textAlign)]
    pub fn set_align(this: &Context, align: &str);

    #[wasm_bindgen(method, js_name = beginPath)]
    pub fn begin_path(this: &Context);
    #[wasm_bindgen(method, js_name = moveTo)]
    pub fn move_to(this: &Context, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = lineTo)]
    pub fn line_to(this: &Context, x: f64, y: f64);
    #[wasm_bindgen(method, js_name = bezierCurveTo)]
    pub fn curve_to(this: &Context, x1: f64, y1: f64, x2: f64, y2: f64, x: f64, y: f64);
    #[wasm_bindgen(method)]
    pub fn arc(this: &Context, x: f64, y: f64, radius: f64, from: f64, to: f64);
    #[wasm_bindgen(method)]
    pub fn rect(this: &Context, x: f64, y: f64, width: f64, height: f64);

    #[wasm_bindgen(method)]
    pub fn fill(this: &Context);
    #[wasm_bindgen(method)]
    pub fn stroke(this: &Context);
    #[wasm_bindgen(method, js_name = fillText)]
    pub fn fill_text(this: &Context, text: &JsValue, x: f64, y: f64, widest: f64);
    #[wasm_bindgen(method, js_name = strokeText)]
    pub fn stroke_text(this: &Context, text: &JsValue, x: f64, y: f64, widest: f64);
    #[wasm_bindgen(method, js_name = clearRect)]
    pub fn clear(this: &Context, x: f64, y: f64, width: f64, height: f64);

    #[wasm_bindgen(method)]
    pub fn save(this: &Context);
    #[wasm_bindgen(method)]
    pub fn restore(this: &Context);
    #[wasm_bindgen(method)]
    pub fn clip(this: &Context);
    #[wasm_bindgen(method)]
    pub fn scale(this: &Context, x: f64, y: f64);
    #[wasm_bindgen(method)]
    pub fn rotate(this: &Context, angle: f64);
    #[wasm_bindgen(method)]
    pub fn translate(this: &Context, x: f64, y: f64);
}
