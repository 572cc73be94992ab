//! The searches behind the `reach` panel. A `lane` is `{ model, code, params }`, and a `level` is its rows.

use jump_bridge::{Thrown, read, read_params, to_js};
use jump_core::Budget;
use jump_levels::{Leap, Reached};
use jump_scene::{WrittenParams, read_level};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What a lane's code may spend on a level.
const STEPS: usize = 300_000_000;

/// What a lane can reach in a level, found a step at a time.
#[wasm_bindgen]
pub struct Reach(jump_levels::Reach, Budget);

#[wasm_bindgen]
impl Reach {
    #[wasm_bindgen(constructor)]
    pub fn new(lane: &JsValue, level: &JsValue) -> Result<Self, Thrown> {
        let budget = Budget::new(STEPS);
        let params = read_params(lane)?.on_budget(&budget);
        Ok(Self(jump_levels::Reach::new(&params, &read_level(&read(level)?)?), budget))
    }

    /// Returns the share that is done. Nobody can say what code that was stopped would have reached.
    pub fn advance(&mut self) -> Result<f64, Thrown> {
        let share = self.0.advance();
        self.1.fault().map_or(Ok(share), |fault| Err(fault.clone().into()))
    }

    pub fn platforms(&self) -> Vec<Ts<Reached>> {
        self.0.platforms().iter().map(to_js).collect()
    }

    /// The jump to one platform from another, or else from the best that is near.
    pub fn leap(&self, from: Option<usize>, to: usize) -> Result<Ts<Leap>, Thrown> {
        Ok(to_js(&from.map_or_else(|| self.0.best_leap_to(to), |from| self.0.leap(from, to))?))
    }
}

/// Looks for a design that gives a jump a wide enough window, a step at a time.
#[wasm_bindgen]
pub struct Clearer(jump_levels::Clearer);

#[wasm_bindgen]
impl Clearer {
    #[wasm_bindgen(constructor)]
    pub fn new(
        lane: &JsValue,
        level: &JsValue,
        from: usize,
        to: usize,
        window: f64,
    ) -> Result<Self, Thrown> {
        let (design, level) = (read_params(lane)?, read_level(&read(level)?)?);
        Ok(Self(jump_levels::Clearer::new(&design, &level, [from, to], window)?))
    }

    /// Returns the share that is done.
    pub fn advance(&mut self) -> Result<f64, Thrown> {
        Ok(self.0.advance()?)
    }

    /// Gives the design's parameters, if there is one, and frees the search.
    pub fn finish(self) -> Option<Ts<WrittenParams>> {
        self.0.finish().map(|design| to_js(&WrittenParams::new(&design)))
    }
}
