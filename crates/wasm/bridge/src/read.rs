//! Any JavaScript value, as a [`Value`].
//!
//! serde-wasm-bindgen would overflow the stack on an object that contains itself.

use js_sys::{Array, Map, Object};
use jump_core::{Error, ErrorKind, Params};
use jump_scene::{Lane, Value};
use wasm_bindgen::prelude::*;

/// Nothing that we read nests deeper or holds more values, so cyclic and vast objects end here.
const DEEPEST: usize = 8;
const MOST_VALUES: usize = 50_000;

/// Reads plain data. A `Map` is read as an object, and what JSON has no word for is kept by name.
pub fn read(value: &JsValue) -> Result<Value, Error> {
    Reader::default().read(value, 0)
}

/// Reads and checks a lane's model and parameters.
pub fn read_params(lane: &JsValue) -> Result<Params, Error> {
    Ok(Lane::read(&read(lane)?)?.params)
}

#[derive(Default)]
struct Reader {
    values: usize,
}

impl Reader {
    fn read(&mut self, value: &JsValue, depth: usize) -> Result<Value, Error> {
        self.values += 1;
        if depth > DEEPEST || self.values > MOST_VALUES {
            let problem = "it is too large, too deeply nested or contains itself.";
            return Err(Error::new("value", problem).of_kind(ErrorKind::TooLarge));
        }
        Ok(if let Some(number) = value.as_f64() {
            Value::Number(number)
        } else if let Some(text) = value.as_string() {
            Value::Text(text)
        } else if let Some(flag) = value.as_bool() {
            Value::Bool(flag)
        } else if value.is_null_or_undefined() {
            Value::Null
        } else if let Some(array) = value.dyn_ref::<Array>() {
            let items = array.iter().map(|item| self.read(&item, depth + 1));
            Value::List(items.collect::<Result<_, _>>()?)
        } else if let Some(entries) = entries(value) {
            let fields = entries.iter().map(|entry| self.read_entry(&entry.into(), depth + 1));
            Value::Object(fields.collect::<Result<_, _>>()?)
        } else {
            Value::Foreign(class_of(value))
        })
    }

    fn read_entry(&mut self, entry: &Array, depth: usize) -> Result<(String, Value), Error> {
        let name = match self.read(&entry.get(0), depth)? {
            Value::Text(name) => name,
            other => other.to_string(),
        };
        Ok((name, self.read(&entry.get(1), depth)?))
    }
}

/// The `[name, value]` pairs of an object or a `Map`.
fn entries(value: &JsValue) -> Option<Array> {
    if !value.is_object() {
        return None;
    }
    // Unlike `instanceof`, the class's name also knows a `Map` from another frame.
    let class = class_of(value);
    if class == "Map" {
        return Some(Array::from(value.unchecked_ref::<Map>()));
    }
    // A `Set`, a `Promise` and their like show no fields, and must not pass for an empty object.
    let entries = Object::entries(value.unchecked_ref::<Object>());
    (class == "Object" || entries.length() > 0).then_some(entries)
}

/// Such as "Function", "Promise" or "BigInt".
fn class_of(value: &JsValue) -> String {
    tag_of(value).chars().skip("[object ".len()).take_while(|&letter| letter != ']').collect()
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag_of(value: &JsValue) -> String;
}
