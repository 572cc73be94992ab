//! The exports for the designer, which works in heights and times.

use jump_bridge::{Thrown, read_params, to_js};
use jump_core::Course;
use jump_design::{
    ApexAnswer, ArcPoint, Formulas, GapAnswer, GapTiming, Imitation, JumpArc, LengthAnswer,
};
use jump_scene::WrittenParams;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What the designer shows of a design.
#[derive(Serialize, Tsify)]
pub struct DesignPlot {
    full: JumpArc,
    tap: JumpArc,
    formulas: Formulas,
}

#[wasm_bindgen(js_name = plotDesign)]
pub fn plot_design(lane: &JsValue) -> Result<Ts<DesignPlot>, Thrown> {
    let design = read_params(lane)?;
    Ok(to_js(&DesignPlot {
        full: JumpArc::full(&design)?,
        tap: JumpArc::tap(&design)?,
        formulas: Formulas::new(&design)?,
    }))
}

/// A scene's `gap`, which is in body heights and may be left out, in the lane's tiles.
#[wasm_bindgen(js_name = gapInTiles)]
pub fn gap_in_tiles(lane: &JsValue, bodies: Option<f64>) -> Result<f64, Thrown> {
    Ok(bodies.unwrap_or(Course::USUAL_GAP) * read_params(lane)?.body_height())
}

/// The height and time that put the apex `x` tiles along and `y` up.
#[wasm_bindgen(js_name = riseForApex)]
pub fn rise_for_apex(lane: &JsValue, x: f64, y: f64) -> Result<Ts<ApexAnswer>, Thrown> {
    Ok(to_js(&jump_design::rise_for_apex(&read_params(lane)?, ArcPoint { x, y })?))
}

/// The `minHeight` that the lane needs at `height`, if its own would be too high.
#[wasm_bindgen(js_name = tapForHeight)]
pub fn tap_for_height(lane: &JsValue, height: f64) -> Result<Option<f64>, Thrown> {
    Ok(jump_design::tap_for_height(&read_params(lane)?, height)?)
}

/// The time to the apex that makes the jump `length` tiles long.
#[wasm_bindgen(js_name = timeForLength)]
pub fn time_for_length(lane: &JsValue, length: f64) -> Result<Ts<LengthAnswer>, Thrown> {
    Ok(to_js(&jump_design::time_for_length(&read_params(lane)?, length)?))
}

/// The fall multiplier that brings the jump nearest to `length` tiles long.
#[wasm_bindgen(js_name = fallForLength)]
pub fn fall_for_length(lane: &JsValue, length: f64) -> Result<f64, Thrown> {
    Ok(jump_design::fall_for_length(&read_params(lane)?, length)?)
}

/// How many frames of timing a gap of `gap` tiles allows.
#[wasm_bindgen(js_name = timingForGap)]
pub fn timing_for_gap(lane: &JsValue, gap: f64) -> Result<Ts<GapTiming>, Thrown> {
    Ok(to_js(&jump_design::timing_for_gap(&read_params(lane)?, gap)?))
}

/// A run speed that clears `gap` tiles with a window of `window` frames.
#[wasm_bindgen(js_name = speedForGap)]
pub fn speed_for_gap(lane: &JsValue, gap: f64, window: usize) -> Result<Ts<GapAnswer>, Thrown> {
    Ok(to_js(&jump_design::speed_for_gap(&read_params(lane)?, gap, window)?))
}

/// A design's parameters, and its differences from the game: in tiles, or percent of its height.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrittenImitation {
    params: WrittenParams,
    /// Every parameter that it decides, even those that `params` leaves at their defaults.
    fitted: Vec<&'static str>,
    rms: f64,
    rms_percent: f64,
    worst: f64,
}

/// Looks for the design that is most like a lane's jump, a step at a time.
#[wasm_bindgen]
pub struct Imitator(jump_design::Imitator);

#[wasm_bindgen]
impl Imitator {
    #[wasm_bindgen(constructor)]
    pub fn new(lane: &JsValue) -> Result<Self, Thrown> {
        Ok(Self(jump_design::Imitator::new(&read_params(lane)?)))
    }

    /// Returns the share of the search that is done.
    pub fn advance(&mut self) -> f64 {
        self.0.advance()
    }

    /// Gives the best design, and frees the search.
    pub fn finish(self) -> Ts<WrittenImitation> {
        let Imitation { design, rms, rms_percent, worst } = self.0.finish();
        let (params, fitted) = (WrittenParams::new(&design), Imitation::FITTED.into());
        to_js(&WrittenImitation { params, fitted, rms, rms_percent, worst })
    }
}

/// The parameters of the design that is `share` of the way from one lane to another.
#[wasm_bindgen]
pub fn blend(from: &JsValue, to: &JsValue, share: f64) -> Result<Ts<WrittenParams>, Thrown> {
    let design = jump_design::blend(&read_params(from)?, &read_params(to)?, share)?;
    Ok(to_js(&WrittenParams::new(&design)))
}
