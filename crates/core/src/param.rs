use std::fmt::Display;

use crate::{Error, Key};

/// One tunable constant. Sliders, checks, links and docs all come from these.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Param {
    /// The name that [`Params::set`](crate::Params::set) takes.
    pub name: &'static str,
    /// The value's unit; empty for a ratio or a choice.
    pub unit: &'static str,
    /// The least value allowed.
    pub min: f64,
    /// The greatest value allowed.
    pub max: f64,
    /// The game's resolution, to which it rounds the value; 0 where any value will do.
    pub step: f64,
    /// What it does.
    pub help: &'static str,
    /// The options of a choice, whose value is an index into them; empty for a number.
    pub choices: &'static [&'static str],
    /// Whether the default is our choice, for want of the game's own figure.
    pub ours: bool,
    pub(crate) role: Option<Role>,
    pub(crate) default: f64,
    /// The default keys of a curve; empty for anything else.
    pub(crate) keys: &'static [Key],
    /// The parameter that the default is a multiple of.
    pub(crate) times: Option<&'static str>,
    /// Defaults for each choice of the model's first parameter, where they differ.
    pub(crate) defaults: &'static [f64],
}

/// What a parameter is for, where that matters outside its model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// It chooses who jumps.
    Character,
    /// It is the upward speed of a full jump's take-off, per frame.
    Launch,
    /// It is the width of the body.
    Width,
    /// It is the height of the body.
    Height,
    /// It is the side of a tile. A model with a width and a height, but not this, counts in tiles.
    Tile,
}

type Text = &'static str;

impl Param {
    /// Any number within `range`.
    pub(crate) const fn real(name: Text, unit: Text, default: f64, range: [f64; 2]) -> Self {
        let [min, max] = range;
        Self {
            name,
            unit,
            min,
            max,
            step: 0.0,
            help: "",
            choices: &[],
            ours: false,
            role: None,
            default,
            keys: &[],
            times: None,
            defaults: &[],
        }
    }

    pub(crate) const fn curve(name: Text, unit: Text, keys: &'static [Key]) -> Self {
        Self { keys, ..Self::real(name, unit, 0.0, [0.0; 2]) }
    }

    /// Makes the default a multiple of the parameter called `other`.
    pub(crate) const fn times(self, other: Text) -> Self {
        Self { times: Some(other), ..self }
    }

    pub(crate) const fn role(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    /// Whether the value is a [`Curve`](crate::Curve).
    pub fn is_curve(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Whether the value is a number, rather than a choice or a curve.
    pub fn is_number(&self) -> bool {
        self.choices.is_empty() && !self.is_curve()
    }

    /// A whole number, from `min` to `max`.
    pub(crate) const fn whole(name: Text, unit: Text, default: i64, [min, max]: [i64; 2]) -> Self {
        Self { step: 1.0, ..Self::real(name, unit, default as f64, [min as f64, max as f64]) }
    }

    /// A constant that the game keeps in 1/256 px. `raw` is in those, and `range` in pixels.
    pub(crate) const fn fixed(name: Text, unit: Text, raw: i64, range: [f64; 2]) -> Self {
        Self { step: 1.0 / 256.0, ..Self::real(name, unit, raw as f64 / 256.0, range) }
    }

    /// Makes a [`Self::fixed`] constant count in 1/`parts` px instead.
    pub(crate) const fn in_parts(self, parts: f64) -> Self {
        Self { step: 1.0 / parts, default: self.default * 256.0 / parts, ..self }
    }

    pub(crate) const fn choice(name: Text, choices: &'static [Text]) -> Self {
        Self { choices, ..Self::whole(name, "", 0, [0, choices.len() as i64 - 1]) }
    }

    /// A constant with one default for each choice of the model's first parameter.
    pub(crate) const fn each(name: Text, unit: Text, of: &'static [f64], range: [f64; 2]) -> Self {
        Self { defaults: of, ..Self::real(name, unit, of[0], range) }
    }

    /// Allows only whole numbers.
    pub(crate) const fn counted(self) -> Self {
        Self { step: 1.0, ..self }
    }

    /// Marks the default as our choice, and not the game's.
    pub(crate) const fn ours(self) -> Self {
        Self { ours: true, ..self }
    }

    pub(crate) const fn help(self, help: Text) -> Self {
        Self { help, ..self }
    }

    /// Says that `given` is no value for this parameter, and what is.
    pub fn refuse(&self, given: impl Display) -> Error {
        Error::new(self.name, format!("{given} is not accepted. Use {}.", self.accepted()))
    }

    fn accepted(&self) -> String {
        if self.is_curve() {
            "a list of keys, such as [{ time: 0, value: 40 }]".into()
        } else if self.is_number() {
            let kind = if self.step == 1.0 { "a whole number" } else { "a number" };
            format!("{kind} from {} to {} {}", self.min, self.max, self.unit).trim_end().into()
        } else {
            format!("one of: {}", self.choices.join(", "))
        }
    }
}
