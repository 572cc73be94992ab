//! Errors on their way to JavaScript. `www/lib/refusal.ts` is the other side.

use std::any::Any;

use js_sys::Object;
use jump_core::{Error, Place};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;

/// The error of every exported function, which JavaScript sees thrown as an `Error`.
///
/// It takes the place of wasm-bindgen's `JsError`, which would keep nothing but the message.
pub struct Thrown(js_sys::Error);

impl Thrown {
    /// An error that is about no field.
    pub fn new(message: &str) -> Self {
        Self(js_sys::Error::new(message))
    }
}

#[derive(Serialize, Tsify)]
struct RefusalParts {
    kind: &'static str,
    field: String,
    place: RefusalPlace,
    path: Vec<String>,
    problem: String,
    /// The line of the place, if the field is `code`.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
}

/// Where in the input a fault lies, as far as that is known. Everything is counted from 1.
#[derive(Serialize, Tsify)]
struct RefusalPlace {
    #[serde(skip_serializing_if = "Option::is_none")]
    lane: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

impl<E: std::error::Error + 'static> From<E> for Thrown {
    fn from(any: E) -> Self {
        let Some(error) = (&any as &dyn Any).downcast_ref::<Error>() else {
            return Self::new(&any.to_string());
        };
        let Place { lane, key, run, line, row, column, .. } = error.place();
        let parts = to_js(&RefusalParts {
            kind: error.kind().name(),
            field: error.field().into(),
            place: RefusalPlace { lane, key, run, line, row, column },
            path: error.path().into(),
            problem: error.problem().into(),
            line: line.filter(|_| error.field() == "code"),
        });
        let thrown = Self::new(error.message());
        Object::assign(&thrown.0, JsValue::from(parts).unchecked_ref());
        thrown
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0.into()
    }
}
