//! Finds the `Curve`s in a Godot 3 or 4 text resource or scene.
//!
//! Godot draws the same cubic between two points as Unity does between unweighted keys.

use jump_core::spelling::Quoted;
use jump_core::{Curve, Error, Key};

use super::found::{Found, MOST_CURVES};

/// A point is stored as its x and y, two tangents, and a mode for each tangent.
const NUMBERS_A_POINT: usize = 6;

pub fn curves(text: &str) -> Vec<Found> {
    let mut sections = text.trim_start().split("\n[");
    let is_curve = |section: &str| attribute(section, "type") == Some("Curve");
    let file_is_curve = sections.next().is_some_and(is_curve);
    let named = sections.filter_map(|section| {
        if section.starts_with("resource]") && file_is_curve {
            Some(("curve".into(), section))
        } else if section.starts_with("sub_resource ") && is_curve(section) {
            Some((name_of(attribute(section, "id")?, text), section))
        } else {
            None
        }
    });
    let found = |(name, section)| Found { name, curve: read_curve(section), wraps: false };
    named.take(MOST_CURVES).map(found).collect()
}

/// The value of `name` in the heading that a section starts with.
fn attribute<'a>(section: &'a str, name: &str) -> Option<&'a str> {
    let mut words = section.lines().next()?.split([' ', ']']);
    let value = words.find_map(|word| word.strip_prefix(name)?.strip_prefix('='))?;
    Some(value.trim_matches('"'))
}

/// The first property that holds the sub-resource, or failing that its id.
fn name_of(id: &str, text: &str) -> String {
    let holder = text.lines().find_map(|line| {
        let (property, rest) = line.split_once(" = SubResource(")?;
        (rest.trim_matches([' ', '"', ')']) == id).then_some(property)
    });
    holder.map_or_else(|| format!("curve {id}"), Into::into)
}

fn read_curve(section: &str) -> Result<Curve, Error> {
    let refuse = |problem: &str| Error::new("curve", problem);
    let (_, data) = section.split_once("\n_data = [").ok_or_else(|| refuse("it has no points."))?;
    let (data, _) =
        data.split_once(']').ok_or_else(|| refuse("the file ends in the middle of it."))?;
    let words = data.split([',', '(', ')']).map(str::trim);
    let numbers = words
        .filter(|word| !["", "Vector2"].contains(word))
        .map(|word| word.parse().map_err(|_| refuse(&format!("{} is not a number.", Quoted(word)))))
        .collect::<Result<Vec<f64>, _>>()?;
    if !numbers.len().is_multiple_of(NUMBERS_A_POINT) {
        return Err(refuse("each point needs a position, two tangents and two modes."));
    }
    let key =
        |point: &[f64]| Key { slopes: [point[2], point[3]], ..Key::level(point[0], point[1]) };
    Curve::new(numbers.chunks(NUMBERS_A_POINT).map(key).collect())
}
