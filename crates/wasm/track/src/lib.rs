//! What `fitTrack` loads on use.

use jump_bridge::{read, to_js};
use jump_measure::{TrackFit, TrackRange, fit_track};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Fits a parabola to a track's file.
#[wasm_bindgen(js_name = fitTrack)]
pub fn fit(text: &str, range: Ts<TrackRange>) -> Result<Ts<TrackFit>, JsError> {
    let range = TrackRange::read(&read(&range.into())?)?;
    Ok(to_js(&fit_track(text, range)?))
}

/// Refuses a file that is no table, such as a video, before it is decoded.
#[wasm_bindgen(js_name = checkKind)]
pub fn check_kind(bytes: &[u8]) -> Result<(), JsError> {
    Ok(jump_measure::check_kind(bytes)?)
}
