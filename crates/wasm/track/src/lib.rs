//! What `fitTrack` loads on use.

use jump_bridge::{Thrown, read, to_js};
use jump_measure::{TrackFit, TrackOptions};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// A file that is being read, a step at a time.
#[wasm_bindgen]
pub struct Reading(jump_measure::Reading);

#[wasm_bindgen]
impl Reading {
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, Thrown> {
        Ok(Self(jump_measure::Reading::new(text)?))
    }

    /// Returns the share that has been read.
    pub fn advance(&mut self) -> f64 {
        self.0.advance()
    }

    /// Fits a parabola to the file, and frees the reading.
    pub fn fit(self, range: Ts<TrackOptions>) -> Result<Ts<TrackFit>, Thrown> {
        Ok(to_js(&TrackFit::new(&self.0.finish()?, &TrackOptions::read(&read(&range.into())?)?)?))
    }
}

/// Checks what a caller wrote, and gives it back as plain data that a worker can be sent.
#[wasm_bindgen(js_name = readRange)]
pub fn read_range(range: &JsValue) -> Result<Ts<TrackOptions>, Thrown> {
    Ok(to_js(&TrackOptions::read(&read(range)?)?))
}

/// Refuses a file that is no table, such as a video, by its first bytes and its size.
#[wasm_bindgen(js_name = checkKind)]
pub fn check_kind(start: &[u8], size: f64) -> Result<(), Thrown> {
    Ok(jump_measure::check_kind(start, size as usize)?)
}
