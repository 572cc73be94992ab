//! A design's values for the settings of its step class, as literals.

use heck::ToLowerCamelCase;
use jump_core::{Error, Key, Params};
use minijinja::{Value, context};

use super::engine::Engine;
use super::step::Field;
use crate::settings::Settings;

pub const TILE_SIZES: [f64; 2] = [0.001, 10_000.0];

/// A setting that is a number: its name, type, help, value and range.
pub fn number(field: &Field, design: &Params, engine: Engine, tile: f64) -> Result<Value, Error> {
    let name = field.name.to_lower_camel_case();
    let (value, [min, max]) = match name.as_str() {
        "tileSize" => (tile, TILE_SIZES),
        "floorGrip" => (0.001, [0.0, 0.5]),
        name => {
            let param = design.param(name)?;
            // A design spells "no limit" as 0, but code that has a limit takes it at its word.
            let min = if name == "terminalSpeed" { 1.0 } else { param.min };
            (design.number(name)?, [min, param.max])
        }
    };
    let literal = |number: f64| match field.type_name.as_str() {
        "u32" => number.to_string(),
        _ => engine.float(number),
    };
    Ok(context! {
        name => engine.field_name(&field.name),
        type => engine.word(&field.type_name),
        help => field.help.as_str(),
        value => literal(value),
        min => literal(min),
        max => literal(max),
    })
}

/// Both curves, each with a row of literals for each key. A design by heights has none.
pub fn curves(design: &Params, engine: Engine) -> Result<Value, Error> {
    let Ok(meaning) = design.choice("curvesAre") else { return Ok(Vec::<Value>::new().into()) };
    let fall_from = if design.choice("fallFrom")? == "apex" { "the apex" } else { "take-off" };
    let curve = |name, phase, from| {
        let help = format!(
            "The {phase}'s {meaning} by seconds from {from}. A key is time, value, two slopes, two weights."
        );
        let rows: Value =
            design.curve_named(name)?.keys().iter().map(|key| row(key, engine)).collect();
        Ok(context! { name => engine.field_name(name), help, rows })
    };
    [curve("riseCurve", "rise", "take-off"), curve("fallCurve", "fall", fall_from)]
        .into_iter()
        .collect()
}

fn row(key: &Key, engine: Engine) -> String {
    let weights = key.weights.map(|weight| weight.unwrap_or(1.0 / 3.0));
    let numbers = [[key.time, key.value], key.slopes, weights].concat();
    numbers.into_iter().map(|number| engine.float(number)).collect::<Vec<_>>().join(", ")
}
