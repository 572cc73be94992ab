//! What the `measure` and `scales` panels load on use.

use jump_bridge::{Thrown, read_params, to_js};
use jump_measure::{
    Assumptions, Columns, FitKind, Guess, Mystery, Placement, Point, Report, Series, Summary,
    Table, TrackRange,
};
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

    /// Gives the track, and frees the reading.
    pub fn finish(self) -> Result<Track, Thrown> {
        Ok(Track { table: self.0.finish()?, series: Series::default() })
    }
}

/// A file that is open in the measuring tool.
#[wasm_bindgen]
pub struct Track {
    table: Table,
    series: Series,
}

#[wasm_bindgen]
impl Track {
    /// Proposes the columns to choose.
    pub fn guess(&self) -> Ts<Guess> {
        to_js(&Guess::new(&self.table))
    }

    /// Chooses the columns that later fits are made to.
    pub fn choose(&mut self, columns: Ts<Columns>) -> Result<Ts<Summary>, Thrown> {
        self.series = Series::new(&self.table, columns.to_rust()?)?;
        Ok(to_js(&self.series.summary()))
    }

    /// Fits the chosen columns within `range`, which is in seconds.
    pub fn fit(&self, kind: Ts<FitKind>, range: Ts<TrackRange>) -> Result<Ts<Report>, Thrown> {
        Ok(to_js(&Report::new(&self.series, kind.to_rust()?, range.to_rust()?)?))
    }
}

/// A scene lane's held jump, laid over the track that it was made from.
#[wasm_bindgen(js_name = laneArc)]
pub fn lane_arc(lane: &JsValue, placement: Ts<Placement>) -> Result<Vec<Ts<Point>>, Thrown> {
    Ok(placement.to_rust()?.arc(&read_params(lane)?).iter().map(to_js).collect())
}

/// The unknown scale for a scene's lane, unless it has no gravity.
#[wasm_bindgen(js_name = solveScale)]
pub fn solve_scale(lane: &JsValue, assumptions: Ts<Assumptions>) -> Result<Option<f64>, Thrown> {
    Ok(assumptions.to_rust()?.solve(&read_params(lane)?))
}

/// Films a game other than the one titled `unlike`.
#[wasm_bindgen(js_name = filmMystery)]
pub fn film_mystery(unlike: &str) -> Ts<Mystery> {
    to_js(&Mystery::film(unlike, js_sys::Math::random))
}

/// Refuses a file that is no table, such as a video, by its first bytes and its size.
#[wasm_bindgen(js_name = checkKind)]
pub fn check_kind(start: &[u8], size: f64) -> Result<(), Thrown> {
    Ok(jump_measure::check_kind(start, size as usize)?)
}

#[wasm_bindgen(js_name = isVideo)]
pub fn is_video(start: &[u8]) -> bool {
    jump_measure::is_video(start)
}
