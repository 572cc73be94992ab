//! The traces recorded from release 821e9c6 still come out, bit for bit.

use jump_core::{Course, Curve, Frame, Key, Model, Params, Script, Trace, simulate};
use serde_json::Value;

const TRACES: &str = include_str!("../../../tests/fixtures/release-821e9c6/traces.jsonl");
/// What the release had wrong, by model, and why.
const CORRECTIONS: &str = include_str!("../../../tests/release/corrections.json");

/// 64-bit FNV-1a, as in tests/release/digest.js.
fn digest(frames: &[Frame]) -> String {
    let numbers = frames.iter().flat_map(|f| [f.x, f.y, f.vx, f.vy, f.grounded.into()]);
    let hash = numbers.flat_map(f64::to_le_bytes).fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}

fn key(key: &Value) -> Key {
    let slope = |name: &str| match &key[name] {
        Value::String(infinity) => infinity.parse().unwrap(),
        number => number.as_f64().unwrap_or(0.0),
    };
    Key {
        time: key["time"].as_f64().unwrap(),
        value: key["value"].as_f64().unwrap(),
        slopes: ["inSlope", "outSlope"].map(slope),
        weights: ["inWeight", "outWeight"].map(|name| key[name].as_f64()),
    }
}

fn play(request: &Value) -> Result<Trace, jump_core::Error> {
    let text = |name: &str| request[name].as_str().unwrap();
    let mut params = Params::new(Model::find(text("model"))?);
    for (name, value) in request["params"].as_object().into_iter().flatten() {
        match value {
            Value::String(choice) => params.choose(name, choice)?,
            Value::Array(keys) => {
                params.set_curve(name, Curve::new(keys.iter().map(key).collect())?)?;
            }
            number => params.set(name, number.as_f64().unwrap())?,
        }
    }
    params.check()?;
    let gap = request["gap"].as_f64().unwrap_or(Course::USUAL_GAP);
    let course = Course::find(text("course"))?.with_gap(gap)?;
    Ok(simulate(&params, &course, &Script::parse(text("input"))?))
}

#[test]
fn every_recorded_trace_is_reproduced() {
    let corrections: Value = serde_json::from_str(CORRECTIONS).unwrap();
    for line in TRACES.lines() {
        let recorded: Value = serde_json::from_str(line).unwrap();
        let request = &recorded["request"];
        let trace = play(request).unwrap_or_else(|error| panic!("{request}: {error}"));
        // A corrected model must still take the request, but gives a truer answer.
        if corrections[request["model"].as_str().unwrap()]["traces"] == true {
            continue;
        }
        assert_eq!(recorded["apex"], trace.apex(), "{request}");
        assert_eq!(recorded["airFrames"], trace.air_frames(), "{request}");
        assert_eq!(recorded["digest"], digest(&trace.frames), "{request}");
    }
}
