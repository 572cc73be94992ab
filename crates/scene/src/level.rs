//! A scene's `level`: a built-in one's name, or rows.

use jump_core::{Error, Level};
use serde::Serialize;
use tsify::Tsify;

use crate::{BUILT_IN_LEVELS, Value};

/// A built-in level's name, or rows of tiles with the top row first.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum WrittenLevel {
    Name(&'static str),
    Rows(Vec<String>),
}

impl WrittenLevel {
    /// By its name, if it is a built-in level.
    pub fn new(level: &Level) -> Self {
        let is_it = |(_, text): &&(&str, &str)| from_text(text).is_ok_and(|other| other == *level);
        let built_in = BUILT_IN_LEVELS.iter().find(is_it);
        built_in.map_or_else(|| Self::Rows(level.rows()), |(name, _)| Self::Name(name))
    }
}

/// Reads a name, a list of rows, or rows as lines of text.
pub fn read_level(value: &Value) -> Result<Level, Error> {
    match value {
        Value::List(rows) => {
            let rows = rows.iter().zip(1..).map(|(row, number)| {
                row.text(&format!("row {number}"), "text such as \"..S..#\"")
                    .map_err(|error| error.within("level").at(|place| place.row = Some(number)))
            });
            Level::parse(&rows.collect::<Result<Vec<_>, _>>()?)
        }
        Value::Text(text) if text.trim().contains(['\n', '\r']) => from_text(text),
        Value::Text(_) => {
            let names: Vec<_> = BUILT_IN_LEVELS.iter().map(|(name, _)| *name).collect();
            from_text(BUILT_IN_LEVELS[value.one_of("level", &names)?].1)
        }
        _ => Err(value.refuse("level", "a built-in level's name, or a list of rows")),
    }
}

fn from_text(text: &str) -> Result<Level, Error> {
    Level::parse(&Level::lines(text))
}
