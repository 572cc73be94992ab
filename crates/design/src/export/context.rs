//! What a template is told of a design: its choices, its settings, and what it `uses`.

use jump_core::{Design, Error, Params};
use minijinja::{Value, context};

use super::engine::Engine;
use super::fields;
use crate::settings::Settings;

pub fn context(
    design: &Params,
    engine: Engine,
    tile_size: f64,
) -> Result<Vec<(&'static str, Value)>, Error> {
    let heights = design.model().abilities.design == Some(Design::Heights);
    let release = design.choice("release")?;
    // A model that lacks a parameter does not use it.
    let is_on = |name, off| design.number(name).is_ok_and(|value| value != off);
    let choice = |name| design.choice(name).unwrap_or_default();
    let drawn = matches!(choice("curvesAre"), "speed" | "height");
    let in_air = !matches!(release, "none" | "squat");
    let soft = is_on("apexGravity", 1.0);
    let [terminal, hang, squat, air_jumps, coyote, buffer] =
        ["terminalSpeed", "hangTime", "squatFrames", "airJumps", "coyoteFrames", "bufferFrames"]
            .map(|name| is_on(name, 0.0));
    let uses = context! {
        heights, drawn, soft, terminal, hang, squat, coyote, buffer,
        curves => !heights,
        release => release != "none",
        releaseInAir => in_air,
        tapCoast => matches!(release, "gravity" | "cap"),
        airJumps => air_jumps,
        fallFromApex => choice("fallFrom") == "apex",
        frames => in_air || squat || coyote || buffer,
        corners => is_on("cornerCorrection", 0.0),
    };

    let optional = [
        ("minHeight", release != "none"),
        ("terminalSpeed", terminal),
        ("hangTime", hang),
        ("apexGravity", soft),
        ("apexSpeed", soft),
        ("squatFrames", squat),
        ("airJumps", air_jumps),
        ("airJumpHeight", air_jumps),
        ("launch", !drawn),
        ("releaseMultiplier", release == "multiplier"),
        ("releaseGravity", release == "value"),
        ("endGravity", drawn),
        ("coyoteFrames", coyote),
        ("bufferFrames", buffer),
    ];
    let unused: Vec<_> = optional.iter().filter(|(_, used)| !used).map(|(name, _)| *name).collect();
    let godot = match engine {
        Engine::Godot => 4,
        Engine::Godot3 => 3,
        _ => 0,
    };
    let [width, height] = design.box_size();
    Ok(vec![
        ("uses", uses),
        ("settings", fields::numbers(design, &unused, engine, tile_size)),
        ("curves", fields::curves(design, engine)?),
        ("release", release.into()),
        ("airJumpRelease", choice("airJumpRelease").into()),
        ("curvesAre", choice("curvesAre").into()),
        ("bodyWidth", width.to_string().into()),
        ("bodyHeight", height.to_string().into()),
        ("tileSize", tile_size.to_string().into()),
        ("engine", engine.name().into()),
        ("godot", godot.into()),
        ("title", engine.title().into()),
        ("tested", engine.tested().into()),
    ])
}
