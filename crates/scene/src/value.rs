//! What someone wrote, before it is checked, and ways to ask for what it should be.

use std::borrow::Cow;
use std::fmt;

use jump_core::Error;
use jump_core::spelling::{Exact, Quoted, lookup, same_name, words};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A value from JSON or JavaScript. It prints as an error message would name it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
    /// Something of JavaScript's that is not data, such as a `Function`, by the name of its class.
    Foreign(String),
}

impl Value {
    /// Says that `field` should have been `expected`.
    pub fn refuse(&self, field: &str, expected: &str) -> Error {
        Error::new(field, format!("expected {expected}, but got {self}."))
    }

    pub fn text(&self, field: &str, expected: &str) -> Result<&str, Error> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.refuse(field, expected)),
        }
    }

    /// The index of this name among `names`.
    pub fn one_of(&self, field: &str, names: &[&str]) -> Result<usize, Error> {
        lookup(field, self.text(field, &format!("one of: {}", names.join(", ")))?, names)
    }

    /// The items of a list, or of text that lists names with spaces or commas.
    pub fn items(&self, field: &str) -> Result<Cow<'_, [Self]>, Error> {
        match self {
            Self::List(items) => Ok(items.into()),
            Self::Text(text) => Ok(words(text).map(Self::from).collect()),
            _ => Err(self.refuse(field, "a list")),
        }
    }

    /// The fields of an object, refusing any that is not among `names`.
    pub fn fields(&self, field: &str, names: &[&str]) -> Result<Fields<'_>, Error> {
        let Self::Object(entries) = self else {
            return Err(self.refuse(field, &format!("an object with {}", names.join(", "))));
        };
        for (name, _) in entries {
            lookup(field, name, names).map_err(|error| error.called(format!("{field} field")))?;
        }
        Ok(Fields(entries))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("nothing"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Number(number) => Exact(*number).fmt(f),
            Self::Text(text) => Quoted(text).fmt(f),
            Self::List(_) => f.write_str("a list"),
            Self::Object(_) => f.write_str("an object"),
            Self::Foreign(class) => write!(f, "a JavaScript {class}"),
        }
    }
}

/// An object's fields, all of them known.
pub struct Fields<'a>(&'a [(String, Value)]);

impl<'a> Fields<'a> {
    /// The field's value, unless it is missing or null.
    pub fn get(&self, name: &str) -> Option<&'a Value> {
        let (_, value) = self.0.iter().rfind(|(given, _)| same_name(given, name))?;
        (*value != Value::Null).then_some(value)
    }

    /// For a field that is needed: reading the null gives the error that a missing one deserves.
    pub fn get_or_null(&self, name: &str) -> &'a Value {
        self.get(name).unwrap_or(&Value::Null)
    }
}

/// Outside a browser, a value comes from `serde_json`.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let items = std::iter::from_fn(|| items.next_element().transpose());
        items.collect::<Result<_, _>>().map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let entries = std::iter::from_fn(|| entries.next_entry().transpose());
        entries.collect::<Result<_, _>>().map(Value::Object)
    }
}
