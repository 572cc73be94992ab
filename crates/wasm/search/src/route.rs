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
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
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
    let fields = request.fields("findRoute", &["model", "params", "level", "code"])?;
    let params = read_params(&fields)?;
    Ok((params, read_level(fields.get_or_null("level"))?))
}

#[wasm_bindgen(js_name = readQuestion)]
pub fn read_question(request: &JsValue) -> Result<Ts<Question>, Thrown> {
    let (params, level) = read_request(request)?;
    let code = params.source().map(Into::into);
    let (model, params) = (params.model().id, WrittenParams::new(&params));
    Ok(to_js(&Question { model, code, params, level: level.rows() }))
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

    /// Gives the best route, and frees the search. Code that was stopped may have had a way, so
    /// that is an error unless another was found.
    pub fn finish(self) -> Result<Ts<FoundRoute>, Thrown> {
        let fault = self.0.fault().cloned();
        let route = self.0.finish();
        if let Some(fault) = fault.filter(|_| !route.finished) {
            return Err(fault.into());
        }
        let frames = route.input.frames().len();
        Ok(to_js(&FoundRoute { input: route.input.to_string(), finished: route.finished, frames }))
    }
}
