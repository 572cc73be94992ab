//! The settings that a step class has, each with its name, its value and a line of help.

use jump_core::{Error, Key, Params};
use minijinja::{Value, context};

use super::engine::Engine;
use crate::settings::Settings;

/// In the order that an inspector shows them.
const HELP: [(&str, &str); 22] = [
    ("height", "Height of a jump that is held throughout, in tiles."),
    ("timeToApex", "How long that jump rises, in seconds."),
    ("minHeight", "Height of the quickest tap, in tiles. Keep it below the height."),
    ("fallMultiplier", "How much stronger gravity is on the way down."),
    ("terminalSpeed", "The fastest fall, in tiles a second."),
    ("hangTime", "A pause at the apex, in seconds."),
    ("apexGravity", "What gravity is multiplied by near the apex."),
    ("apexSpeed", "The share of the launch speed below which a jump is near its apex."),
    ("squatFrames", "Sixtieths of a second between the press and take-off."),
    ("airJumps", "Further jumps allowed before landing."),
    ("airJumpHeight", "Height gained by each of those, in tiles."),
    ("launch", "Upward speed at take-off, in tiles a second."),
    ("releaseMultiplier", "How many times sooner a rise ends once the button is let go."),
    ("releaseGravity", "Gravity once the button is let go, in tiles a second squared."),
    ("endGravity", "Gravity past the end of the fall curve, and after an impulse."),
    ("runSpeed", "Top sideways speed, in tiles a second."),
    ("acceleration", "How quickly that is reached, in tiles a second squared."),
    ("deceleration", "How quickly it stops with no direction held."),
    ("turnAcceleration", "How quickly it slows with the other direction held."),
    ("airControl", "The share of those three that acts in the air."),
    ("coyoteFrames", "Sixtieths of a second after leaving a ledge in which a press still jumps."),
    ("bufferFrames", "Sixtieths of a second by which a press may come before the landing."),
];

pub const TILE_SIZES: [f64; 2] = [0.001, 10_000.0];

/// The numbers that `design` has, but for those that are `unused`, and two of the engine's own.
pub fn numbers(design: &Params, unused: &[&str], engine: Engine, tile_size: f64) -> Value {
    let field = |name: &str, help: &str, value: f64, [min, max]: [f64; 2]| {
        let whole = name == "airJumps";
        let literal = |number: f64| if whole { number.to_string() } else { engine.float(number) };
        let (value, min, max) = (literal(value), literal(min), literal(max));
        context! { name => engine.field_name(name), help, value, min, max, whole }
    };
    let designed =
        HELP.iter().filter(|(name, _)| !unused.contains(name)).filter_map(|(name, help)| {
            let (param, value) = (design.param(name).ok()?, design.number(name).ok()?);
            // A design spells "no limit" as 0, but code that has a limit takes it at its word.
            let min = if *name == "terminalSpeed" { 1.0 } else { param.min };
            Some(field(name, help, value, [min, param.max]))
        });
    let grip = "How far each tick presses into a floor, in tiles, so that the engine reports it.";
    let own = [
        field("tileSize", "The side of a tile, in your pixels or units.", tile_size, TILE_SIZES),
        field("floorGrip", grip, 0.001, [0.0, 0.5]),
    ];
    designed.chain(own).collect()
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
