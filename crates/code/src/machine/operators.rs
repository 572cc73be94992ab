//! Operators, and the conversions that they make.
//!
//! JavaScript would turn an array, an object or a function into text to compute with it. That is
//! nearly always a mistake, so here it stops the program.

use std::cmp::Ordering;

use jump_core::Error;

use super::value::{Text, Value};
use super::{Machine, Ran};
use crate::number::{self, power, to_int32};
use crate::program::{Binary, Unary};

/// Conversions.
impl Machine {
    pub(super) fn is_truthy(&self, value: Value) -> bool {
        match value {
            Value::Bool(flag) => flag,
            Value::Number(number) => number != 0.0 && !number.is_nan(),
            Value::Text(text) => !self.units(text).is_empty(),
            other => !other.is_nothing(),
        }
    }

    pub(super) fn number(&mut self, value: Value) -> Ran<f64> {
        Ok(match value {
            Value::Number(number) => number,
            Value::Undefined => f64::NAN,
            Value::Null => 0.0,
            Value::Bool(flag) => u8::from(flag).into(),
            Value::Text(text) => number::from_text(&self.string(text)?),
            other => return Err(self.not_primitive(other)),
        })
    }

    pub(super) fn text(&mut self, value: Value) -> Ran<Text> {
        let written = match value {
            Value::Text(text) => return Ok(text),
            Value::Number(number) => number::to_text(number),
            Value::Undefined => "undefined".into(),
            Value::Null => "null".into(),
            Value::Bool(flag) => flag.to_string(),
            other => return Err(self.not_primitive(other)),
        };
        self.make_text(written.encode_utf16().collect())
    }

    pub(super) fn string(&mut self, text: Text) -> Ran<String> {
        self.steps += self.units(text).len();
        self.check_steps()?;
        Ok(String::from_utf16_lossy(self.units(text)))
    }

    fn not_primitive(&self, value: Value) -> Error {
        let advice = match value {
            Value::Array(_) => "Pick an item, as in `list[0]`.",
            Value::Object(_) => "Pick a property, as in `me.y`.",
            _ => "To call it, add `( )`.",
        };
        let found = value.described();
        self.place().error(format!("This needs a number or text, but has {found}. {advice}"))
    }
}

impl Machine {
    pub(super) fn unary(&mut self, operator: Unary, operand: Value) -> Ran<Value> {
        Ok(match operator {
            Unary::Negate => Value::Number(-self.number(operand)?),
            Unary::ToNumber => Value::Number(self.number(operand)?),
            Unary::Not => Value::Bool(!self.is_truthy(operand)),
            Unary::Invert => Value::Number((!to_int32(self.number(operand)?)).into()),
            Unary::TypeOf => {
                Value::Text(self.make_text(operand.type_of().encode_utf16().collect())?)
            }
        })
    }

    #[inline(always)]
    pub(super) fn binary(&mut self, operator: Binary, left: Value, right: Value) -> Ran<Value> {
        match (left, right) {
            (Value::Number(a), Value::Number(b)) => Ok(arithmetic(operator, a, b)),
            _ => self.mixed(operator, left, right),
        }
    }

    fn mixed(&mut self, operator: Binary, left: Value, right: Value) -> Ran<Value> {
        use Binary::*;
        Ok(match (operator, left, right) {
            (Same | NotSame, ..) => Value::Bool(self.is_same(left, right)? == (operator == Same)),
            (Alike | NotAlike, ..) => {
                Value::Bool(self.is_alike(left, right)? == (operator == Alike))
            }
            (Add, Value::Text(_), _) | (Add, _, Value::Text(_)) => {
                let (a, b) = (self.text(left)?, self.text(right)?);
                Value::Text(self.make_text([self.units(a), self.units(b)].concat())?)
            }
            (Less | LessOrEqual | Greater | GreaterOrEqual, Value::Text(a), Value::Text(b)) => {
                arithmetic(operator, (self.order(a, b)? as i8).into(), 0.0)
            }
            _ => arithmetic(operator, self.number(left)?, self.number(right)?),
        })
    }

    fn order(&mut self, a: Text, b: Text) -> Ran<Ordering> {
        self.handle(self.units(a).len().min(self.units(b).len()))?;
        Ok(self.units(a).cmp(self.units(b)))
    }

    /// `===`
    pub(super) fn is_same(&mut self, left: Value, right: Value) -> Ran<bool> {
        match (left, right) {
            (Value::Text(a), Value::Text(b)) => Ok(self.order(a, b)?.is_eq()),
            _ => Ok(left == right),
        }
    }

    /// `==`
    fn is_alike(&mut self, left: Value, right: Value) -> Ran<bool> {
        if left.is_nothing() || right.is_nothing() {
            Ok(left.is_nothing() && right.is_nothing())
        } else if left.type_of() == right.type_of() && left.is_primitive()
            || !left.is_primitive() && !right.is_primitive()
        {
            self.is_same(left, right)
        } else {
            Ok(self.number(left)? == self.number(right)?)
        }
    }
}

#[inline(always)]
fn arithmetic(operator: Binary, a: f64, b: f64) -> Value {
    use Value::{Bool, Number};
    let shift = || to_int32(b) & 31;
    match operator {
        Binary::Add => Number(a + b),
        Binary::Subtract => Number(a - b),
        Binary::Multiply => Number(a * b),
        Binary::Divide => Number(a / b),
        Binary::Remainder => Number(a % b),
        Binary::Power => Number(power(a, b)),
        Binary::BitAnd => Number((to_int32(a) & to_int32(b)).into()),
        Binary::BitOr => Number((to_int32(a) | to_int32(b)).into()),
        Binary::BitXor => Number((to_int32(a) ^ to_int32(b)).into()),
        Binary::ShiftLeft => Number((to_int32(a) << shift()).into()),
        Binary::ShiftRight => Number((to_int32(a) >> shift()).into()),
        Binary::ShiftRightUnsigned => Number((to_int32(a) as u32 >> shift()).into()),
        Binary::Less => Bool(a < b),
        Binary::LessOrEqual => Bool(a <= b),
        Binary::Greater => Bool(a > b),
        Binary::GreaterOrEqual => Bool(a >= b),
        Binary::Same | Binary::Alike => Bool(a == b),
        Binary::NotSame | Binary::NotAlike => Bool(a != b),
    }
}
