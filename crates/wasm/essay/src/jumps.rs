//! The numbers that the essay's prose quotes.

use jump_bridge::{Thrown, read_params, to_js};
use jump_core::{Buttons, Course, Frame, Runner, Script, Trace};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Long enough for any jump that the essay quotes to land, after its input.
const RUN_OUT: usize = 200;
/// Every game has reached its full height with a hold of this many frames.
const LONGEST_HOLD: usize = 60;

/// Frames count from 1, which is the first frame of the input.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JumpFacts {
    apex: f64,
    air_frames: usize,
    apex_frame: usize,
    lift_off_frame: usize,
    landing_frame: usize,
    /// From the start of the input to the landing.
    distance: f64,
    frames: Vec<FrameFacts>,
}

#[derive(Serialize, Tsify)]
pub struct FrameFacts {
    y: f64,
    vx: f64,
    vy: f64,
    /// The id of the rule that acted.
    rule: &'static str,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HoldFacts {
    /// The shortest hold that reaches the full height.
    full_from: usize,
    /// How many different heights the hold can choose.
    heights: usize,
}

/// Plays `input` with a lane's model, after a `run_up` that the result leaves out.
#[wasm_bindgen(js_name = jumpFacts)]
pub fn jump_facts(
    lane: &JsValue,
    input: &str,
    run_up: Option<String>,
) -> Result<Ts<JumpFacts>, Thrown> {
    let mut runner = Runner::new(&read_params(lane)?, &Course::flat());
    let mut start = runner.at_rest();
    if let Some(run_up) = run_up {
        Script::parse(&run_up)?.frames().iter().for_each(|&buttons| start = runner.step(buttons));
    }
    let script = Script::parse(&format!("{input} {RUN_OUT}:-"))?;
    let mut trace = Trace::default();
    trace.frames.extend(script.frames().iter().map(|&buttons| runner.step(buttons)));

    let (frames, apex) = (&trace.frames, trace.apex());
    let first = |test: &dyn Fn(&Frame) -> bool| frames.iter().position(test).map_or(0, |i| i + 1);
    let landing = frames.iter().rposition(|frame| !frame.grounded).map_or(0, |i| i + 1);
    let facts = |&Frame { y, vx, vy, rule, .. }: &Frame| FrameFacts { y, vx, vy, rule: rule.id };
    Ok(to_js(&JumpFacts {
        apex,
        air_frames: trace.air_frames(),
        apex_frame: first(&|frame| frame.y == apex),
        lift_off_frame: first(&|frame| frame.y > 0.0),
        landing_frame: landing + 1,
        distance: frames.get(landing).map_or(0.0, |frame| frame.x) - start.x,
        frames: frames.iter().map(facts).collect(),
    }))
}

#[wasm_bindgen(js_name = holdFacts)]
pub fn hold_facts(lane: &JsValue) -> Result<Ts<HoldFacts>, Thrown> {
    let runner = Runner::new(&read_params(lane)?, &Course::flat());
    let apex = |hold| runner.clone().jump(hold, Buttons::NONE).apex();
    let (full, mut apexes) =
        (apex(Runner::LONGEST_JUMP), Vec::from_iter((1..=LONGEST_HOLD).map(apex)));
    let full_from = apexes.iter().position(|&apex| apex == full).map_or(0, |index| index + 1);
    apexes.sort_by(f64::total_cmp);
    apexes.dedup();
    Ok(to_js(&HoldFacts { full_from, heights: apexes.len() }))
}
