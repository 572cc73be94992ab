//! What `trackVideo` and the measuring tool's video load on use.

use jump_bridge::{Thrown, to_js};
use jump_measure::video::{self, Lost, Mark, Measured, Picture, Ruler, Sighting, Square, Target};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A target is its x and y, and perhaps its size.
fn target(numbers: &[f64]) -> Option<Target> {
    numbers
        .split_first_chunk()
        .map(|(&centre, rest)| Target { centre, size: rest.first().copied() })
}

fn needed(numbers: &[f64]) -> Result<Target, Thrown> {
    target(numbers).ok_or_else(|| Thrown::new("A target is two or three numbers."))
}

/// Each `see` looks at the next picture, which comes `seconds` after the last.
#[wasm_bindgen]
pub struct Scout {
    scout: video::Scout,
    width: usize,
}

#[wasm_bindgen]
impl Scout {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, rgba: Vec<u8>, jumper: &[f64]) -> Result<Self, Thrown> {
        Ok(Self { scout: video::Scout::new(Picture::new(width, rgba)?, needed(jumper)?)?, width })
    }

    /// Returns whether it wants another picture.
    pub fn see(&mut self, rgba: Vec<u8>, seconds: f64) -> Result<bool, Thrown> {
        Ok(self.scout.see(Picture::new(self.width, rgba)?, seconds))
    }
}

#[wasm_bindgen]
pub struct Tracker {
    tracker: video::Tracker,
    width: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase", tag = "kind")]
pub enum Outcome {
    Seen { sighting: Sighting },
    Hidden,
    Lost { lost: Lost },
}

#[wasm_bindgen]
impl Tracker {
    /// This uses up `scout`. `anchor` may be empty.
    #[wasm_bindgen(constructor)]
    pub fn new(scout: Scout, anchor: &[f64]) -> Result<Self, Thrown> {
        Ok(Self { tracker: video::Tracker::new(scout.scout, target(anchor))?, width: scout.width })
    }

    pub fn size(&self) -> f64 {
        self.tracker.size()
    }

    pub fn see(&mut self, rgba: Vec<u8>, seconds: f64) -> Result<Ts<Outcome>, Thrown> {
        Ok(to_js(&match self.tracker.see(Picture::new(self.width, rgba)?, seconds) {
            Ok(Some(sighting)) => Outcome::Seen { sighting },
            Ok(None) => Outcome::Hidden,
            Err(lost) => Outcome::Lost { lost },
        }))
    }
}

/// Follows the scenery alone, around a jumper whose places are known.
#[wasm_bindgen]
pub struct Anchor {
    anchor: video::Anchor,
    width: usize,
    jumper: Square,
}

#[wasm_bindgen]
impl Anchor {
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: usize,
        rgba: Vec<u8>,
        anchor: &[f64],
        jumper: &[f64],
    ) -> Result<Self, Thrown> {
        let anchor = video::Anchor::new(Picture::new(width, rgba)?, needed(anchor)?)?;
        Ok(Self { anchor, width, jumper: square(jumper)? })
    }

    /// How far the scenery has moved since the first picture, or nothing if it is lost.
    pub fn see(
        &mut self,
        rgba: Vec<u8>,
        seconds: f64,
        jumper: &[f64],
    ) -> Result<Option<Vec<f64>>, Thrown> {
        let squares = [self.jumper, square(jumper)?];
        self.jumper = squares[1];
        Ok(self
            .anchor
            .follow(Picture::new(self.width, rgba)?, seconds, squares)
            .ok()
            .map(Vec::from))
    }
}

fn square(numbers: &[f64]) -> Result<Square, Thrown> {
    needed(numbers).map(|Target { centre, size }| Square { centre, size: size.unwrap_or(0.0) })
}

#[wasm_bindgen]
pub fn measure(marks: Vec<Ts<Mark>>, ruler: Ts<Ruler>) -> Result<Ts<Measured>, Thrown> {
    let marks: Result<Vec<_>, _> = marks.iter().map(Ts::to_rust).collect();
    Ok(to_js(&video::measure(&marks?, ruler.to_rust()?)?))
}
