//! The engines that code is written for, and their files.

use std::str::FromStr;

use jump_core::Error;
use jump_core::spelling::lookup;

/// An engine, and the language that it is scripted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Godot,
    Unity,
    JavaScript,
}

pub(super) struct Template {
    pub file_name: &'static str,
    pub source: &'static str,
}

macro_rules! template {
    ($file_name:literal) => {
        Template {
            file_name: $file_name,
            source: include_str!(concat!("../../templates/", $file_name, ".jinja")),
        }
    };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Godot, Self::Unity, Self::JavaScript];

    /// The name that it is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Godot => "godot",
            Self::Unity => "unity",
            Self::JavaScript => "javascript",
        }
    }

    /// The step class, and the glue that attaches it.
    pub(super) fn templates(self) -> (Template, Template) {
        match self {
            Self::Godot => (template!("jump.gd"), template!("player.gd")),
            Self::Unity => (template!("Jump.cs"), template!("Player.cs")),
            Self::JavaScript => (template!("jump.js"), template!("player.js")),
        }
    }

    /// `number`, written so that it is read as floating point.
    pub(super) fn float(self, number: f64) -> String {
        match self {
            _ if number.is_finite() => format!("{number:?}"),
            Self::Godot => "INF".into(),
            Self::Unity => "double.PositiveInfinity".into(),
            Self::JavaScript => "Infinity".into(),
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(Self::ALL[lookup("language", name, &Self::ALL.map(Self::name))?])
    }
}
