//! A model's parameters, as an object of values by name.

use jump_core::{Error, Model, Params, Setting};
use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::{Value, WrittenKey, read_keys, write_keys};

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

/// Checks a model's name and an object of values for its parameters.
pub fn read_params(model: &Value, values: Option<&Value>) -> Result<Params, Error> {
    let ids: Vec<_> = Model::all().iter().map(|model| model.id).collect();
    let name = model.text("model", &format!("one of: {}", ids.join(", ")))?;
    let mut params = Params::new(Model::find(name)?);
    let entries = match values {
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
