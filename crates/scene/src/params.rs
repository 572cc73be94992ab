//! A model's parameters, as an object of values by name.

use jump_core::spelling::same_name;
use jump_core::{Error, ErrorKind, Model, Params, Setting};
use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::{Fields, Value, WrittenKey, read_keys, write_keys};

/// Numbers, choices such as Melee's `character`, and curves, by parameter name.
#[derive(Clone, Debug, PartialEq, Tsify)]
#[tsify(type = "Record<string, WrittenSetting>")]
pub struct WrittenParams(Vec<(&'static str, WrittenSetting)>);

/// A number, a choice or a curve.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum WrittenSetting {
    Number(f64),
    Choice(&'static str),
    Curve(Vec<WrittenKey>),
}

impl WrittenParams {
    /// The values that differ from their defaults, in the model's order.
    pub fn new(params: &Params) -> Self {
        Self(params.changes().map(|(param, setting)| (param.name, setting.into())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for WrittenParams {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, setting)| (name, setting)))
    }
}

impl From<Setting> for WrittenSetting {
    fn from(setting: Setting) -> Self {
        match setting {
            Setting::Number(number) => Self::Number(number),
            Setting::Choice(name) => Self::Choice(name),
            Setting::Curve(curve) => Self::Curve(write_keys(&curve)),
        }
    }
}

const JAVASCRIPT: &str = "javascript";

pub(crate) fn is_model(name: &str) -> bool {
    same_name(name, JAVASCRIPT) || Model::find(name).is_ok()
}

fn read_model(model: &Value, code: Option<&Value>) -> Result<Params, Error> {
    let ids: Vec<_> = Model::all().iter().map(|model| model.id).collect();
    let name = model.text("model", &format!("one of: {}", ids.join(", ")))?;
    if same_name(name, JAVASCRIPT) {
        let text = code.map(|code| code.text("code", "a program's text")).transpose()?;
        return Ok(Params::written(jump_code::javascript(text.unwrap_or(jump_code::EXAMPLE))?));
    }
    let model = Model::find(name)?;
    if code.is_some() {
        let problem = format!("{} has its own rules. Use the model \"{JAVASCRIPT}\".", model.id);
        return Err(Error::new("code", problem).of_kind(ErrorKind::Conflict));
    }
    Ok(Params::new(model))
}

/// Checks a `model`, any `code` for it, and the object of values in `params`.
pub fn read_params(fields: &Fields) -> Result<Params, Error> {
    let mut params = read_model(fields.get_or_null("model"), fields.get("code"))?;
    let entries = match fields.get("params") {
        None => return Ok(params),
        Some(Value::Object(entries)) => entries,
        Some(other) => return Err(other.refuse("params", "an object such as { gravity: 0.25 }")),
    };
    for (name, value) in entries {
        let param = params.param(name)?;
        match value {
            Value::Number(number) => params.set(name, *number)?,
            Value::Text(choice) => params.choose(name, choice)?,
            Value::List(keys) if param.is_curve() => {
                params.set_curve(name, read_keys(keys).map_err(|error| error.within(name))?)?;
            }
            _ => return Err(param.refuse(value)),
        }
    }
    params.check()?;
    Ok(params)
}
