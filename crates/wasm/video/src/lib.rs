//! What `trackVideo` and the measuring tool's video load on use.

use jump_bridge::to_js;
use jump_measure::video::{self, Lost, Mark, Measured, Picture, Ruler, Sighting, Square};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Tracker {
    tracker: video::Tracker,
    width: usize,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Outcome {
    Seen(Sighting),
    Lost(Lost),
}

#[wasm_bindgen]
impl Tracker {
    /// A square is its x, y and size. `anchor` may be empty.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: usize,
        rgba: Vec<u8>,
        jumper: &[f64],
        anchor: &[f64],
    ) -> Result<Self, JsError> {
        let square =
            |it: &[f64]| it.first_chunk().map(|&[x, y, size]| Square { centre: [x, y], size });
        let jumper = square(jumper).ok_or_else(|| JsError::new("A square is three numbers."))?;
        Ok(Self {
            tracker: video::Tracker::new(Picture::new(width, rgba)?, jumper, square(anchor))?,
            width,
        })
    }

    /// Looks at the next picture, which comes `seconds` after the last.
    pub fn see(&mut self, rgba: Vec<u8>, seconds: f64) -> Result<Ts<Outcome>, JsError> {
        let seen = self.tracker.see(Picture::new(self.width, rgba)?, seconds);
        Ok(to_js(&seen.map_or_else(Outcome::Lost, Outcome::Seen)))
    }
}

#[wasm_bindgen]
pub fn measure(marks: Vec<Ts<Mark>>, ruler: Ts<Ruler>) -> Result<Ts<Measured>, JsError> {
    let marks: Result<Vec<_>, _> = marks.iter().map(Ts::to_rust).collect();
    Ok(to_js(&video::measure(&marks?, ruler.to_rust()?)?))
}
