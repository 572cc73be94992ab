//! What a template is told: each parameter by its name, `tileSize`, and what the design `uses`.

use jump_core::{Design, Error, Key, Params, Setting};
use minijinja::{Value, context};

use super::language::Language;
use crate::settings::Settings;

/// Numbers are given as literals of `language`, and a curve as a row of them for each key.
pub fn context(design: &Params, language: Language, tile_size: f64) -> Result<Value, Error> {
    let keys = all_keys(design);
    let weighted = keys.iter().any(|key| key.weights != [None; 2]);
    let stepped = keys.iter().flat_map(|key| key.slopes).any(f64::is_infinite);

    let kind = design.model().abilities.design;
    let by_heights = kind == Some(Design::Heights);
    let release = design.choice("release")?;
    // A model that lacks a parameter does not use it.
    let is_on = |name, off| design.number(name).is_ok_and(|value| value != off);
    let uses = context! {
        heights => by_heights,
        curves => kind == Some(Design::Curves),
        minHeight => by_heights && release != "none",
        release => release != "none",
        releaseInAir => !matches!(release, "none" | "squat"),
        tapCoast => matches!(release, "gravity" | "cap"),
        heavyFall => is_on("fallMultiplier", 1.0),
        terminal => is_on("terminalSpeed", 0.0),
        hang => is_on("hangTime", 0.0),
        squat => is_on("squatFrames", 0.0),
        airJumps => is_on("airJumps", 0.0),
        airControl => is_on("airControl", 1.0),
        coyote => is_on("coyoteFrames", 0.0),
        buffer => is_on("bufferFrames", 0.0),
        weights => weighted,
        steps => stepped,
    };

    let settings = design.settings().map(|(param, setting)| {
        let value = match setting {
            Setting::Number(count) if param.step == 1.0 => count.to_string().into(),
            Setting::Number(number) => language.float(number).into(),
            Setting::Choice(choice) => choice.into(),
            Setting::Curve(curve) => {
                curve.keys().iter().map(|key| row(key, weighted, language)).collect()
            }
        };
        (param.name, value)
    });
    let extras = [("uses", uses), ("tileSize", language.float(tile_size).into())];
    Ok(Value::from_pairs(settings.chain(extras)))
}

fn all_keys(design: &Params) -> Vec<Key> {
    let keys = design.settings().flat_map(|(_, setting)| match setting {
        Setting::Curve(curve) => curve.keys().to_vec(),
        _ => Vec::new(),
    });
    keys.collect()
}

/// Time, value, both slopes and perhaps both weights.
fn row(key: &Key, weighted: bool, language: Language) -> String {
    let mut numbers = vec![key.time, key.value];
    numbers.extend(key.slopes);
    if weighted {
        numbers.extend(key.weights.map(|weight| weight.unwrap_or(1.0 / 3.0)));
    }
    numbers.into_iter().map(|number| language.float(number)).collect::<Vec<_>>().join(", ")
}
