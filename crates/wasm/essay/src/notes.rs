//! The prose that the player is built without.

use std::collections::BTreeMap;

use jump_bridge::to_js;
use jump_core::Model;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Each model's notes, by its id.
#[derive(Serialize, Tsify)]
pub struct Notes(#[tsify(type = "Record<string, ModelNotes>")] BTreeMap<&'static str, ModelNotes>);

#[derive(Serialize, Tsify)]
pub struct ModelNotes {
    limits: &'static str,
    /// By parameter.
    #[tsify(type = "Record<string, string>")]
    help: BTreeMap<&'static str, &'static str>,
}

#[wasm_bindgen]
pub fn notes() -> Ts<Notes> {
    let notes = Model::all().iter().map(|model| {
        let help = model.params.iter().map(|param| (param.name, param.help)).collect();
        (model.id, ModelNotes { limits: model.limits, help })
    });
    to_js(&Notes(notes.collect()))
}
