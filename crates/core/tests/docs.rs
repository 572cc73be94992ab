//! Keeps the reference part of `docs/models.md` true to the models. `UPDATE_DOCS=1` rewrites it.

use std::fmt::Write;

use jump_core::{Model, Params, Setting};

const MARKER: &str =
    "<!-- The rest is generated: UPDATE_DOCS=1 cargo test -p jump-core --test docs -->\n";

fn reference() -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    for model in Model::all() {
        let params = Params::new(model);
        let Model { id, game, unit, limits, .. } = model;
        let (evidence, height) = (model.evidence.name(), params.body_height());
        writeln!(
            text,
            "\n### `{id}`\n\n{game}. **{evidence}**. Body height {height} {unit}. {limits}\n"
        )?;
        let (tile, [wide, tall]) =
            (params.tile_size(), params.box_size().map(|n| (n * 1e6).round() / 1e6));
        let walls =
            if model.abilities.own_walls { "the game's own rules" } else { "our shared collider" };
        writeln!(
            text,
            "In a level: {walls}, with a tile of {tile} and a box of {wide} × {tall} {unit}.\n"
        )?;
        writeln!(text, "| Parameter | Default | Range | Meaning |\n|---|---|---|---|")?;
        for (param, default) in params.defaults() {
            let default = if let Setting::Number(number) = default { number } else { 0.0 };
            let ours = if param.ours { " (ours)" } else { "" };
            let [default, min, max] =
                [default, param.min, param.max].map(|n| (n * 1e6).round() / 1e6);
            let (default, range) = match param.choices {
                [] if param.is_curve() => ("a curve".into(), "1 to 64 keys".into()),
                [] => (format!("{default} {}", param.unit), format!("{min} to {max}")),
                choices => (choices[0].into(), choices.join(", ")),
            };
            writeln!(
                text,
                "| `{}` | {}{ours} | {range} | {} |",
                param.name,
                default.trim(),
                param.help
            )?;
        }
    }
    Ok(text)
}

#[test]
fn the_model_reference_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/models.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let expected = [page.split_once(MARKER).unwrap().0, MARKER, &reference().unwrap()].concat();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, expected).unwrap();
    } else {
        assert!(page == expected, "docs/models.md is stale. Run this test with UPDATE_DOCS=1.");
    }
}
