//! What every template is told of a design: its choices, what it `uses`, and where it is going.

use jump_core::{Design, Model, Params};
use minijinja::Value;

use super::engine::Engine;
use crate::settings::Settings;

pub type Names = Vec<(&'static str, Value)>;

/// The models that can be exported.
pub fn exportable() -> impl Iterator<Item = &'static Model> + Clone {
    Model::all().iter().copied().filter(|model| model.abilities.design.is_some())
}

pub fn context(design: &Params, engine: Engine, tile_size: f64) -> Names {
    let godot = match engine {
        Engine::Godot => 4,
        Engine::Godot3 => 3,
        _ => 0,
    };
    let [width, height] = design.box_size();
    let mut names = vec![
        ("uses", uses(design)),
        ("bodyWidth", width.to_string().into()),
        ("bodyHeight", height.to_string().into()),
        ("tileSize", tile_size.to_string().into()),
        ("engine", engine.name().into()),
        ("godot", godot.into()),
        ("title", engine.title().into()),
        ("tested", engine.tested().into()),
    ];
    // A choice that only the other model has is empty.
    let params = exportable().flat_map(|model| model.params);
    for choice in params.filter(|param| !param.choices.is_empty()) {
        names.push((choice.name, design.choice(choice.name).unwrap_or_default().into()));
    }
    names
}

/// For each parameter, whether the design has it at a number other than 0. Also the features that
/// take more than that to tell.
fn uses(design: &Params) -> Value {
    let is_on = |name, off| design.number(name).is_ok_and(|value| value != off);
    let choice = |name| design.choice(name).unwrap_or_default();
    let heights = design.model().abilities.design == Some(Design::Heights);
    let features = [
        ("heights", heights),
        ("curves", !heights),
        // The curves are speeds or heights, which are played as they are drawn.
        ("drawn", matches!(choice("curvesAre"), "speed" | "height")),
        ("fallFromApex", choice("fallFrom") == "apex"),
        ("soft", is_on("apexGravity", 1.0)),
        ("releaseInAir", !matches!(choice("release"), "none" | "squat")),
        // The release rule is solved from how far a tap coasts after its first frame.
        ("tapCoast", matches!(choice("release"), "gravity" | "cap")),
    ];
    let params = exportable().flat_map(|model| model.params);
    Value::from_pairs(params.map(|param| (param.name, is_on(param.name, 0.0))).chain(features))
}
