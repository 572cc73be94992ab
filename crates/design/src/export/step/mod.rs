//! The step class in any language, from its one description in `templates/step`.

mod fields;
mod spelling;
mod syntax;
mod translate;

use jump_core::Params;
use minijinja::{Value, context};

pub use fields::Field;
use fields::Role;
pub use spelling::{C_SHARP, GDSCRIPT, JAVASCRIPT, Spelling};

use super::context::Names;
use super::engine::Engine;
use super::{jinja, settings};

/// An error here is a mistake in the description, and never the user's.
type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FIELDS: &str = include_str!("../../../templates/step/fields.rs");
const METHODS: [(&str, &str); 3] = [
    ("methods.rs", include_str!("../../../templates/step/methods.rs.jinja")),
    ("designer.rs", include_str!("../../../templates/step/designer.rs.jinja")),
    ("curves.rs", include_str!("../../../templates/step/curves.rs.jinja")),
];

/// What a language's template puts into its class. `context` says which features are in use.
pub fn class(design: &Params, engine: Engine, tile: f64, context: &Value) -> Result<Names> {
    let rust = methods_in_rust(context)?;
    let parsed = syntax::parse_methods(&rust)?;
    let mentions = syntax::Mentions::within(&parsed);
    let mut fields = fields::read(FIELDS)?;
    fields.retain(|field| field.role == Role::Input || mentions.fields.contains(&field.name));

    let methods = match engine.spelling() {
        Some(spelling) => translate::methods(&parsed, &fields, spelling)?,
        None => rust.lines().map(|line| format!("    {line}").trim_end().to_owned()).collect(),
    };
    let numbers = fields
        .iter()
        .filter(|field| field.role == Role::Setting && field.type_name != "Curve")
        .map(|field| Ok(settings::number(field, design, engine, tile)?));
    let state = fields.iter().filter(|field| field.role == Role::State);
    Ok(vec![
        ("settings", numbers.collect::<Result<Value>>()?),
        ("curves", settings::curves(design, engine)?),
        ("state", state.map(|field| state_field(field, engine)).collect()),
        ("methods", methods.join("\n").into()),
        ("mentions", mentions.others.into_iter().collect()),
    ])
}

fn methods_in_rust(context: &Value) -> Result<String> {
    let mut jinja = jinja::environment()?;
    for (name, source) in METHODS {
        jinja.add_template(name, source)?;
    }
    Ok(jinja.get_template("methods.rs")?.render(context)?)
}

fn state_field(field: &Field, engine: Engine) -> Value {
    let zero = match field.type_name.as_str() {
        "bool" => "false",
        "u32" => "0",
        _ => "0.0",
    };
    context! {
        name => engine.field_name(&field.name),
        type => engine.word(&field.type_name),
        value => engine.word(field.start.as_deref().unwrap_or(zero)),
        startsAtZero => field.start.is_none(),
    }
}
