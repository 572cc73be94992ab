//! Finds the `AnimationCurve`s in a Unity asset, prefab or scene.
//!
//! Unity's YAML has tags and `stripped` markers that YAML parsers refuse, and is otherwise so
//! regular that lines and their indents are enough.

use jump_core::spelling::Quoted;
use jump_core::{Curve, Error, Key};

const MOST_CURVES: usize = 500;
/// The `m_PreInfinity` or `m_PostInfinity` of a curve that holds its value beyond that end.
const CLAMPED: &str = "2";

/// One of a file's curves.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The field that holds it, such as `air.fall`.
    pub name: String,
    /// One bad curve leaves the others usable.
    pub curve: Result<Curve, Error>,
    /// Whether it loops or ping-pongs beyond its ends, where ours clamps.
    pub wraps: bool,
}

/// The curves in a file's text, in order. There is at least one.
pub fn curves(text: &str) -> Result<Vec<Found>, Error> {
    let lines: Vec<_> =
        text.lines().zip(1..).filter_map(|(line, number)| Line::parse(line, number)).collect();
    let mut found = Vec::new();
    let mut parents: Vec<&Line> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        while parents.last().is_some_and(|parent| parent.indent >= line.indent) {
            parents.pop();
        }
        if line.name == "m_Curve" && found.len() < MOST_CURVES {
            found.push(read_curve(&parents, line, &lines[index + 1..]));
        }
        parents.push(line);
    }
    if found.is_empty() {
        let problem = "it holds no curves. Choose an .asset or .prefab with an AnimationCurve, \
            from a project whose Asset Serialization is Force Text.";
        return Err(Error::new("file", problem));
    }
    Ok(found)
}

/// A line of the form `name: value`.
struct Line<'a> {
    number: usize,
    /// Counting a list's dash as indent.
    indent: usize,
    starts_item: bool,
    name: &'a str,
    value: &'a str,
}

impl<'a> Line<'a> {
    fn parse(line: &'a str, number: usize) -> Option<Self> {
        let body = line.trim_start();
        let text = body.trim_start_matches("- ");
        let (name, value) = text.split_once(':').filter(|_| !text.starts_with('#'))?;
        Some(Self {
            number,
            indent: line.len() - text.len(),
            starts_item: text.len() < body.len(),
            name: name.trim(),
            value: value.trim(),
        })
    }

    fn refuse(&self, problem: String) -> Error {
        Error::new(format!("line {}", self.number), problem)
    }
}

/// Reads the curve that `heading` opens, from the lines that follow it.
fn read_curve(parents: &[&Line], heading: &Line, rest: &[Line]) -> Found {
    let inside = rest.iter().take_while(|line| line.indent > heading.indent).count();
    let (keys, after) = rest.split_at(inside);
    let name = match parents {
        [] => format!("curve on line {}", heading.number),
        [only] => only.name.into(),
        [_class, fields @ ..] => fields.iter().map(|line| line.name).collect::<Vec<_>>().join("."),
    };
    let curve = if after.is_empty() {
        Err(Error::new("curve", "the file ends in the middle of it."))
    } else {
        read_keys(keys)
    };
    let wraps =
        after.iter().take(2).any(|line| line.name.ends_with("Infinity") && line.value != CLAMPED);
    Found { name, curve, wraps }
}

fn read_keys(lines: &[Line]) -> Result<Curve, Error> {
    let keys = lines.chunk_by(|_, next| !next.starts_item).map(read_key);
    Curve::new(keys.collect::<Result<_, _>>()?)
}

fn read_key(lines: &[Line]) -> Result<Key, Error> {
    let optional = |name| lines.iter().find(|line| line.name == name).map(read_number).transpose();
    let needed =
        |name| optional(name)?.ok_or_else(|| lines[0].refuse(format!("the key has no {name}.")));
    // Weights are stored always, but count only on a side that the mode flags.
    let mode = optional("weightedMode")?.unwrap_or(0.0) as u8;
    let weight = |flag: u8, name| (mode & flag != 0).then(|| needed(name)).transpose();
    Ok(Key {
        time: needed("time")?,
        value: needed("value")?,
        slopes: [optional("inSlope")?.unwrap_or(0.0), optional("outSlope")?.unwrap_or(0.0)],
        weights: [weight(1, "inWeight")?, weight(2, "outWeight")?],
    })
}

fn read_number(line: &Line) -> Result<f64, Error> {
    let refuse = |_| line.refuse(format!("{} is {}, not a number.", line.name, Quoted(line.value)));
    line.value.parse().map_err(refuse)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ASSET: &str = include_str!("../../../tests/fixtures/jump-curves.asset");

    #[test]
    fn it_lists_curves_and_heeds_only_flagged_weights() {
        for text in [ASSET.into(), ASSET.replace('\n', "\r\n")] {
            let found = curves(&text).unwrap();
            let summary: Vec<_> =
                found.iter().map(|f| (f.name.as_str(), f.wraps, f.curve.is_ok())).collect();
            let expected = [
                ("rise", false, true),
                ("air.fall", true, true),
                ("height", false, true),
                ("unused", false, false),
            ];
            assert_eq!(summary, expected);
            let [rise, fall] = [0, 1].map(|index| found[index].curve.clone().unwrap());
            assert_eq!((rise.keys()[0].weights, rise.at(0.5)), ([None; 2], 1.5));
            assert_eq!((fall.keys()[1].weights, fall.at(0.49)), ([None, Some(0.75)], 1.0));
        }
    }

    #[test]
    fn faults_are_named_by_line() {
        let problem = |text: &str| curves(text).unwrap().remove(0).curve.unwrap_err().to_string();
        assert_eq!(
            problem(&ASSET.replacen("value: 1", "value: 1,5", 1)),
            "line 11: value is \"1,5\", not a number."
        );
        assert!(problem(&ASSET[..260]).contains("ends in the middle"));
        assert!(curves("\0\0binary").is_err_and(|error| error.message().contains("Force Text")));
    }

    #[test]
    fn no_damage_makes_it_panic() {
        let rng = &mut fastrand::Rng::with_seed(5);
        let mut usable = 0;
        for _ in 0..3000 {
            let mut bytes = ASSET.as_bytes().to_vec();
            for _ in 0..rng.usize(1..12) {
                let at = rng.usize(..bytes.len());
                bytes[at] = *rng.choice(b"-: \n9e\xC3").unwrap();
            }
            for found in curves(&String::from_utf8_lossy(&bytes)).into_iter().flatten() {
                usable += usize::from(found.curve.is_ok_and(|curve| curve.at(0.3).is_finite()));
            }
        }
        assert!(usable > 1000);
    }
}
