use jump_bridge::Thrown;
use jump_scene::{Scene, Value};
use wasm_bindgen::prelude::*;

/// For each of a challenge's own heroes, in order, how many frames of timing its tightest jump
/// allows. It is 0 if no way to win was found.
#[wasm_bindgen(js_name = challengeWindows)]
pub fn challenge_windows(name: &str) -> Result<Vec<usize>, Thrown> {
    let scene = Scene::read(&Value::Object(vec![("activity".into(), name.into())]))?;
    jump_play::challenge_windows(&scene)
        .ok_or_else(|| Thrown::new("That activity is not a challenge."))
}
