//! hold-to-jump-design.wasm: what the designer and the curve editor load on use.
//!
//! A `lane` is `{ model, params }`, and `keys` are a curve, both as a scene writes them.

mod curves;
mod heights;
