//! What every wasm module needs to trade values with JavaScript.
//!
//! A result goes out by [`to_js`], as a type that derives `Serialize` and `Tsify`. What a person
//! may have written comes in by [`read`], for `jump-scene` to check. A `jump_core::Error` becomes
//! a [`Thrown`] by `?`, and keeps its kind, field and place.

mod read;
mod thrown;

pub use read::{read, read_params};
use serde::Serialize;
pub use thrown::Thrown;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// It is a quarter of the size of the standard allocator, and quicker.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Runs as each module starts, so that a panic says what happened and where.
#[wasm_bindgen(start)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// A result as plain objects and arrays, with its generated TypeScript type.
pub fn to_js<T: Serialize + Tsify>(result: &T) -> Ts<T> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    let value =
        result.serialize(&serializer).expect_throw("our results hold nothing that JSON lacks");
    Ts::new_unchecked(value)
}
