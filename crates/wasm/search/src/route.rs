//! The search behind `findRoute`.

use jump_bridge::{Thrown, read, to_js};
use jump_core::{Error, Level, Params};
use jump_levels::RouteSearch;
use jump_scene::{WrittenParams, read_level, read_params};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A request that has been checked, as plain data that a worker can be sent.
#[derive(Serialize, Tsify)]
pub struct Question {
    model: &'static str,
    params: WrittenParams,
    level: Vec<String>,
}

/// A script from the start of a level, in which the jumper never falls.
#[derive(Serialize, Tsify)]
pub struct FoundRoute {
    input: String,
    /// Whether it ends on a goal. If not, it ends as near one as the search could stand.
    finished: bool,
    /// The script's length.
    frames: usize,
}

fn read_request(request: &JsValue) -> Result<(Params, Level), Error> {
    let request = read(request)?;
    let fields = request.fields("findRoute", &["model", "params", "level"])?;
    let params = read_params(fields.get_or_null("model"), fields.get("params"))?;
    Ok((params, read_level(fields.get_or_null("level"))?))
}

#[wasm_bindgen(js_name = readQuestion)]
pub fn read_question(request: &JsValue) -> Result<Ts<Question>, Thrown> {
    let (params, level) = read_request(request)?;
    let (model, params) = (params.model().id, WrittenParams::new(&params));
    Ok(to_js(&Question { model, params, level: level.rows() }))
}

/// A search for a route, a step at a time.
#[wasm_bindgen]
pub struct Search(RouteSearch);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(question: Ts<Question>) -> Result<Self, Thrown> {
        let (params, level) = read_request(&question.into())?;
        Ok(Self(RouteSearch::new(&params, &level)))
    }

    /// Returns the share that is done.
    pub fn advance(&mut self) -> f64 {
        self.0.advance()
    }

    /// Gives the best route, and frees the search.
    pub fn finish(self) -> Ts<FoundRoute> {
        let route = self.0.finish();
        let frames = route.input.frames().len();
        to_js(&FoundRoute { input: route.input.to_string(), finished: route.finished, frames })
    }
}
