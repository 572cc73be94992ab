use std::collections::HashMap;

use jump_play::Moment;
use jump_scene::Scene;
use jump_view::{Ink, Palette, to_svg};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::animation::Animation;
use crate::reel::Reel;

/// Each ink's light and dark colour, by name.
#[derive(Deserialize, Tsify)]
pub struct Inks(#[tsify(type = "Record<string, string[]>")] HashMap<String, [String; 2]>);

/// A scene played through, ready to be drawn at one width.
#[wasm_bindgen]
pub struct Export {
    reel: Reel,
    palette: Palette,
}

#[wasm_bindgen]
impl Export {
    /// `theme` is `light`, `dark`, or `auto` to follow the viewer.
    #[wasm_bindgen(constructor)]
    pub fn new(scene: &JsValue, width: f64, inks: Ts<Inks>, theme: &str) -> Result<Self, JsError> {
        let scene = Scene::read(&jump_bridge::read(scene)?)?;
        let Inks(inks) = inks.to_rust()?;
        let colours =
            |dark: bool| Ink::NAMES.map(|name| inks[name][usize::from(dark)].clone()).into();
        let palette = Palette {
            light: colours(theme == "dark"),
            dark: (theme == "auto").then(|| colours(true)),
        };
        Ok(Self { reel: Reel::new(scene, width), palette })
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> f64 {
        self.reel.poster(Moment::NOW).size[1]
    }

    /// The result in words, for alternative text.
    #[wasm_bindgen(getter)]
    pub fn description(&self) -> String {
        self.reel.description()
    }

    /// The finished jump as an SVG.
    pub fn still(&self, title: &str, link: Option<String>) -> String {
        to_svg(&self.reel.poster(Moment::NOW), &self.palette, title, link.as_deref())
    }

    /// Goes back to before the input, and says how many pictures the animation has.
    pub fn rewind(&mut self) -> Result<usize, JsError> {
        Ok(self.reel.rewind()?)
    }

    /// The animation's next picture, as an SVG.
    pub fn advance(&mut self) -> String {
        self.reel.advance();
        self.still("", None)
    }

    /// Starts a GIF in this export's colours, `width` by `height` pixels.
    pub fn gif(&self, width: u16, height: u16) -> Result<Gif, JsError> {
        Ok(Gif(Animation::new([width, height], &self.palette.light)?))
    }
}

#[wasm_bindgen]
pub struct Gif(Animation);

#[wasm_bindgen]
impl Gif {
    /// Adds the next picture, as RGBA pixels.
    pub fn add(&mut self, pixels: &[u8], is_last: bool) -> Result<(), JsError> {
        Ok(self.0.add(pixels, is_last)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        Ok(self.0.finish()?)
    }
}
