//! The values of a table of parameters, and how a model reads them into its own types.

use crate::{Curve, Param};

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    /// A number, in the parameter's unit.
    Number(f64),
    /// One of the parameter's choices.
    Choice(&'static str),
    /// A curve.
    Curve(Curve),
}

/// What has been set, row by row. A choice is kept as its index.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Values {
    table: &'static [Param],
    numbers: Vec<Option<f64>>,
    curves: Vec<Option<Curve>>,
}

impl Values {
    pub fn new(table: &'static [Param]) -> Self {
        Self { table, numbers: vec![None; table.len()], curves: vec![None; table.len()] }
    }

    pub fn set_number(&mut self, row: usize, value: f64) {
        self.numbers[row] = Some(value);
    }

    pub fn set_curve(&mut self, row: usize, curve: Curve) {
        self.curves[row] = Some(curve);
    }

    pub fn unset(&mut self, row: usize) {
        (self.numbers[row], self.curves[row]) = (None, None);
    }

    pub fn number(&self, row: usize) -> f64 {
        self.numbers[row].unwrap_or_else(|| self.default_number(row))
    }

    fn default_number(&self, row: usize) -> f64 {
        let param = &self.table[row];
        let scale = param.times.map_or(1.0, |other| self.number(self.row(other)));
        self.for_first_choice(param.defaults).unwrap_or(param.default) * scale
    }

    pub fn curve(&self, row: usize) -> Curve {
        self.curves[row].clone().unwrap_or_else(|| Curve::trusted(self.table[row].keys))
    }

    pub fn setting(&self, row: usize) -> Setting {
        let param = &self.table[row];
        if param.is_curve() {
            Setting::Curve(self.curve(row))
        } else if param.is_number() {
            Setting::Number(self.number(row))
        } else {
            Setting::Choice(param.choices[self.number(row) as usize])
        }
    }

    /// The entry of `each` for the choice that the first parameter has been set to.
    pub fn for_first_choice(&self, each: &[f64]) -> Option<f64> {
        each.get(self.numbers[0]? as usize).copied()
    }

    /// The value of `param`, in the type that a model does its arithmetic in.
    pub fn read<T: Constant>(&self, param: &Param) -> T {
        T::read(self, self.row(param.name))
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows { values: self, next: 0 }
    }

    fn row(&self, name: &str) -> usize {
        self.table.iter().position(|param| param.name == name).expect("a model knows its own table")
    }
}

/// Reads a table's values from top to bottom.
pub(crate) struct Rows<'a> {
    values: &'a Values,
    next: usize,
}

impl Rows<'_> {
    pub fn read<T: Constant>(&mut self) -> T {
        self.next += 1;
        T::read(self.values, self.next - 1)
    }
}

/// A type that a model does its arithmetic in.
pub(crate) trait Constant {
    fn read(values: &Values, row: usize) -> Self;
}

/// Integers count steps: 6.5 px in steps of 1/256 is 1664.
impl Constant for i64 {
    fn read(values: &Values, row: usize) -> Self {
        (values.number(row) / values.table[row].step).round() as Self
    }
}

impl Constant for f32 {
    fn read(values: &Values, row: usize) -> Self {
        values.number(row) as Self
    }
}

impl Constant for f64 {
    fn read(values: &Values, row: usize) -> Self {
        values.number(row)
    }
}

impl Constant for Curve {
    fn read(values: &Values, row: usize) -> Self {
        values.curve(row)
    }
}

/// Declares a model's `PARAMS` table, and a `Constants` struct with a field for each row.
/// A row's doc comment, which is one line, is the help that readers see.
///
/// The struct is `Copy`. A table with curves in it can't be, and starts with `#[derive(Clone)]`.
macro_rules! constants {
    (#[derive($($derive:ident),*)] $(#[doc = $help:literal] $field:ident: $type:ty = $param:expr;)*) => {
        const PARAMS: &[Param] = &[$($param.help($help.trim_ascii())),*];

        #[derive(Default, $($derive),*)]
        struct Constants {
            $($field: $type),*
        }

        impl Constants {
            fn read(values: &Values) -> Self {
                let mut rows = values.rows();
                Self { $($field: rows.read()),* }
            }
        }
    };
    ($($rows:tt)*) => {
        constants!(#[derive(Clone, Copy)] $($rows)*);
    };
}
pub(crate) use constants;

/// Declares an enum for the options of a [`Param::choice`], and their `NAMES`.
/// The first is the default.
macro_rules! choices {
    ($(#[$doc:meta])* enum $enum:ident { $first:ident = $first_name:literal, $($rest:ident = $name:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq)]
        enum $enum {
            #[default]
            $first,
            $($rest),+
        }

        impl $enum {
            const NAMES: &[&str] = &[$first_name, $($name),+];
        }

        impl crate::values::Constant for $enum {
            fn read(values: &Values, row: usize) -> Self {
                [Self::$first, $(Self::$rest),+][values.number(row) as usize]
            }
        }
    };
}
pub(crate) use choices;
